import { NAME_FAMILIES } from './vocabulary.ts';

/** Letters that systems of romanization use for one sound. "C" stands for the "sh" and "ch" sounds. */
const SOUNDS: Partial<Record<string, string>> = {
  shch: 'C',
  tsch: 'C',
  sch: 'C',
  tch: 'C',
  sh: 'C',
  ch: 'C',
  dzh: 'j',
  dj: 'j',
  zh: 'j',
  y: 'i',
  e: 'i',
  kh: 'h',
  gh: 'k',
  g: 'k',
  q: 'k',
  c: 'k',
  x: 'ks',
  ph: 'f',
  th: 't',
  dh: 'd',
  ts: 's',
  tz: 's',
  z: 's',
  w: 'v',
  eo: 'u',
  eu: 'u',
  oe: 'u',
  ue: 'u',
  o: 'u',
  ae: 'i',
  ai: 'i',
  ay: 'i',
  cz: 'C',
  sz: 'C',
};
const SPELLINGS = new RegExp(
  Object.keys(SOUNDS)
    .sort((one, other) => other.length - one.length)
    .join('|'),
  'g',
);

/** A key that the usual romanizations of a word share: "yusuf" and "youssouf" have the same. */
export const soundOf = (plain: string): string =>
  plain
    .replace(/^el(?=[^aeiouyl].{3})/, 'al')
    .replace(/^abd[aeiou](?:l|([dnrstz])(?=\1))/, 'abdl')
    .replace(/[aeou]d(?=dine?$)/, 'al')
    .replace(/(?<=[aeo])w(?![aeiouy])|^woo$/, 'u')
    .replace(/(?<=a)ou(?=[aei])/, 'w')
    .replace(/(?<!t)c(?=[eiy])/, 's')
    .replace(/(?<=[eo])ff$/, 'v')
    .replace(/(?<=[aeiouy])j(?=s?$|e[vw])/, 'i')
    .replace(SPELLINGS, (letters) => SOUNDS[letters] ?? letters)
    .replace(/(\D)\1+/g, '$1');

/** What Arabic and Hebrew script record for certain. They use one letter for "w" and "u". */
export const consonantsOf = (sound: string): string =>
  sound
    .replace(/(?<=.)h$/, '')
    .replaceAll('p', 'b')
    .replace(/[aiuv]/g, '')
    // In a full spelling, "th" or "sh" can be one sound or two.
    .replaceAll(/(?<=[tkd])h/g, '')
    .replaceAll('sh', 'C')
    .replace(/(.)\1+/g, '$1');

/** Whether the long vowels, which those scripts do write, stand in their places in a full spelling. */
export function keepsLongVowels(sparse: string, full: string): boolean {
  const evened = (sound: string): string =>
    sound.replaceAll('v', 'u').replaceAll('p', 'b').replaceAll('C', 's');
  const letters = evened(full);
  let from = 0;
  for (const letter of evened(sparse).replaceAll(/[ah]/g, '')) {
    from = letters.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return true;
}

const SYLLABLE = '(?:hs|t[sz]|[csz]h|[b-df-hj-np-tw-z])?[aeiou]{1,3}(?:ng|[nh])?';
const SYLLABLES = new RegExp(`^(?:${SYLLABLE}){1,2}$`);

/** Pinyin beside Wade-Giles, and the two systems for Korean, which differ in the same letters. */
const SYLLABLE_SOUNDS: [RegExp, string][] = [
  [/hs|x/g, 's'],
  [/[cz]h|q/g, 'j'],
  [/t[sz]|c/g, 'z'],
  [/b/g, 'p'],
  [/d/g, 't'],
  [/(?<!n)g/g, 'k'],
  [/ung/g, 'ong'],
  [/ien/g, 'ian'],
  [/(?<=[ie])h(?![aeiou])/g, ''],
  [/uo/g, 'o'],
];

/** A key that "Zedong" and "Tse-tung" share. Empty for a word that is not one or two such syllables. */
export const syllablesOf = (plain: string): string =>
  plain.length > 1 && SYLLABLES.test(plain)
    ? SYLLABLE_SOUNDS.reduce((key, [letters, sound]) => key.replace(letters, sound), plain)
    : '';

/** Without the ending that Latvian, Lithuanian and Greek give to a man's name. */
export const stemsOf = (sound: string): string[] =>
  sound.endsWith('s')
    ? [/(?<=.{4})s$/, /(?<=.{4})[aiu]s$/].map((end) => sound.replace(end, ''))
    : [];

const FAMILIES = new Map<string, number[]>();
for (const [family, names] of NAME_FAMILIES.entries()) {
  for (const name of names) FAMILIES.set(name, [...(FAMILIES.get(name) ?? []), family]);
}
const NO_FAMILY: number[] = [];

export const familiesOf = (plain: string): number[] => FAMILIES.get(plain) ?? NO_FAMILY;
