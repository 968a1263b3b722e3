import {
  byImportField,
  IMPORT_LIMITS,
  type ImportField,
  type ImportRow,
} from '../../../../contract/profiles/import.ts';
import { matchColumn } from '../columns.ts';
import { cellText } from './cell-text.ts';
import { ENOUGH_ROWS, type Grid, type GridRow, UnusableFile } from './grid.ts';

const HEADER_WITHIN_ROWS = 50;
const MAX_NAMES_LISTED = 50;

export interface Table {
  readonly rows: ImportRow[];
  readonly sheetName: string | null;
  readonly ignoredColumns: string[];
  readonly ignoredSheets: string[];
}

interface Header {
  readonly row: GridRow;
  readonly columns: ReadonlyMap<ImportField, number>;
}

function headerOf(row: GridRow): Header {
  const matches = [...row.cells].flatMap(([column, cell]) => {
    const match = typeof cell === 'string' && matchColumn(cell);
    return match ? { ...match, column } : [];
  });
  const columns = new Map<ImportField, number>();
  for (const { field, column } of matches.toSorted((one, other) => one.rank - other.rank)) {
    if (!columns.has(field)) columns.set(field, column);
  }
  return { row, columns };
}

/** The row near the top that names the most fields. */
export function findHeader(rows: readonly GridRow[]): Header | undefined {
  return rows
    .slice(0, HEADER_WITHIN_ROWS)
    .map(headerOf)
    .filter(({ columns }) => columns.size > 0)
    .toSorted((one, other) => other.columns.size - one.columns.size)[0];
}

function rowsBelow({ rows }: Grid, header: Header): ImportRow[] {
  const columns = [...header.columns.values()];
  const isHeaderAgain = ({ cells }: GridRow): boolean =>
    columns.every((column) => cells.get(column) === header.row.cells.get(column));
  return rows
    .filter((row) => row.number > header.row.number && !isHeaderAgain(row))
    .filter(({ cells }) => columns.some((column) => cells.has(column)))
    .map(({ number, cells }) => ({
      row: number,
      values: byImportField((field) => cellText(field, cells.get(header.columns.get(field) ?? -1))),
    }));
}

function ignoredColumns({ row, columns }: Header): string[] {
  const used = new Set(columns.values());
  return [...row.cells]
    .flatMap(([column, title]) => (typeof title === 'string' && !used.has(column) ? title : []))
    .slice(0, MAX_NAMES_LISTED);
}

/** The sheets that have a header. One with a lone "Last Name", as instructions do, comes last. */
function candidatesAmong(grids: readonly Grid[]): { grid: Grid; header: Header }[] {
  const headed = grids.flatMap((grid) => {
    const header = findHeader(grid.rows);
    return header?.columns.has('lastName') ? { grid, header } : [];
  });
  const sure = headed.filter(({ header }) => header.columns.size > 1);
  return sure.length > 0 ? sure : headed;
}

function applicantsOf(grid: Grid, header: Header): ImportRow[] {
  const rows = rowsBelow(grid, header);
  if (rows.length > IMPORT_LIMITS.rows || grid.rows.length >= ENOUGH_ROWS) {
    const limit = `The file has more than ${IMPORT_LIMITS.rows} rows`;
    throw new UnusableFile(`${limit}. Split it, and import each part on its own`);
  }
  return rows;
}

/** For the top of a large workbook, which can show that the rest is not worth reading. */
export function refuseIfTooLong(grids: readonly Grid[]): void {
  const [first] = candidatesAmong(grids);
  if (first) applicantsOf(first.grid, first.header);
}

export function findTable(grids: readonly Grid[]): Table {
  if (grids.every(({ rows }) => rows.length === 0)) throw new UnusableFile('The file is empty');
  const [first, ...others] = candidatesAmong(grids);
  if (!first) {
    throw new UnusableFile(
      'The file has no Last Name column. Put a header row like the template’s above the applicants',
    );
  }
  const { grid, header } = first;
  const rows = applicantsOf(grid, header);
  if (rows.length === 0) {
    const where = grid.name ? `The sheet “${grid.name}”` : 'The file';
    throw new UnusableFile(`${where} is empty below its header: it has no applicants`);
  }
  return {
    rows,
    sheetName: grid.name,
    ignoredColumns: ignoredColumns(header),
    ignoredSheets: others
      .filter((other) => rowsBelow(other.grid, other.header).length > 0)
      .flatMap((other) => other.grid.name ?? []),
  };
}
