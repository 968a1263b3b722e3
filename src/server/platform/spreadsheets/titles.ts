import { cellText } from './cell-text.ts';
import { type Grid, type GridRow, UnusableFile } from './grid.ts';

// For a file whose columns a person has to point out.

const WITHIN_ROWS = 50;
const MOST_COLUMNS = 100;

export interface TitledColumn {
  readonly title: string;
  /** What the first row below the title holds. */
  readonly sample: string | null;
}

const titlesIn = ({ cells }: GridRow): [number, string][] =>
  [...cells].flatMap(([column, cell]) =>
    typeof cell === 'string' && /\p{L}|^#$/u.test(cell) ? [[column, cell] as [number, string]] : [],
  );

/** The first of the rows near the top that have the most words. */
export const likelyHeader = (rows: readonly GridRow[]): GridRow | undefined =>
  rows
    .slice(0, WITHIN_ROWS)
    .toSorted((one, other) => titlesIn(other).length - titlesIn(one).length)[0];

/** Those of the longest sheet, since a cover sheet is shorter than the lines that it sums up. */
export function titledColumns(grids: readonly Grid[]): TitledColumn[] {
  const { rows = [] } =
    grids.toSorted((one, other) => other.rows.length - one.rows.length)[0] ?? {};
  const header = likelyHeader(rows);
  if (!header) throw new UnusableFile('The file is empty');
  const below = rows.find(({ number }) => number > header.number);
  return titlesIn(header)
    .slice(0, MOST_COLUMNS)
    .map(([column, title]) => ({ title, sample: cellText(undefined, below?.cells.get(column)) }));
}
