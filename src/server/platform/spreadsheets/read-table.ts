import { decodeText } from '../decode-text.ts';
import { findTable, refuseIfTooLong, type Table } from './find-table.ts';
import { type Grid, UnusableFile } from './grid.ts';
import { enoughRows, type Layout } from './layout.ts';
import { delimitedGrid, htmlGrid } from './text-grids.ts';
import { unzipWithinLimit } from './unzip.ts';
import { workbookGrids } from './workbook-grids.ts';

const LARGE_BYTES = 1024 * 1024;
const ZIP = /^504b0[35]/;
/** A compound file, or the bare records of Excel 2 to 5. */
const OLD_EXCEL = /^(d0cf11e0|090[0248]..00)/;

function gridsOfWorkbook(layout: Layout, source: Uint8Array | string): Grid[] {
  const enough = enoughRows(layout);
  if (source.length > LARGE_BYTES) refuseIfTooLong(layout, workbookGrids(source, enough, enough));
  return workbookGrids(source, enough);
}

/** Fixed-width exports pad with a few NULs, and DOS programs end a file with Ctrl-Z. */
function textOf(bytes: Buffer): string {
  const text = decodeText(bytes);
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  if (controls > 2 || start.split('\0').length > start.length / 3 + 1 || text.startsWith('%PDF'))
    throw new UnusableFile(
      'The file is not an Excel workbook or a text table that can be read. Save it as .xlsx or as CSV UTF-8',
    );
  return text.replace(/\p{Cc}$/u, '').replaceAll(/\r\n?/g, '\n');
}

/** The bytes choose the reader. The spreadsheet library would make a sheet of anything at all. */
async function gridsOf(layout: Layout, bytes: Buffer): Promise<Grid[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (ZIP.test(signature))
    return gridsOfWorkbook(layout, await unzipWithinLimit(bytes, layout.maxUnzippedMb));
  if (OLD_EXCEL.test(signature)) return gridsOfWorkbook(layout, bytes);

  const text = textOf(bytes);
  if (!/^\s*</.test(text)) return [delimitedGrid(layout, text)];
  if (/<(\w+:)?Workbook\s/.test(text.slice(0, 2000)))
    return gridsOfWorkbook(layout, text.trimStart());
  if (/<frameset/i.test(text)) {
    throw new UnusableFile('The file is a web page without its sheets. Save it as .xlsx instead');
  }
  return [htmlGrid(layout, text)];
}

/** The sheets of a file. Whatever is wrong with the file, it throws UnusableFile. */
export function readGrids(layout: Layout, bytes: Buffer): Promise<Grid[]> {
  return gridsOf(layout, bytes).catch((error: unknown) => {
    if (error instanceof UnusableFile) throw error;
    throw new UnusableFile(
      /password|encrypt/i.test(String(error))
        ? 'The workbook is protected by a password. Save a copy without one'
        : 'The file is damaged, or is not an Excel workbook. Open it in Excel and save it again',
    );
  });
}

/** The rows of a file, as text. */
export const readTable = async (layout: Layout, bytes: Buffer): Promise<Table> =>
  findTable(layout, await readGrids(layout, bytes));
