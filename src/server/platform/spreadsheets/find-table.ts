import { cellText } from './cell-text.ts';
import { spreadsheetFault } from './error-values.ts';
import { type Grid, type GridRow, UnusableFile } from './grid.ts';
import { enoughRows, type Layout, matchColumn } from './layout.ts';

const HEADER_WITHIN_ROWS = 50;
const MAX_NAMES_LISTED = 50;

export interface TableRow<Field extends string = string> {
  /** The row's number as the sheet shows it. */
  readonly row: number;
  readonly values: Record<Field, string | null>;
}

export interface Table<Field extends string = string> {
  readonly rows: TableRow<Field>[];
  /** The fields that the file has a column for. */
  readonly fields: Field[];
  /** Rows of a text file that run on past the header, as an unquoted delimiter makes them. */
  readonly overlongRows: number[];
  /** The days that were stored as dates or numbers, and not as text. */
  readonly dateCells: string[];
  readonly sheetName: string | null;
  readonly ignoredColumns: string[];
  readonly ignoredSheets: string[];
}

interface Header {
  readonly row: GridRow;
  readonly columns: ReadonlyMap<string, number>;
}

function headerOf(layout: Layout, row: GridRow): Header {
  const matches = [...row.cells].flatMap(([column, cell]) => {
    const match = typeof cell === 'string' && !spreadsheetFault(cell) && matchColumn(layout, cell);
    return match ? { ...match, column } : [];
  });
  const columns = new Map<string, number>();
  for (const { field, column } of matches.toSorted((one, other) => one.rank - other.rank)) {
    if (!columns.has(field)) columns.set(field, column);
  }
  // Beside a first or last name, "Name" could hold anything.
  if (columns.has('firstName') || columns.has('lastName')) columns.delete('name');
  return { row, columns };
}

/** The row near the top that names the most fields. */
export function findHeader(layout: Layout, rows: readonly GridRow[]): Header | undefined {
  return rows
    .slice(0, HEADER_WITHIN_ROWS)
    .map((row) => headerOf(layout, row))
    .filter(({ columns }) => columns.size > 0)
    .toSorted((one, other) => other.columns.size - one.columns.size)[0];
}

function rowsBelow(layout: Layout, { rows }: Grid, header: Header): TableRow[] {
  const columns = [...header.columns.values()];
  const isHeaderAgain = ({ cells }: GridRow): boolean =>
    columns.every((column) => cells.get(column) === header.row.cells.get(column));
  return rows
    .filter((row) => row.number > header.row.number && !isHeaderAgain(row))
    .filter(({ cells }) => columns.some((column) => cells.has(column)))
    .map(({ number, cells }) => ({
      row: number,
      values: Object.fromEntries(
        Object.entries(layout.columns).map(([field, { kind }]) => [
          field,
          cellText(kind, cells.get(header.columns.get(field) ?? -1)),
        ]),
      ),
    }));
}

function overlongRows({ rows }: Grid, header: Header): number[] {
  const lastOf = ({ cells }: GridRow): number => [...cells.keys()].at(-1) ?? 0;
  const last = lastOf(header.row);
  return rows.filter((row) => lastOf(row) > last).map(({ number }) => number);
}

function dateCells(layout: Layout, { rows }: Grid, header: Header): string[] {
  const columns = [...header.columns].filter(([field]) => layout.columns[field]?.kind === 'date');
  return rows
    .flatMap(({ cells }) => columns.map(([, column]) => cells.get(column)))
    .flatMap((cell) => (typeof cell === 'object' ? (cellText('date', cell) ?? []) : []));
}

/** Any table can have a "Name", so among columns that are all unknown it must say whose it is. */
function hasWholeNames({ row, columns }: Header): boolean {
  const title = row.cells.get(columns.get('name') ?? -1);
  return (
    typeof title === 'string' &&
    (columns.size > 1 || row.cells.size === 1 || !/^\W*name\W*$/i.test(title))
  );
}

function ignoredColumns({ row, columns }: Header): string[] {
  const used = new Set(columns.values());
  return [...row.cells]
    .flatMap(([column, title]) => (typeof title === 'string' && !used.has(column) ? title : []))
    .slice(0, MAX_NAMES_LISTED);
}

/** The sheets that have a header. One with a lone "Last Name", as instructions do, comes last. */
function candidatesAmong(layout: Layout, grids: readonly Grid[]): { grid: Grid; header: Header }[] {
  const headed = grids.flatMap((grid) => {
    const header = findHeader(layout, grid.rows);
    if (!header) return [];
    const isKnown =
      layout.required?.every((field) => header.columns.has(field)) ??
      (header.columns.has('lastName') || hasWholeNames(header));
    return isKnown ? { grid, header } : [];
  });
  const sure = headed.filter(({ header }) => header.columns.size > 1);
  const isWhole = ({ header }: { header: Header }): number => Number(header.columns.has('name'));
  return (sure.length > 0 ? sure : headed).toSorted((one, other) => isWhole(one) - isWhole(other));
}

function rowsWithinLimit(layout: Layout, grid: Grid, header: Header): TableRow[] {
  const rows = rowsBelow(layout, grid, header);
  if (rows.length > layout.maxRows || grid.rows.length >= enoughRows(layout)) {
    const limit = `The file has more than ${layout.maxRows} rows`;
    throw new UnusableFile(`${limit}. Split it, and import each part on its own`);
  }
  return rows;
}

/** For the top of a large workbook, which can show that the rest is not worth reading. */
export function refuseIfTooLong(layout: Layout, grids: readonly Grid[]): void {
  const [first] = candidatesAmong(layout, grids);
  if (first) rowsWithinLimit(layout, first.grid, first.header);
}

export function findTable(layout: Layout, grids: readonly Grid[]): Table {
  if (grids.every(({ rows }) => rows.length === 0)) throw new UnusableFile('The file is empty');
  const [first, ...others] = candidatesAmong(layout, grids);
  if (!first) {
    const headers = grids.flatMap(({ rows }) => findHeader(layout, rows) ?? []);
    const lacking = layout.required?.find((field) => !headers[0]?.columns.has(field));
    const title = layout.columns[lacking ?? '']?.title ?? 'Last Name';
    throw new UnusableFile(
      `The file has no ${title} column. Put a header row like the template’s above the ${layout.rowsAre}`,
    );
  }
  const { grid, header } = first;
  const rows = rowsWithinLimit(layout, grid, header);
  if (rows.length === 0) {
    const where = grid.name ? `The sheet “${grid.name}”` : 'The file';
    throw new UnusableFile(`${where} is empty below its header: it has no ${layout.rowsAre}`);
  }
  return {
    rows,
    fields: [...header.columns.keys()],
    overlongRows: grid.name === null ? overlongRows(grid, header) : [],
    dateCells: dateCells(layout, grid, header),
    sheetName: grid.name,
    ignoredColumns: ignoredColumns(header),
    ignoredSheets: others
      .filter((other) => rowsBelow(layout, other.grid, other.header).length > 0)
      .flatMap((other) => other.grid.name ?? []),
  };
}
