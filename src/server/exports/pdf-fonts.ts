import { type Font, openSync } from 'fontkit';
import type { ContentText, TFontDictionary } from 'pdfmake/interfaces.js';
import { builtPath } from '../platform/paths.ts';

const path = (file: string): string => builtPath('fonts', file);

/** In order of preference. The first covers Latin, Greek and Cyrillic. */
const FACES = [
  { name: 'NotoSans', normal: path('noto-sans.ttf'), bold: path('noto-sans-bold.ttf') },
  { name: 'NotoSansSC', normal: path('noto-sans-sc.woff'), bold: path('noto-sans-sc.woff') },
];

export const DEFAULT_FONT = 'NotoSans';

export const FONTS: TFontDictionary = Object.fromEntries(
  FACES.map(({ name, normal, bold }) => [name, { normal, bold }]),
);

export const isFontFile = (file: string): boolean =>
  FACES.some(({ normal, bold }) => file === normal || file === bold);

const opened = new Map<string, Font>();

function covers(file: string, codePoint: number): boolean {
  if (!opened.has(file)) opened.set(file, openSync(file) as Font);
  return opened.get(file)?.hasGlyphForCodePoint(codePoint) ?? false;
}

/**
 * Splits text into runs, each in a font that has its characters. A character that no font has is
 * written as its code point, so that the page never shows a blank where part of a name should be.
 */
export function fontRuns(text: string): ContentText[] {
  const runs: { text: string; font: string }[] = [];
  for (const character of text.normalize('NFC').replaceAll(/\r\n?/g, '\n').replaceAll('\t', ' ')) {
    const codePoint = character.codePointAt(0) ?? 0;
    const face =
      character === '\n' ? FACES[0] : FACES.find(({ normal }) => covers(normal, codePoint));
    const shown = face ? character : `[U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}]`;
    const font = face?.name ?? DEFAULT_FONT;
    const last = runs.at(-1);
    if (last?.font === font) last.text += shown;
    else runs.push({ text: shown, font });
  }
  return runs;
}
