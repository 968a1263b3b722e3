import type { ContentText } from 'pdfmake/interfaces.js';
import { levelsOf, mirrored, RIGHT_TO_LEFT } from './pdf-direction.ts';
import { DEFAULT_FACE, type Face, faceOf, hasGlyph } from './pdf-fonts.ts';

interface Run {
  text: string;
  readonly face: Face;
  readonly level: number;
  /** Nothing may be added to it. */
  readonly isClosed: boolean;
}

/** Marks and joiners shape the letter before them, so they must be in its run. */
const ATTACHED = /[\p{M}\p{Join_Control}]/u;

/** The documents put these between two facts, and the second must not turn around with a name. */
const BETWEEN_FACTS = /(?=[·;]|, \d)/g;
const LEFT_TO_RIGHT_MARK = '\u200E';

const codePointOf = (character: string): string =>
  `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`;

function runOf(character: string, level: number): Run {
  const isOdd = level % 2 === 1;
  const face = character === '\n' ? DEFAULT_FACE : faceOf(character);
  if (!face) return { text: codePointOf(character), face: DEFAULT_FACE, level, isClosed: isOdd };
  // fontkit takes a run's direction from its script. Where that would be wrong, as for a bracket
  // among Hebrew words or for Arabic digits, each character is a run of its own.
  const isClosed = isOdd !== RIGHT_TO_LEFT.test(character);
  return { text: isOdd ? mirrored(character) : character, face, level, isClosed };
}

/**
 * Splits text into runs, each of one direction and in a font that has its characters. A character
 * that no font has is written as its code point, so that part of a name is never a blank.
 */
export function fontRuns(given: string): ContentText[] {
  if (/^[ -~]+$/.test(given)) return [{ text: given, font: DEFAULT_FACE.name }];
  const plain = given.normalize('NFC').replaceAll(/\r\n?/g, '\n').replaceAll('\t', ' ');
  const isMixed = RIGHT_TO_LEFT.test(plain);
  const text = isMixed ? plain.replaceAll(BETWEEN_FACTS, LEFT_TO_RIGHT_MARK) : plain;
  const levels = isMixed ? levelsOf(text) : [];
  const runs: Run[] = [];
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    if (/\p{Bidi_Control}/u.test(character)) continue;
    const last = runs.at(-1);
    if (last && ATTACHED.test(character) && hasGlyph(last.face, character)) {
      last.text += character;
      continue;
    }
    const run = runOf(character, levels[index] ?? 0);
    const isAlike = last?.face === run.face && last.level === run.level;
    if (isAlike && !last.isClosed && !run.isClosed) last.text += run.text;
    else runs.push(run);
  }
  return runs.map((run) => ({
    text: run.text,
    font: run.face.name,
    ...(run.level > 0 && { level: run.level }),
  }));
}
