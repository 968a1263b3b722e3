import { birthDateReason } from './birth-dates.ts';
import { nameReasons } from './compare-names.ts';
import type { ListedName, ListEntry } from './list-entry.ts';
import { NameIndex } from './name-index.ts';
import { type Name, type NameKind, type ParsedName, parseName, readingsOf } from './parse-name.ts';
import { remembering } from './remembering.ts';
import { type Comparison, conclude, costing } from './score.ts';

export interface Subject {
  kind: NameKind;
  /** Every name that the subject goes by, the main one first; a person's as "Surname, Given Middle". */
  names: string[];
  birthDate?: string | null;
}

export interface PossibleMatch extends Comparison {
  entry: ListEntry;
  listedName: ListedName;
  subjectName: string;
}

interface IndexedName {
  entry: ListEntry;
  listedName: ListedName;
  parsed: ParsedName;
}

/** The subject's main name could not be screened, which is not the same as finding nothing. */
export class UnscreenableName extends Error {}

const WEAK_ALIAS = costing(0.1, 'The list marks this alias as weak.');

/** More than the sanctions list has of people, at about 2 kB each. */
const NAMES_KEPT = 15_000;

/** An array, or anything else that gives an entry by its place. */
export type Entries = Pick<readonly ListEntry[], 'length' | 'at'>;

/** Given the day, it passes over the listings that have ended. */
export type Screener = (subject: Subject, today?: string) => PossibleMatch[];

const hasWord = ({ words }: ParsedName): boolean => words.some(({ role }) => role === 'word');

interface IndexedKind {
  readonly index: NameIndex;
  readonly nameAt: (number: number) => IndexedName;
}

interface Reading {
  readonly listedName: ListedName;
  readonly name: Name;
}

const readingsIn = ({ names }: ListEntry, kind: NameKind): Reading[] =>
  names.flatMap((listedName) => readingsOf(kind, listedName).map((name) => ({ listedName, name })));

function indexOf(entries: Entries, kind: NameKind): IndexedKind {
  // A name is known by its number, which leads to its entry and to its place there.
  const entryPlaces: number[] = [];
  const namePlaces: number[] = [];
  function* names(): Generator<[number, ParsedName]> {
    for (let entryPlace = 0; entryPlace < entries.length; entryPlace++) {
      const entry = entries.at(entryPlace);
      if (entry?.kind !== kind && entry?.kind !== 'either') continue;
      for (const [namePlace, { name }] of readingsIn(entry, kind).entries()) {
        namePlaces.push(namePlace);
        yield [entryPlaces.push(entryPlace) - 1, parseName(kind, name)];
      }
    }
  }
  const nameAt = remembering(NAMES_KEPT, (number: number): IndexedName => {
    const entry = entries.at(entryPlaces[number] ?? 0) as ListEntry;
    const { listedName, name } = readingsIn(entry, kind)[namePlaces[number] ?? 0] as Reading;
    return { entry, listedName, parsed: parseName(kind, name) };
  });
  return { index: new NameIndex(names()), nameAt };
}

/**
 * The result gives a subject's possible matches: one for each entry, best first. People and
 * businesses are each indexed when the first of them is screened.
 */
export function createScreener(entries: Entries): Screener {
  const indexed = remembering(2, (kind: NameKind) => indexOf(entries, kind));

  return ({ kind, names, birthDate }, today = '') => {
    const parsedNames = names.flatMap((text) =>
      readingsOf(kind, { text }).map((name) => ({ text, ours: parseName(kind, name) })),
    );
    if (!parsedNames[0] || !hasWord(parsedNames[0].ours))
      throw new UnscreenableName('The name has no word to screen.');

    const { index, nameAt } = indexed(kind);
    const best = new Map<string, PossibleMatch>();
    for (const { text: subjectName, ours } of parsedNames.filter((name) => hasWord(name.ours))) {
      for (const number of index.candidates(ours)) {
        const { entry, listedName, parsed } = nameAt(number);
        if (entry.endsOn && entry.endsOn < today) continue;
        const reasons = nameReasons(ours, parsed, index.commonness);
        if (listedName.type === 'weak') reasons.push(WEAK_ALIAS);
        if (kind === 'person') reasons.push(birthDateReason(birthDate, entry.birthDates));
        const comparison = conclude(reasons);
        if (comparison.isMatch && comparison.score > (best.get(entry.id)?.score ?? 0)) {
          best.set(entry.id, { ...comparison, entry, listedName, subjectName });
        }
      }
    }
    return [...best.values()].sort((one, other) => other.score - one.score);
  };
}
