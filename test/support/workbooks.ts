import { readFileSync } from 'node:fs';
import { utils, write, type BookType } from '@e965/xlsx';

const FOLDER = new URL('../fixtures/workbooks/', import.meta.url);

export const fixtureBytes = (name: string) => readFileSync(new URL(name, FOLDER));

export const fixture = (name: string) => new File([fixtureBytes(name)], name);

/** A workbook of the sheets given by name. A cell is a value, or a cell object of the library. */
export function workbook(sheets: Record<string, unknown[][]>, bookType: BookType = 'xlsx'): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  }
  return write(book, { type: 'buffer', bookType, compression: true });
}
