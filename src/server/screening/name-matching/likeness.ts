import { distance } from 'fastest-levenshtein';
import type { Span } from './parse-name.ts';
import { keepsLongVowels, stemsOf } from './spelling.ts';

/** How two words can be the same: what that takes off the score, and how it is said. */
export const LIKENESS = {
  same: { cost: 0, says: 'is the same as' },
  spacing: { cost: 0.01, says: 'differs only in spacing from' },
  reading: { cost: 0.02, says: 'is read the same as' },
  spelling: { cost: 0.03, says: 'is another spelling of' },
  cut: { cost: 0.04, says: 'agrees, as far as the list has room, with' },
  consonants: { cost: 0.05, says: 'has the consonants of' },
  ending: { cost: 0.05, says: 'differs only in its ending from' },
  family: { cost: 0.07, says: 'is another form of the name' },
  slip: { cost: 0.07, says: 'is one typing slip from' },
  initial: { cost: 0.09, says: 'has the same initial as' },
  system: { cost: 0.1, says: 'is, in another system of romanization,' },
  acronym: { cost: 0.12, says: 'shares its initials with' },
  near: { cost: 0.12, says: 'sounds nearly like' },
  shortSlip: { cost: 0.13, says: 'is short, and one typing slip from' },
  shortened: { cost: 0.15, says: 'is a shorter or longer form of' },
  twoSlips: { cost: 0.16, says: 'is long, and two typing slips from' },
} as const;

export type Likeness = keyof typeof LIKENESS;

const SHORT_WORD = 4;
const SHORTEST_JOINED_SLIP = 8;
const SHORTEST_WITH_TWO_SLIPS = 7;
/** Words that differ by more than one slip must begin with this many of the same letters. */
const SAME_START = 4;

function isSwap(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (
    one[at] === other[at + 1] &&
    one[at + 1] === other[at] &&
    one.slice(at + 2) === other.slice(at + 2)
  );
}

const isOneSlip = (one: string, other: string): boolean =>
  Math.abs(one.length - other.length) <= 1 && (distance(one, other) === 1 || isSwap(one, other));

const isCutFrom = (cut: Span, whole: Span): boolean =>
  cut.isCut && whole.size === 1 && whole.plain.startsWith(cut.plain);

function shareConsonants(one: Span, other: Span): boolean {
  const [sparse, full] = one.script === 'consonants' ? [one, other] : [other, one];
  return (
    sparse.script === 'consonants' &&
    full.script === 'alphabet' &&
    sparse.consonants !== '' &&
    sparse.consonants === full.consonants &&
    keepsLongVowels(sparse.sound, full.sound)
  );
}

const shareFamily = (one: Span, other: Span): boolean =>
  one.families.some((family) => other.families.includes(family));

const shareSyllables = (one: Span, other: Span): boolean =>
  one.syllables !== '' && one.syllables === other.syllables;

/** A Chinese character has a standard reading, and one that is merely close is another name. */
function hanLikeness(one: Span, other: Span): Likeness | null {
  if (one.plain !== other.plain) {
    if (one.script === other.script) return null;
    if (shareFamily(one, other)) return 'family';
    return shareSyllables(one, other) ? 'system' : null;
  }
  return one.written === other.written ? 'same' : 'reading';
}

function joinedLikeness(one: Span, other: Span): Likeness | null {
  if (one.plain === other.plain) return 'spacing';
  if (shareSyllables(one, other) && one.sound !== other.sound) return 'system';
  if (one.size > 1 && other.size > 1) return null;
  if (one.sound === other.sound) return 'spelling';
  if (one.consonants.length > 2 && shareConsonants(one, other)) return 'consonants';
  const isLong = one.plain.length >= SHORTEST_JOINED_SLIP;
  return isLong && isOneSlip(one.plain, other.plain) ? 'slip' : null;
}

function distantLikeness(one: Span, other: Span): Likeness | null {
  if (one.script !== 'alphabet' || other.script !== 'alphabet') return null;
  const [short, long] = one.plain.length < other.plain.length ? [one, other] : [other, one];
  if (short.plain.length < SAME_START || !long.plain.startsWith(short.plain.slice(0, SAME_START)))
    return null;
  if (long.plain.startsWith(short.plain) && one.mayBeShortened && other.mayBeShortened)
    return 'shortened';
  const isLong = short.plain.length >= SHORTEST_WITH_TWO_SLIPS;
  return isLong && distance(one.plain, other.plain) === 2 ? 'twoSlips' : null;
}

function misspelling(one: Span, other: Span): Likeness | null {
  if (stemsOf(one.sound).includes(other.sound) || stemsOf(other.sound).includes(one.sound))
    return 'ending';
  const isSlip = isOneSlip(one.plain, other.plain);
  if (isSlip && Math.max(one.plain.length, other.plain.length) > SHORT_WORD) return 'slip';
  if (shareSyllables(one, other)) return 'system';
  if (isSlip) return 'shortSlip';
  const isLong = Math.max(one.sound.length, other.sound.length) > SHORT_WORD;
  return isLong && isOneSlip(one.sound, other.sound) ? 'near' : distantLikeness(one, other);
}

function acronymLikeness(one: Span, other: Span): Likeness | null {
  const isWord = one.size === 1 || other.size === 1;
  return isWord && one.plain === other.plain ? 'acronym' : null;
}

/** The closest way in which two words are the same, or null if they are different words. */
export function likenessOf(one: Span, other: Span): Likeness | null {
  if (one.script === 'acronym' || other.script === 'acronym') return acronymLikeness(one, other);
  if (one.script === 'han' || other.script === 'han') return hanLikeness(one, other);
  if (one.size > 1 || other.size > 1) return joinedLikeness(one, other);
  if (one.plain === other.plain) return 'same';
  if (isCutFrom(one, other) || isCutFrom(other, one)) return 'cut';
  if (one.role === 'initial' || other.role === 'initial') {
    const hasWord = one.role === 'word' || other.role === 'word';
    return hasWord && one.plain[0] === other.plain[0] ? 'initial' : null;
  }
  const hasFiller = one.role === 'filler' || other.role === 'filler';
  if (!hasFiller && one.sound === other.sound) return 'spelling';
  if (shareFamily(one, other)) return 'family';
  if (hasFiller) return null;
  return shareConsonants(one, other) ? 'consonants' : misspelling(one, other);
}

const withOneLetterLess = (text: string): string[] =>
  Array.from(text, (_, at) => text.slice(0, at) + text.slice(at + 1));

/** Words that are alike share a key, but for initials, cut words, consonants and slips in joined words. */
export function keysOf({ plain, sound, syllables, families, size, script }: Span): string[] {
  if (script === 'acronym') return [plain];
  const syllableKeys = syllables ? [`=${syllables}`] : [];
  if (size > 1) return [`~${sound}`, ...syllableKeys];
  const nearSounds = sound.length > SHORT_WORD ? withOneLetterLess(sound) : [];
  return [
    plain,
    ...withOneLetterLess(plain),
    ...[sound, ...stemsOf(sound), ...nearSounds].map((key) => `~${key}`),
    ...families.map((family) => `#${family}`),
    ...syllableKeys,
    ...(plain.length >= SAME_START ? [`^${plain.slice(0, SAME_START)}`] : []),
  ];
}
