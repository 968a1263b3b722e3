import { keysOf, likenessOf } from './likeness.ts';
import type { ParsedName, Span } from './parse-name.ts';

/** A distinct word, and the names that have it. */
interface Term {
  span: Span;
  names: number[];
}

/** A word that this many names have is as common as words get. */
const VERY_COMMON = 200;
/** Stands for "several words agree" among the bits of the words that do. */
const SEVERAL = -1;

function append<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  const values = map.get(key);
  if (!values) map.set(key, [value]);
  else if (values.at(-1) !== value) values.push(value);
}

/** A name with one full word can agree in no more than that. */
const hasOneWord = ({ words }: ParsedName): boolean =>
  words.filter(({ role, isCut }) => role === 'word' && !isCut).length < 2;

const consonantKey = ({ consonants }: Span, hasVowels: boolean): string =>
  `${hasVowels ? '+' : '-'}${consonants}`;

function keysToFile(span: Span): string[] {
  const keys = [...keysOf(span), consonantKey(span, span.script !== 'consonants')];
  return span.isCut ? [...keys, `>${span.plain}`] : keys;
}

function keysToSeek(span: Span): string[] {
  const keys = [...keysOf(span), consonantKey(span, span.script === 'consonants')];
  if (span.size > 1) return keys;
  return [...keys, ...Array.from(span.plain, (_, at) => `>${span.plain.slice(0, at + 1)}`)];
}

/** Finds the few names that are worth comparing with a given one. */
export class NameIndex<Item extends { parsed: ParsedName }> {
  readonly #items: Item[];
  readonly #hasOneWord: boolean[];
  readonly #termsByKey = new Map<string, Term[]>();
  readonly #counts = new Map<string, number>();

  constructor(items: Item[]) {
    this.#items = items;
    this.#hasOneWord = items.map(({ parsed }) => hasOneWord(parsed));
    const terms = new Map<string, Term>();
    for (const [at, { parsed }] of items.entries()) {
      for (const span of parsed.spans) {
        const id = [span.plain, span.role, span.script, span.size, span.isCut].join();
        const term = terms.get(id) ?? { span, names: [] };
        if (term.names.length === 0) terms.set(id, term);
        term.names.push(at);
        this.#counts.set(span.sound, (this.#counts.get(span.sound) ?? 0) + 1);
      }
    }
    for (const term of terms.values()) {
      for (const key of keysToFile(term.span)) append(this.#termsByKey, key, term);
    }
  }

  readonly commonness = ({ sound }: Span): number =>
    Math.min(1, Math.log(this.#counts.get(sound) ?? 1) / Math.log(VERY_COMMON));

  #termsLike(span: Span): Term[] {
    const terms = new Set<Term>();
    for (const key of keysToSeek(span)) {
      for (const term of this.#termsByKey.get(key) ?? []) terms.add(term);
    }
    return [...terms].filter(
      (term) => (span.role === 'word' || term.span.role === 'word') && likenessOf(span, term.span),
    );
  }

  /** The names that share two words with this one, or one word where that can be enough. */
  candidates(name: ParsedName): Item[] {
    const agreeing = new Map<number, number>();
    for (const span of name.spans) {
      for (const term of this.#termsLike(span)) {
        const bits = term.span.size > 1 ? SEVERAL : span.covers;
        for (const at of term.names) agreeing.set(at, (agreeing.get(at) ?? 0) | bits);
      }
    }
    const isOneEnough = hasOneWord(name);
    const found: Item[] = [];
    for (const [at, bits] of agreeing) {
      const item = this.#items[at];
      const hasSeveral = (bits & (bits - 1)) !== 0;
      if (item && (hasSeveral || isOneEnough || this.#hasOneWord[at])) found.push(item);
    }
    return found;
  }
}
