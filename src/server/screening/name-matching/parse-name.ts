import anyAscii from 'any-ascii';
import { spelledOut, withArticlesApart } from './arabic.ts';
import { consonantsOf, familiesOf, soundOf, syllablesOf } from './spelling.ts';
import {
  CONNECTIVES,
  type FormKind,
  LEGAL_FORMS,
  PARTICLES,
  SHORT_FORMS,
  TENS,
  TITLES,
} from './vocabulary.ts';

export type NameKind = 'person' | 'organisation';

export interface Name {
  /** A person's is in any order, or "Surname, Given" where the surname is known. */
  text: string;
  /** The parts of the text that filled their field, and so may have lost their end. */
  cutParts?: string[];
}

type Script = 'alphabet' | 'consonants' | 'syllables' | 'han' | 'acronym';

export interface Word {
  written: string;
  /** Lower-case ASCII letters and digits. */
  plain: string;
  script: Script;
  /** A filler is a title, particle or connective. */
  role: 'word' | 'initial' | 'filler' | 'form';
  form?: FormKind;
  isSurname: boolean;
  /** Given names are shortened in everyday use. Surnames and the words of a business are not. */
  mayBeShortened: boolean;
  isCut: boolean;
}

/** One word, or neighboring words read as one. */
export interface Span extends Pick<
  Word,
  'written' | 'plain' | 'script' | 'role' | 'isCut' | 'mayBeShortened'
> {
  sound: string;
  /** Empty for more than two words that are written with their vowels. */
  consonants: string;
  syllables: string;
  families: number[];
  size: number;
  /** A bit for each of the name's words that it covers. */
  covers: number;
}

export interface ParsedName {
  kind: NameKind;
  words: Word[];
  spans: Span[];
}

/** One for each bit of `covers`. */
const MAX_WORDS = 30;
const MAX_JOINED = 3;
const LONGEST_TRIPLE = 13;
const LONGEST_UNSPACED_NAME = 30;
const LONGEST_FORM = 6;
const ASCII = /^[A-Za-z\d]+$/;
const WORD = /[\p{sc=Han}\p{sc=Hangul}]|(?:(?![\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{M}\p{N}])+/gu;

function scriptOf(written: string): Script {
  if (ASCII.test(written)) return 'alphabet';
  if (/\p{sc=Han}/u.test(written)) return 'han';
  if (/\p{sc=Hangul}/u.test(written)) return 'syllables';
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(written) ? 'consonants' : 'alphabet';
}

/** The "g" that ends a Korean syllable is read "k". */
function plainOf(written: string): string {
  if (ASCII.test(written)) return written.toLowerCase();
  const plain = anyAscii(spelledOut(written))
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '');
  return scriptOf(written) === 'syllables' ? plain.replace(/(?<!n)g$/, 'k') : plain;
}

