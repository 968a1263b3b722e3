import { Parser } from 'htmlparser2';
import Papa from 'papaparse';
import { filledCells } from './cell-text.ts';
import { findHeader } from './find-table.ts';
import { type Grid, type GridRow, UnusableFile } from './grid.ts';
import { enoughRows, type Layout } from './layout.ts';
import { likelyHeader } from './titles.ts';

const DELIMITERS = [',', '\t', ';', '|'];
const HEADER_WITHIN = 20_000;
const MAX_SPAN = 100;

/** Exporters write ="00420" to keep Excel from dropping the zeros. */
const unwrap = (text: string): string => /^="([^"]*)"$/.exec(text)?.[1] ?? text;

function delimitedRows(
  layout: Layout,
  text: string,
  delimiter: string,
): { rows: GridRow[]; brokenAt?: number } {
  const rows: GridRow[] = [];
  let number = 0;
  let brokenAt: number | undefined;
  // A space between a delimiter and a quote would make the quote part of the value.
  const snug = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  Papa.parse<string[]>(snug, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      number += 1;
      if (errors.some(({ type }) => type === 'Quotes')) brokenAt ??= number;
      if (data.every((cell) => cell === '')) return;
      const cells = filledCells(data.map(unwrap).entries());
      if (cells.size > 0) rows.push({ number, cells });
      if (rows.length >= enoughRows(layout)) parser.abort();
    },
  });
  return { rows, brokenAt };
}

/** Splits on the delimiter that gives the fullest header, which a title above it cannot mislead. */
export function delimitedGrid(layout: Layout, text: string): Grid {
  const tops = DELIMITERS.map(
    (one) => delimitedRows(layout, text.slice(0, HEADER_WITHIN), one).rows,
  );
  const known = tops.map((rows) => findHeader(layout, rows)?.columns.size ?? 0);
  const best = Math.max(...known);
  const scores = best > 0 ? known : tops.map((rows) => likelyHeader(rows)?.cells.size ?? 0);
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  const { rows, brokenAt } = delimitedRows(layout, text, delimiter);
  if (brokenAt && best > 0) {
    throw new UnusableFile(`Row ${brokenAt} has a quotation mark that is not closed`);
  }
  return { name: null, rows };
}

/** The rows of a page's tables, one below another as Excel shows them. */
export function htmlGrid(layout: Layout, html: string): Grid {
  const rows: GridRow[] = [];
  /** For each column, the last row that a tall cell above still covers. */
  const coveredUntil = new Map<number, number>();
  let cells = new Map<number, string>();
  let [number, column, nextColumn] = [0, -1, 0];
  const append = (text: string): void => {
    if (column >= 0) cells.set(column, (cells.get(column) ?? '') + text);
  };

  function openCell({ colspan, rowspan }: Partial<Record<string, string>>): void {
    while ((coveredUntil.get(nextColumn) ?? 0) >= number && number > 0) nextColumn += 1;
    column = nextColumn;
    const end = column + Math.min(MAX_SPAN, Math.max(1, Number(colspan) || 1));
    for (; nextColumn < end; nextColumn += 1) {
      coveredUntil.set(nextColumn, number + (Number(rowspan) || 1) - 1);
    }
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'tr') [number, nextColumn, cells] = [number + 1, 0, new Map<number, string>()];
      else if (name === 'td' || name === 'th') openCell(attributes);
      else if (['br', 'p', 'div'].includes(name)) append(' ');
    },
    ontext: append,
    onclosetag(name) {
      if (name === 'td' || name === 'th') column = -1;
      if (name !== 'tr') return;
      const filled = filledCells(cells);
      cells = new Map();
      if (filled.size > 0) rows.push({ number, cells: filled });
      if (rows.length >= enoughRows(layout)) parser.pause();
    },
  });
  parser.end(html);
  return { name: null, rows };
}
