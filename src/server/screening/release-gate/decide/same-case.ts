import { distance } from 'fastest-levenshtein';
import { referenceOf } from '../../../../contract/orders/orders/records.ts';
import { US_STATES } from '../../../../contract/platform/states.ts';
import { addDays } from '../../../platform/clock.ts';
import { foldWords } from '../../../platform/fold.ts';
import { isSameOffense, isSealed, isViolation } from './charges.ts';
import type { CaseRef, Copy } from './model.ts';

type Likeness = 'Same' | 'Unclear' | 'Different';

const LABELS = /^(no|nr|num|number|case|cause|docket|file)$/;

interface CaseNumber {
  readonly letters: string[];
  /** The groups of digits in order, without leading zeros or a year's century. */
  readonly digits: string[];
  readonly written: string;
  readonly writtenDigits: string;
  readonly allDigits: string;
  readonly key: string;
}

function readNumber(text: string): CaseNumber {
  const runs = foldWords(text)
    .flatMap((word) => word.match(/\d+|\D+/g) ?? [])
    .filter((run) => !LABELS.test(run));
  const numbers = runs.filter((run) => /\d/.test(run));
  const year = numbers.length > 1 ? numbers.findIndex((run) => /^(19|20)\d\d$/.test(run)) : -1;
  const hasShortYear = year > 0 && numbers.slice(0, year).some((run) => run.length === 2);
  const letters = runs.filter((run) => !/\d/.test(run)).toSorted();
  const digits = numbers.map((run, at) =>
    (at === year && !hasShortYear ? run.slice(2) : run).replace(/^0+(?=\d)/, ''),
  );
  return {
    letters,
    digits,
    written: runs.join(''),
    writtenDigits: numbers.join(''),
    allDigits: digits.join(''),
    key: [letters.join(''), ...digits].join(' '),
  };
}

/** The same for the usual ways of writing one number. */
export const caseNumberKey = (text: string): string => readNumber(text).key;

const numbersRead = new WeakMap<CaseRef, CaseNumber>();

/** Each of a report's records is compared with all others, so its number is read only once. */
function numberOf(record: CaseRef): CaseNumber {
  let number = numbersRead.get(record);
  if (!number) numbersRead.set(record, (number = readNumber(record.caseNumber)));
  return number;
}

const countIn = (parts: readonly string[], part: string): number =>
  parts.reduce((count, one) => count + Number(one === part), 0);

const isWithin = (few: readonly string[], many: readonly string[]): boolean =>
  few.every((part) => countIn(few, part) <= countIn(many, part));

const eitherWithin = (one: readonly string[], other: readonly string[]): boolean =>
  isWithin(one, other) || isWithin(other, one);

/** Unclear is a number with a part added or left off, as sources do with prefixes and counts. */
function compareNumbers(one: CaseNumber, other: CaseNumber): Likeness {
  const isSame = one.written === other.written || one.key === other.key;
  // A placeholder such as "N/A" identifies nothing.
  if (one.digits.length === 0 || other.digits.length === 0) return isSame ? 'Unclear' : 'Different';
  if (isSame) return 'Same';
  const sharesDigits =
    eitherWithin(one.digits, other.digits) || one.writtenDigits === other.writtenDigits;
  return sharesDigits && eitherWithin(one.letters, other.letters) ? 'Unclear' : 'Different';
}

const SPELLED_OUT = new Map(
  Object.entries({
    co: 'county',
    cnty: 'county',
    cty: 'county',
    parish: 'county',
    dist: 'district',
    cir: 'circuit',
    sup: 'superior',
    super: 'superior',
    mun: 'municipal',
    muni: 'municipal',
    jp: 'justice',
    saint: 'st',
    ft: 'fort',
  }),
);

const BENCHES = [
  'district',
  'circuit',
  'superior',
  'municipal',
  'justice',
  'magistrate',
  'federal',
];

const NO_PLACE =
  /^(\d+\w*|\w|court|courts|ct|crt|county|city|state|commonwealth|of|the|for|in|at|and|no|law|clerk|clerks|office|criminal|crim|civil|division|div|judicial|jud|common|pleas|com|pl|cp|dc|general|sessions|trial|supreme|peace|precinct|pct|department|dept|juvenile|bankruptcy|records)$/;

const FEDERAL = /\b(u ?s ?d ?c|u ?s|united states|federal)\b/;

export const isFederalCourt = (court: string): boolean => FEDERAL.test(foldWords(court).join(' '));

const STATE_NAMES = new RegExp(
  `\\b(${US_STATES.map(({ name }) => name.toLowerCase()).join('|')})\\b(?! county)`,
  'g',
);

const STATE_CODES = new Set(US_STATES.map(({ code }) => code.toLowerCase()));

interface Court {
  readonly place: string[];
  readonly bench: string | undefined;
  readonly namesCounty: boolean;
}

function readCourt(text: string): Court {
  const words = foldWords(text)
    .map((word) => SPELLED_OUT.get(word) ?? word)
    .join(' ')
    .replace(FEDERAL, 'federal')
    .replaceAll(STATE_NAMES, '')
    .split(' ');
  const isState = (word: string, at: number): boolean =>
    STATE_CODES.has(word) && words[at + 1] !== 'county';
  return {
    place: words.filter(
      (word, at) => word && !NO_PLACE.test(word) && !BENCHES.includes(word) && !isState(word, at),
    ),
    bench: words.find((word) => BENCHES.includes(word)),
    namesCounty: words.includes('county'),
  };
}

const isSamePlaceWord = (one: string, other: string): boolean =>
  one === other || (one.length > 5 && one[0] === other[0] && distance(one, other) === 1);