function split(text: string, isSurname = false): Word[] {
  const tidy = text.normalize('NFKC').replaceAll(/['’‘ʼʻʿʾ`]|\p{Cf}/gu, '');
  return (withArticlesApart(tidy).match(WORD) ?? [])
    .map((written): Word => {
      const plain = plainOf(written);
      return {
        written,
        plain,
        script: scriptOf(written),
        role: 'word',
        isSurname,
        mayBeShortened: false,
        isCut: false,
      };
    })
    .filter(({ plain }) => plain !== '');
}

function personWords(text: string): Word[] {
  const [before = '', ...after] = text.split(',');
  const given = split(after.join(' '));
  // The comma in "Ann Roe, MD" does not follow a surname.
  const isInverted = given.some(({ plain }) => !TITLES.has(plain));
  const words = isInverted ? [...given, ...split(before, true)] : split(text);
  for (const word of words) {
    if (word.script === 'han' || word.script === 'syllables') continue;
    word.mayBeShortened = isInverted ? !word.isSurname : word !== words.at(-1);
    if (word.plain.length === 1) word.role = 'initial';
    else if (TITLES.has(word.plain) || PARTICLES.has(word.plain)) word.role = 'filler';
  }
  // "Ben", "Le" and "Major" are names too, in a name that has too few others.
  for (const word of words.toReversed()) {
    const named = words.filter(({ role }) => role === 'word').length;
    const isName = PARTICLES.has(word.plain) || word === words.at(-1) || named === 0;
    if (word.role === 'filler' && named < 2 && isName) word.role = 'word';
  }
  return words;
}

/** A form that is spelled out may be romanized in several ways; an abbreviation must be exact. */
const formKey = (plain: string): string => (plain.length > 8 ? soundOf(plain) : plain);
const FORMS = new Map(
  Object.entries(LEGAL_FORMS).flatMap(([kind, forms]) =>
    forms.map((form) => [formKey(form.replaceAll(' ', '')), kind as FormKind] as const),
  ),
);

const FORM_STARTS = new Set(
  Object.values(LEGAL_FORMS).flatMap((forms) =>
    forms.map((form) => soundOf(form.split(' ')[0] ?? '')),
  ),
);

const joined = (words: Word[]): Pick<Word, 'written' | 'plain'> => ({
  written: words.map(({ written }) => written).join(' '),
  plain: words.map(({ plain }) => plain).join(''),
});

/** Takes the next word, or the longest legal form that starts with it, off the list. */
function takeBusinessWord(first: Word, rest: Word[]): Word {
  const mayGoOn = first.plain.length <= 3 || FORM_STARTS.has(soundOf(first.plain));
  for (let more = mayGoOn ? Math.min(LONGEST_FORM - 1, rest.length) : 0; more >= 0; more--) {
    const phrase = joined([first, ...rest.slice(0, more)]);
    const form = FORMS.get(formKey(phrase.plain));
    if (!form) continue;
    rest.splice(0, more);
    return { ...first, ...phrase, role: 'form', form };
  }
  if (CONNECTIVES.has(first.plain)) return { ...first, role: 'filler' };
  const unit = TENS.has(first.plain) && (SHORT_FORMS.get(rest[0]?.plain ?? '') ?? rest[0]?.plain);
  if (unit && /^[1-9]$/.test(unit)) {
    const { written } = joined([first, ...rest.splice(0, 1)]);
    return { ...first, written, plain: `${TENS.get(first.plain)}${unit}` };
  }
  const plain = SHORT_FORMS.get(first.plain) ?? first.plain.replace(/(?<=^\d+)(st|nd|rd|th)$/, '');
  return { ...first, plain };
}

function businessWords(text: string): Word[] {
  const spelled = text.replaceAll('%', ' percent');
  const rest = split(spelled.replaceAll(/(?<=(?<!\p{L})\p{L})\.(?=\p{L}(?!\p{L}))/gu, ''));
  const words: Word[] = [];
  for (let first = rest.shift(); first && words.length < MAX_WORDS; first = rest.shift()) {
    words.push(takeBusinessWord(first, rest));
  }
  const hasName = words.some(({ role }) => role === 'word');
  return hasName ? words : words.map((word) => ({ ...word, role: 'word' }));
}

/** The span of `size` words from the one at `start`, given as if they were one word. */
export function spanFrom(
  { written, plain, script, role, isCut, mayBeShortened }: Pick<Span, keyof Span & keyof Word>,
  size: number,
  start: number,
): Span {
  const sound = soundOf(plain);
  return {
    written,
    plain,
    script,
    role,
    isCut,
    mayBeShortened,
    sound,
    consonants: size < MAX_JOINED || script === 'consonants' ? consonantsOf(sound) : '',
    syllables: size < MAX_JOINED && script !== 'consonants' ? syllablesOf(plain) : '',
    families: familiesOf(plain),
    size,
    covers: (2 ** size - 1) << start,
  };
}

function spanOf(first: Word, parts: Word[], start: number): Span {
  if (parts.length === 1) return spanFrom(first, 1, start);
  const { written, plain } = joined(parts);
  const role = parts.some((part) => part.role === 'word') ? 'word' : first.role;
  return spanFrom(
    { written, plain, script: first.script, role, isCut: false, mayBeShortened: false },
    parts.length,
    start,
  );
}

/** Any two neighbors may have been joined, as may three short ones, or the whole name. */
function spansOf(words: Word[]): Span[] {
  const spans: Span[] = [];
  for (const [start, first] of words.entries()) {
    for (let size = 1; start + size <= words.length; size++) {
      if (size > MAX_JOINED && size < words.length) continue;
      const parts = words.slice(start, start + size);
      const letters = parts.reduce((sum, { plain }) => sum + plain.length, 0);
      const limit = size === words.length ? LONGEST_UNSPACED_NAME : LONGEST_TRIPLE;
      if (size < MAX_JOINED || letters <= limit) spans.push(spanOf(first, parts, start));
    }
  }
  return spans;
}

/** The first letters of a business's words, as one more span. Two letters would say too little. */
function acronymsOf(words: Word[]): Span[] {
  const named = words.filter(({ role }) => role === 'word');
  const [first] = named;
  if (!first || named.length < 3 || first.script !== 'alphabet') return [];
  const plain = named.map((word) => word.plain.charAt(0)).join('');
  const acronym = { ...first, ...joined(named), plain, role: 'word', script: 'acronym' } as const;
  const covers = named.reduce((bits, word) => bits | (1 << words.indexOf(word)), 0);
  return [{ ...spanFrom({ ...acronym, isCut: false }, named.length, 0), covers }];
}

/** A business can have two names in one, on either side of a slash. "A/S" and "C/O" are no names. */
export function readingsOf(kind: NameKind, name: Name): Name[] {
  const parts = kind === 'organisation' ? name.text.split('/') : [];
  const isSeveral = parts.length > 1 && parts.every((part) => /\p{L}{2}/u.test(part));
  const isApart = isSeveral && !/(?<!\p{L})\p{L}\/\p{L}(?!\p{L})/u.test(name.text);
  return isApart ? [name, ...parts.map((text) => ({ text }))] : [name];
}

export function parseName(kind: NameKind, { text, cutParts = [] }: Name): ParsedName {
  const words = (kind === 'person' ? personWords(text) : businessWords(text)).slice(0, MAX_WORDS);
  for (const part of cutParts) {
    const end = split(part).at(-1)?.written;
    const word = end && words.findLast(({ written }) => written.endsWith(end));
    if (word) word.isCut = true;
  }
  return {
    kind,
    words,
    spans: [...spansOf(words), ...(kind === 'person' ? [] : acronymsOf(words))],
  };
}
