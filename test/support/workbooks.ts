import { readFileSync } from 'node:fs';
import { type BookType, read, utils, write } from '@e965/xlsx';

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

/** The first sheet of a downloaded workbook, as the text that its cells show. */
export function sheetRows(base64: string) {
  const { Sheets, SheetNames } = read(base64, { type: 'base64' });
  return utils.sheet_to_json<string[]>(Sheets[SheetNames[0]!]!, {
    header: 1,
    raw: false,
    defval: '',
  });
}
