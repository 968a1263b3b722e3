import { createRequire } from 'node:module';
import type { Font, GlyphRun } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { inDrawingOrder, type Placed } from './pdf-direction.ts';

// pdfmake styles, shapes and draws each word by itself, which is most of a report's cost. It has no
// hooks for any of that, so this wraps three of its methods.

const require = createRequire(import.meta.url);

const prototypeOf = <T>(name: string): T =>
  (require(`pdfmake/js/${name}.js`) as { default: { prototype: T } }).default.prototype;

/** The styles that a word can inherit. Any other is lost. */
const INHERITED = ['font', 'bold', 'fontSize', 'color', 'alignment', 'lineHeight'] as const;

export type InheritedStyle = (typeof INHERITED)[number];

interface Measurer {
  measure: (
    this: Measurer,
    words: Partial<Record<InheritedStyle, unknown>>[],
    styles: { getProperty(name: InheritedStyle): unknown } | null,
  ) => unknown;
}

function inheritOncePerText(prototype: Measurer): void {
  const { measure } = prototype;
  prototype.measure = function (words, styles) {
    for (const name of INHERITED) {
      const value = styles?.getProperty(name);
      for (const word of words) word[name] ??= value;
    }
    return measure.call(this, words, null);
  };
}

/** A font as one document holds it. */
interface Embedded {
  readonly font: Font;
  layoutRun(word: string): GlyphRun;
  layoutCached: (word: string) => GlyphRun;
}

interface FontProvider {
  provideFont: (this: FontProvider, name: string, isBold: boolean, isItalic: boolean) => Embedded;
}

/** PDFKit keeps shaped words for only one document. */
function shapeOncePerProcess(prototype: FontProvider): void {
  const { provideFont } = prototype;
  const shaped = new Map<Font, LRUCache<string, GlyphRun>>();
  prototype.provideFont = function (name, isBold, isItalic) {
    const embedded = provideFont.call(this, name, isBold, isItalic);
    if (Object.hasOwn(embedded, 'layoutCached')) return embedded;
    const runs = shaped.get(embedded.font) ?? new LRUCache({ max: 3000 });
    shaped.set(embedded.font, runs);
    embedded.layoutCached = (word) => {
      const known = runs.get(word);
      const run = known ?? embedded.layoutRun(word);
      if (!known) runs.set(word, run);
      return run;
    };
    return embedded;
  };
}

interface Word extends Placed {
  readonly font: Embedded;
  readonly fontSize: number;
  readonly color: string;
}

/** PDFKit parts a text after each space again, so the glyphs land where they would have. */
const goesOn = (last: Word, { font, fontSize, color }: Word): boolean =>
  last.text.endsWith(' ') &&
  last.font === font &&
  last.fontSize === fontSize &&
  last.color === color;

function joined(words: readonly Word[]): Word[] {
  const phrases: [Word, ...Word[]][] = [];
  for (const word of words) {
    const phrase = phrases.at(-1);
    const last = phrase?.at(-1);
    if (phrase && last && goesOn(last, word)) phrase.push(word);
    else phrases.push([word]);
  }
  return phrases.map((phrase) =>
    phrase.length === 1
      ? phrase[0]
      : {
          ...phrase[0],
          text: phrase.map(({ text }) => text).join(''),
          width: phrase.reduce((sum, { width }) => sum + width, 0),
        },
  );
}

interface Line {
  inlines: Word[];
  clone(): Line;
}

interface Renderer {
  renderLine: (this: Renderer, line: Line, x: number, y: number) => void;
}

function drawByPhrase(prototype: Renderer): void {
  const { renderLine } = prototype;
  prototype.renderLine = function (line, x, y) {
    const words = line.inlines;
    // A table's header is drawn again on each page, so its own line must stay as it is.
    const copy = line.clone();
    copy.inlines = words.some(({ level }) => level) ? inDrawingOrder(words) : joined(words);
    renderLine.call(this, copy, x, y);
  };
}

export function takeOverWords(): void {
  inheritOncePerText(prototypeOf('TextInlines'));
  shapeOncePerProcess(prototypeOf('PDFDocument'));
  drawByPhrase(prototypeOf('Renderer'));
}
