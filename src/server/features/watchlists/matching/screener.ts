import type { ListedName, ListEntry } from '../lists/entry.ts';
import { birthDateReason } from './birth-dates.ts';
import { nameReasons } from './compare-names.ts';
import { NameIndex } from './name-index.ts';
import { type NameKind, type ParsedName, parseName } from './parse-name.ts';
import { type Comparison, conclude, costing } from './score.ts';

export interface Subject {
  kind: NameKind;
  /** Every name that the subject goes by; a person's is best given as "Surname, Given Middle". */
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

/** No name could be screened, which is not the same as finding nothing. */
export class UnscreenableName extends Error {}

const WEAK_ALIAS = costing(0.1, 'The list marks this alias as weak.');

function indexOf(entries: ListEntry[], kind: NameKind): NameIndex<IndexedName> {
  const names = entries
    .filter((entry) => entry.kind === kind)
    .flatMap((entry) =>
      entry.names.map((listedName) => ({ entry, listedName, parsed: parseName(kind, listedName) })),
    );
  return new NameIndex(names);
}

/** Indexes a list once. The result gives a subject's possible matches: one for each entry, best first. */
export function createScreener(entries: ListEntry[]): (subject: Subject) => PossibleMatch[] {
  const indexes = {
    person: indexOf(entries, 'person'),
    organisation: indexOf(entries, 'organisation'),
  };
  return ({ kind, names, birthDate }) => {
    const readable = names
      .map((text) => ({ subjectName: text, ours: parseName(kind, { text }) }))
      .filter(({ ours }) => ours.words.some(({ role }) => role === 'word'));
    if (readable.length === 0) throw new UnscreenableName('No name has a word to screen.');

    const index = indexes[kind];
    const best = new Map<ListEntry, PossibleMatch>();
    for (const { subjectName, ours } of readable) {
      for (const { entry, listedName, parsed } of index.candidates(ours)) {
        const reasons = nameReasons(ours, parsed, index.commonness);
        if (listedName.type === 'weak') reasons.push(WEAK_ALIAS);
        if (kind === 'person') reasons.push(birthDateReason(birthDate, entry.birthDates));
        const comparison = conclude(reasons);
        if (comparison.isMatch && comparison.score > (best.get(entry)?.score ?? 0)) {
          best.set(entry, { ...comparison, entry, listedName, subjectName });
        }
      }
    }
    return [...best.values()].sort((one, other) => other.score - one.score);
  };
}
