import { hashOf, IntMultimap } from './int-multimap.ts';
import { keysOf, likenessOf } from './likeness.ts';
import { type ParsedName, type Span, spanFrom } from './parse-name.ts';
import { remembering } from './remembering.ts';

/** A word that this many names have is as common as words get. */
const VERY_COMMON = 200;
/** Stands for "several words agree" among the bits of the words that do. */
const SEVERAL = -1;
const SPANS_KEPT = 30_000;

/** A name with one full word can agree in no more than that. */
const hasOneWord = ({ words }: ParsedName): boolean =>
  words.filter(({ role, isCut }) => role === 'word' && !isCut).length < 2;

const consonantKeys = ({ consonants, script }: Span, hasVowels: boolean): string[] =>
  consonants && script !== 'acronym' ? [`${hasVowels ? '+' : '-'}${consonants}`] : [];

function keysToFile(span: Span): string[] {
  const keys = [...keysOf(span), ...consonantKeys(span, span.script !== 'consonants')];
  return span.isCut ? [...keys, `>${span.plain}`] : keys;
}

function keysToSeek(span: Span): string[] {
  const keys = [...keysOf(span), ...consonantKeys(span, span.script === 'consonants')];
  if (span.size > 1) return keys;
  return [...keys, ...Array.from(span.plain, (_, at) => `>${span.plain.slice(0, at + 1)}`)];
}

/** A term is a distinct span, written as all that is needed to make it again. */
const termOf = ({ plain, role, script, size, isCut }: Span): string =>
  [plain, role, script, size, isCut ? 1 : 0].join(' ');

function spanOfTerm(term: string): Span {
  const [plain = '', role, script, size, cut] = term.split(' ');
  const kind = { role, script } as Pick<Span, 'role' | 'script'>;
  return spanFrom(
    { ...kind, written: plain, plain, isCut: cut === '1', mayBeShortened: true },
    Number(size),
    0,
  );
}

/**
 * Finds the few names that are worth comparing with a given one. It knows names by their numbers
 * and keeps none of them, since 80,000 parsed names would fill a server's memory.
 */
export class NameIndex {
  readonly #terms: string[] = [];
  readonly #termsByKey = new IntMultimap();
  readonly #namesByTerm = new IntMultimap();
  readonly #namesWithOneWord = new Set<number>();
  readonly #countsBySound = new Map<number, number>();
  readonly #spanOf = remembering(SPANS_KEPT, (term: number) => spanOfTerm(this.#terms[term] ?? ''));

  constructor(names: Iterable<readonly [number: number, name: ParsedName]>) {
    const numbers = new Map<string, number>();
    for (const [at, name] of names) {
      if (hasOneWord(name)) this.#namesWithOneWord.add(at);
      for (const span of name.spans) {
        const [term, sound] = [termOf(span), hashOf(span.sound)];
        let number = numbers.get(term);
        if (number === undefined) {
          number = this.#terms.push(term) - 1;
          numbers.set(term, number);
          for (const key of keysToFile(span)) this.#termsByKey.add(hashOf(key), number);
        }
        this.#namesByTerm.add(number, at);
        this.#countsBySound.set(sound, (this.#countsBySound.get(sound) ?? 0) + 1);
      }
    }
    for (const [sound, count] of this.#countsBySound)
      if (count === 1) this.#countsBySound.delete(sound);
  }

  readonly commonness = ({ sound }: Span): number =>
    Math.min(1, Math.log(this.#countsBySound.get(hashOf(sound)) ?? 1) / Math.log(VERY_COMMON));

  #termsLike(span: Span): number[] {
    const terms = new Set<number>();
    for (const key of keysToSeek(span))
      this.#termsByKey.each(hashOf(key), (term) => terms.add(term));
    return [...terms].filter((term) => {
      const theirs = this.#spanOf(term);
      return (span.role === 'word' || theirs.role === 'word') && likenessOf(span, theirs);
    });
  }

  /** The names that share two words with this one, or one word where that can be enough. */
  candidates(name: ParsedName): number[] {
    const agreeing = new Map<number, number>();
    for (const span of name.spans) {
      for (const term of this.#termsLike(span)) {
        const bits = this.#spanOf(term).size > 1 ? SEVERAL : span.covers;
        this.#namesByTerm.each(term, (at) => agreeing.set(at, (agreeing.get(at) ?? 0) | bits));
      }
    }
    const isOneEnough = hasOneWord(name);
    const found: number[] = [];
    for (const [at, bits] of agreeing) {
      const hasSeveral = (bits & (bits - 1)) !== 0;
      if (hasSeveral || isOneEnough || this.#namesWithOneWord.has(at)) found.push(at);
    }
    return found.sort((one, other) => one - other);
  }
}
