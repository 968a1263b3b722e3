import Papa from 'papaparse';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import { decodeInPieces, decodeText } from '../../../platform/decode-text.ts';

/** A file that cannot be used. The message names the file and the cause. */
export class RefusedFile extends Error {}

export const refusal = (file: string, row: number, cause: string): RefusedFile =>
  new RefusedFile(`${file}, row ${row}: ${cause}.`);

const END_OF_FILE = '\u001a';

/** A spreadsheet saves the mark as a row, with commas after it. */
function withoutEndMark(text: string): string {
  const at = text.lastIndexOf(END_OF_FILE);
  return at >= 0 && /^,*$/.test(text.slice(at + 1)) ? text.slice(0, at) : text;
}

export const hasEndMark = (bytes: Uint8Array): boolean =>
  bytes.subarray(-32).includes(END_OF_FILE.charCodeAt(0));

function requireCsv(file: string, text: string): void {
  if (text.startsWith('<')) throw new RefusedFile(`${file} is a web page or XML, not CSV.`);
  if (text.includes('\0')) throw new RefusedFile(`${file} holds binary data, not CSV.`);
  if (/^[^,\n;\t]*[;\t]/.test(text))
    throw new RefusedFile(`${file}: the values must be separated by commas.`);
}

const causeOf = ({ code }: Papa.ParseError): string =>
  code === 'MissingQuotes'
    ? 'a quoted value never ends, so the file may be cut short'
    : 'a quotation mark is out of place';

/** The cells of a file whose rows all have `width` columns, or else as many as the first. */
export function readRows(file: string, bytes: Uint8Array, width?: number): string[][] {
  const text = withoutEndMark(decodeText(bytes).trim()).replaceAll(/\r\n?/g, '\n');
  requireCsv(file, text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: ',', newline: '\n' });
  const [error] = errors;
  if (error) throw refusal(file, (error.row ?? 0) + 1, causeOf(error));
  const rows = data.filter((row) => row.some((cell) => cell.trim()));
  const expected = width ?? rows[0]?.length ?? 0;
  for (const [at, { length }] of rows.entries()) {
    if (length === expected) continue;
    const hint =
      at === rows.length - 1 && length < expected ? ', so the file may be cut short' : '';
    throw refusal(file, at + 1, `expected ${expected} columns and found ${length}${hint}`);
  }
  return rows;
}

/** A row, as a function from a column's name to its cell. */
export type Row<Column extends string> = (column: Column) => string;

function rowReader<Column extends string>(
  file: string,
  header: readonly string[],
  columns: readonly Column[],
  optional: readonly Column[],
): (cells: readonly string[]) => Row<Column> {
  const names = header.map((name) => name.trim().toLowerCase());
  const places = new Map(columns.map((column) => [column, names.indexOf(column.toLowerCase())]));
  const missing = columns.filter(
    (column) => places.get(column) === -1 && !optional.includes(column),
  );
  if (missing.length > 0) throw new RefusedFile(`${file}: the header lacks ${missing.join(', ')}.`);
  return (cells) => (column) => cells[places.get(column) ?? -1]?.trim() ?? '';
}

/** Reads a file with a header. */
export function readTable<Column extends string>(
  file: string,
  bytes: Uint8Array,
  columns: readonly Column[],
  optional: Column[] = [],
): Row<Column>[] {
  const [header, ...rows] = readRows(file, bytes);
  if (!header) throw new RefusedFile(`${file} is empty.`);
  return rows.map(rowReader(file, header, columns, optional));
}

const START_BYTES = 4096;

/** The same, one row at a time, for a file whose rows would not fit in memory together. */
export async function visitRows<Column extends string>(
  { name: file, bytes }: ListFile,
  required: readonly Column[],
  optional: readonly Column[],
  visit: (row: Row<Column>) => void,
): Promise<void> {
  requireCsv(file, decodeText(bytes.subarray(0, START_BYTES)).trim());
  let table: { width: number; read: (cells: string[]) => Row<Column> } | undefined;
  let number = 0;
  function step({ data: cells, errors: [error] }: Papa.ParseStepResult<string[]>): void {
    number += 1;
    if (error) throw refusal(file, number, causeOf(error));
    if (cells.every((cell) => !cell.trim() || cell === END_OF_FILE)) return;
    if (!table) {
      const read = rowReader(file, cells, [...required, ...optional], optional);
      table = { width: cells.length, read };
    } else if (cells.length === table.width) visit(table.read(cells));
    else {
      const hint = cells.length < table.width ? ', so the file may be cut short' : '';
      throw refusal(
        file,
        number,
        `expected ${table.width} columns and found ${cells.length}${hint}`,
      );
    }
  }
  await new Promise((complete, error) => {
    Papa.parse<string[]>(decodeInPieces(bytes), { delimiter: ',', step, complete, error });
  });
}