function isSamePlace(one: readonly string[], other: readonly string[]): boolean {
  const covers = (few: readonly string[], many: readonly string[]): boolean =>
    few.every((word) => many.some((their) => isSamePlaceWord(word, their))) ||
    few.join('') === many.join('') ||
    few.join('') === many.map((word) => word[0]).join('');
  return covers(one, other) || covers(other, one);
}

const differ = (a?: string | null, b?: string | null): boolean => Boolean(a && b && a !== b);

/** Only two named counties are surely two courts: "Houston" may well be Harris County's. */
function compareCourts(oneRef: CaseRef, otherRef: CaseRef): Likeness {
  const [one, other] = [readCourt(oneRef.court), readCourt(otherRef.court)];
  if (one.place.length === 0 || other.place.length === 0) return 'Unclear';
  if (!isSamePlace(one.place, other.place))
    return one.namesCounty && other.namesCounty ? 'Different' : 'Unclear';
  const isInDoubt =
    differ(one.bench, other.bench) || differ(oneRef.courtState, otherRef.courtState);
  return isInDoubt ? 'Unclear' : 'Same';
}

const familyOf = ({ kind }: CaseRef): string => (kind === 'Driving' ? 'Criminal' : kind);

/** Sources date a case by the arrest, the complaint or its entry. */
const SAME_FILING_DAYS = 14;

/** Another source may have no number, other letters for the kind of case, or two digits swapped. */
function mayBeOneNumber({ allDigits: one }: CaseNumber, { allDigits: other }: CaseNumber): boolean {
  if (!one || !other || one === other) return true;
  let at = 0;
  while (one[at] === other[at]) at += 1;
  return (
    one.length === other.length &&
    one[at] === other[at + 1] &&
    one[at + 1] === other[at] &&
    one.slice(at + 2) === other.slice(at + 2)
  );
}

/** A state lists each event once, and most have no number. A status is the same whenever it is read. */
function isSameEvent(one: CaseRef, other: CaseRef): boolean {
  const event = one.driving?.event;
  if (event !== other.driving?.event || differ(one.courtState, other.courtState)) return false;
  if (event === 'LicenseStatus') return referenceOf(one) === referenceOf(other);
  return (
    one.filedOn === other.filedOn &&
    !differ(caseNumberKey(one.caseNumber), caseNumberKey(other.caseNumber)) &&
    one.charges.some((own) => other.charges.some((their) => isSameOffense(own, their)))
  );
}

/**
 * Whether two records are of one case. Where number or court is unclear, an equal date and charge
 * decide. Anything less is `Unclear`, because a wrong guess either hides a case or shows it stale.
 */
export function compareCases(one: CaseRef, other: CaseRef): Likeness {
  if (familyOf(one) !== familyOf(other)) return 'Different';
  const isNoOffense = [one, other].some(({ driving }) => driving && driving.event !== 'Violation');
  if ((one.driving && other.driving) || isNoOffense)
    return isSameEvent(one, other) ? 'Same' : 'Different';
  const [oneNumber, otherNumber] = [numberOf(one), numberOf(other)];
  const number = compareNumbers(oneNumber, otherNumber);
  if (number === 'Different' && !mayBeOneNumber(oneNumber, otherNumber)) return 'Different';
  const isNumbered = [one, other].every(({ caseNumber }) => /\d/.test(caseNumber));
  const court = compareCourts(one, other);
  if (court === 'Different') return 'Different';
  if (number === 'Same' && court === 'Same') return 'Same';

  const sharesDate = one.filedOn === other.filedOn;
  const sharesCharge = one.charges.some((own) =>
    other.charges.some((their) => isSameOffense(own, their)),
  );
  if (number !== 'Different' && sharesDate && sharesCharge) return 'Same';
  // A sealed file and a later violation may carry neither the first date nor the charge.
  const isSequel = [one, other].some(({ charges }) =>
    charges.every((charge) => isSealed(charge) || isViolation(charge)),
  );
  if (number === 'Different' || !isNumbered) {
    const [earlier = '', later = ''] = [one.filedOn, other.filedOn].toSorted();
    const isNear = later <= addDays(earlier, SAME_FILING_DAYS);
    // Without any number, one day's tickets would all look like one case.
    const mayBePlea = sharesDate && /\d/.test(one.caseNumber + other.caseNumber);
    return mayBePlea || (isNear && (sharesCharge || isSequel)) ? 'Unclear' : 'Different';
  }
  const namesNoPlace = [one, other].some(({ court: name }) => readCourt(name).place.length === 0);
  const isLikely = namesNoPlace && (sharesDate || sharesCharge || isSequel);
  return number === 'Same' && isLikely && !differ(one.courtState, other.courtState)
    ? 'Same'
    : 'Unclear';
}

export const isSameCase = (one: CaseRef, other: CaseRef): boolean =>
  compareCases(one, other) === 'Same';

const isLinked = (one: Copy, other: Copy): boolean =>
  Boolean(one.answers.sameCaseAs?.includes(other.id) || other.answers.sameCaseAs?.includes(one.id));

/** Sorts copies into cases. Two that each match a third are one case, so their order does not matter. */
export function groupByCase<T extends Copy>(all: readonly T[]): T[][] {
  let cases: T[][] = [];
  for (const one of all) {
    const joined = cases.filter((copies) =>
      copies.some((copy) => isLinked(copy, one) || isSameCase(copy.record, one.record)),
    );
    cases = [...cases.filter((copies) => !joined.includes(copies)), [...joined.flat(), one]];
  }
  return cases;
}
