import type { Download } from '../http/route.ts';
import { tooLarge } from '../problems.ts';
import { PastLimit, workerProcess, type WorkerProcess } from '../worker-process.ts';
import type { PdfPart } from './document.ts';
import type { RenderTask, TableFormat } from './render-process.ts';
import type { Sheet } from './sheet.ts';
import type { TableDocument } from './table.ts';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const rendererFor = (
  limits: Parameters<typeof workerProcess>[2],
): WorkerProcess<RenderTask, Uint8Array> =>
  workerProcess('render-process', import.meta.url, limits);

// Long documents have a process of their own, so that a short one never waits for them.
const short = rendererFor({
  heapMb: 512,
  timeMs: 60_000,
  tasks: 200,
  idleMs: 30 * 60_000,
  givesWay: true,
});
const long = rendererFor({ heapMb: 2048, timeMs: 180_000, tasks: 20, idleMs: 60_000 });

/** About ten pages. */
const MOST_LINES_IN_SHORT = 1500;

/** The text of these takes no time: a logo is a picture, and an enclosure is typeset once. */
const NOT_TYPESET = new Set(['logo', 'enclosures']);

/** Roughly, and with each of a table's cells as a line. */
function linesIn(value: unknown): number {
  if (typeof value === 'string') return Math.max(1, value.length / 40);
  if (!value || typeof value !== 'object') return 1;
  return Object.entries(value).reduce(
    (sum, [name, one]) => sum + (NOT_TYPESET.has(name) ? 0 : linesIn(one)),
    0,
  );
}

/** About a hundred pages. A file of that length still has room for the longest report. */
const LINES_IN_FULL_FILE = 10 * MOST_LINES_IN_SHORT;

export const fillsAFile = (parts: readonly PdfPart[]): boolean =>
  linesIn(parts.filter((part) => 'blocks' in part)) >= LINES_IN_FULL_FILE;

/** Renders off the event loop. Call it outside any transaction. */
async function render(task: RenderTask): Promise<Buffer> {
  try {
    return Buffer.from(await (linesIn(task) > MOST_LINES_IN_SHORT ? long : short).run(task));
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    throw tooLarge(
      'This is too long for one file. Choose fewer reports or rows at a time, or leave out the comments',
    );
  }
}

/** Several documents make one file, in which each starts a new page. */
export async function renderPdf(
  content: PdfPart | readonly PdfPart[],
  name: string,
): Promise<Download> {
  const parts = [content].flat();
  const enclosures = parts.filter((part) => 'enclosure' in part);
  const bytes = await render({
    format: 'pdf',
    documents: parts.filter((part) => 'blocks' in part),
    enclosures: [...new Map(enclosures.map((one) => [one.enclosure, one])).values()],
  });
  return { fileName: `${name}.pdf`, contentType: 'application/pdf', bytes };
}

export async function renderXlsx(sheets: readonly Sheet[], name: string): Promise<Download> {
  const bytes = await render({ format: 'xlsx', sheets });
  return { fileName: `${name}.xlsx`, contentType: XLSX_TYPE, bytes };
}

const TABLE_FILES: Record<TableFormat, [ending: string, contentType: string]> = {
  Word: ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  Rtf: ['rtf', 'application/rtf'],
  Html: ['html', 'text/html'],
};

export async function renderTable(
  format: TableFormat,
  table: TableDocument,
  name: string,
): Promise<Download> {
  const [ending, contentType] = TABLE_FILES[format];
  return { fileName: `${name}.${ending}`, contentType, bytes: await render({ format, table }) };
}
