import type { Download } from '../http/route.ts';
import { workerProcess, type WorkerProcess } from '../worker-process.ts';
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
const short = rendererFor({ heapMb: 512, timeMs: 60_000, tasks: 200, idleMs: 30 * 60_000 });
const long = rendererFor({ heapMb: 2048, timeMs: 180_000, tasks: 20, idleMs: 60_000 });

/** About ten pages. */
const MOST_TEXTS_IN_SHORT = 1500;

const textsIn = (value: unknown): number =>
  value && typeof value === 'object' && !ArrayBuffer.isView(value)
    ? Object.values(value).reduce((sum: number, one) => sum + textsIn(one), 0)
    : 1;

/** Renders off the event loop. Call it outside any transaction. */
const render = async (task: RenderTask): Promise<Buffer> =>
  Buffer.from(await (textsIn(task) > MOST_TEXTS_IN_SHORT ? long : short).run(task));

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
