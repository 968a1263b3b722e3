import { type Font, openSync } from 'fontkit';
import type { TFontDictionary } from 'pdfmake/interfaces.js';
import { builtPath } from '../paths.ts';

export interface Face {
  readonly name: string;
  /** The characters for which the font is worth opening. */
  readonly covers: RegExp;
  readonly normal: string;
  readonly bold: string;
}

const face = (name: string, covers: RegExp, normal: string, bold = normal): Face => ({
  name,
  covers,
  normal,
  bold,
});

const withBold = (name: string, covers: RegExp, stem: string): Face =>
  face(name, covers, `${stem}.ttf`, `${stem}-bold.ttf`);

/** It covers Latin, Greek and Cyrillic. */
export const DEFAULT_FACE = withBold('NotoSans', /\P{sc=Devanagari}/u, 'noto-sans');
export const DEFAULT_FONT = DEFAULT_FACE.name;

/** In order of preference. The Korean font also has Han characters that the Chinese one lacks. */
const FACES: readonly Face[] = [
  DEFAULT_FACE,
  withBold('NotoSansArabic', /\p{scx=Arabic}/u, 'noto-sans-arabic'),
  withBold('NotoSansHebrew', /\p{scx=Hebrew}/u, 'noto-sans-hebrew'),
  withBold('NotoSansDevanagari', /\p{scx=Devanagari}/u, 'noto-sans-devanagari'),
  face('NotoSansSC', /\P{sc=Hangul}/u, 'noto-sans-sc.woff'),
  face('NotoSansKR', /[\p{scx=Hangul}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u, 'noto-sans-kr.ttf'),
];

const opened = new Map<string, Font>();

function open(file: string): Font {
  const font = opened.get(file) ?? (openSync(builtPath('fonts', file)) as Font);
  opened.set(file, font);
  return font;
}

export const hasGlyph = ({ normal }: Face, character: string): boolean =>
  open(normal).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

export const faceOf = (character: string): Face | undefined =>
  FACES.find((one) => one.covers.test(character) && hasGlyph(one, character));

/**
 * The fonts that a text needs, and no others, since the large ones take megabytes of memory.
 * Given a path, PDFKit decodes the font again for each document, which is most of a page's cost.
 * It also takes an open font, though its published types do not say so.
 */
export function fontsFor(text: string): TFontDictionary {
  const characters = new Set(text.normalize('NFC').match(/\P{ASCII}/gu));
  const faces = new Set([DEFAULT_FACE, ...[...characters].flatMap((one) => faceOf(one) ?? [])]);
  return Object.fromEntries(
    [...faces].map(({ name, normal, bold }) => [name, { normal: open(normal), bold: open(bold) }]),
  ) as unknown as TFontDictionary;
}
