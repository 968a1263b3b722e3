import { createRequire } from 'node:module';
import type { Bidi } from 'bidi-js';

// pdfmake sets every line from left to right. It breaks the lines in reading order, which is
// right, so all that is missing is to put each finished line's words in their places.

const require = createRequire(import.meta.url);

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\u0640]/u;

let loaded: Bidi | undefined;
const bidi = (): Bidi => (loaded ??= (require('bidi-js') as () => Bidi)());

/** Each UTF-16 unit's level by the Unicode bidirectional algorithm. An odd one runs right to left. */
export const levelsOf = (text: string): Uint8Array => bidi().getEmbeddingLevels(text, 'ltr').levels;

export const mirrored = (character: string): string =>
  bidi().getMirroredCharacter(character) ?? character;

/** A word as pdfmake has placed it, with the `level` of the run that it came from. */
export interface Placed {
  readonly text: string;
  readonly x: number;
  readonly width: number;
  readonly level?: number;
}

/** Rule L2 of the algorithm: each stretch at this level or deeper is reversed, the deepest first. */
function fromLeft<Word extends Placed>(words: readonly Word[], depth = 1): Word[] {
  const stretches: Word[][] = [];
  const isDeep = (word?: Word): boolean => (word?.level ?? 0) >= depth;
  for (const word of words) {
    const last = stretches.at(-1);
    if (last && isDeep(word) && isDeep(last[0])) last.push(word);
    else stretches.push([word]);
  }
  return stretches.flatMap((stretch) =>
    isDeep(stretch[0]) ? fromLeft(stretch, depth + 1).toReversed() : stretch,
  );
}

export function inDrawingOrder<Word extends Placed>(line: readonly Word[]): Word[] {
  // Spaces at either end of a line take no room, and would take some once they were moved.
  const isInk = ({ text }: Word): boolean => text.trim() !== '';
  const words = line.slice(line.findIndex(isInk), line.findLastIndex(isInk) + 1);
  let x = words[0]?.x ?? 0;
  return fromLeft(words).map((word) => {
    const placed = { ...word, x };
    x += word.width;
    return placed;
  });
}
