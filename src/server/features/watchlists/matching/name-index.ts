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

/** A name with one full word can agree in no more than that. */
const hasOneWord = ({ words }: ParsedName): boolean =>
  words.filter(({ role, isCut }) => role === 'word' && !isCut).length < 2;

const consonantKeys = ({ consonants }: Span, hasVowels: boolean): string[] =>
  consonants ? [`${hasVowels ? '+' : '-'}${consonants}`] : [];

function keysToFile(span: Span): string[] {
  const keys = [...keysOf(span), ...consonantKeys(span, span.script !== 'consonants')];
  return span.isCut ? [...keys, `>${span.plain}`] : keys;
}

function keysToSeek(span: Span): string[] {
  const keys = [...keysOf(span), ...consonantKeys(span, span.script === 'consonants')];
  if (span.size > 1) return keys;
  return [...keys, ...Array.from(span.plain, (_, at) => `>${span.plain.slice(0, at + 1)}`)];
}

/** Finds the few names that are worth comparing with a given one. */
export class NameIndex<Item extends { parsed: ParsedName }> {
  readonly #items: Item[];
  readonly #hasOneWord: boolean[];
  /** Most keys have one term, and doing without their arrays shortens the load. */
  readonly #termsByKey = new Map<string, Term | Term[]>();
  readonly #counts = new Map<string, number>();

  constructor(items: Item[]) {
    this.#items = items;
    this.#hasOneWord = items.map(({ parsed }) => hasOneWord(parsed));
    const terms = new Map<string, Term>();
    for (const [at, { parsed }] of items.entries()) {
      for (const span of parsed.spans) {
        const id = `${span.plain} ${span.role} ${span.script} ${span.size} ${span.isCut}`;
        const term = terms.get(id) ?? { span, names: [] };
        if (term.names.length === 0) terms.set(id, term);
        term.names.push(at);
      }
    }
    for (const term of terms.values()) {
      const { sound } = term.span;
      this.#counts.set(sound, (this.#counts.get(sound) ?? 0) + term.names.length);
      for (const key of keysToFile(term.span)) this.#file(key, term);
    }
  }

  #file(key: string, term: Term): void {
    const filed = this.#termsByKey.get(key);
    if (Array.isArray(filed)) filed.push(term);
    else this.#termsByKey.set(key, filed ? [filed, term] : term);
  }

  readonly commonness = ({ sound }: Span): number =>
    Math.min(1, Math.log(this.#counts.get(sound) ?? 1) / Math.log(VERY_COMMON));

  #termsLike(span: Span): Term[] {
    const terms = new Set<Term>();
    for (const key of keysToSeek(span)) {
      const filed = this.#termsByKey.get(key);
      if (Array.isArray(filed)) for (const term of filed) terms.add(term);
      else if (filed) terms.add(filed);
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
