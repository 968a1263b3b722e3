import pdfmake from 'pdfmake';
import type { Document, Enclosure } from './document.ts';
import { writeHtml } from './html-layout.ts';
import { fontsFor } from './pdf-fonts.ts';
import { layOutPdf } from './pdf-layout.ts';
import { takeOverWords } from './pdf-words.ts';
import { writeRtf } from './rtf-layout.ts';
import type { Sheet } from './sheet.ts';
import type { TableDocument } from './table.ts';
import { writeXlsx } from './xlsx-layout.ts';

export type TableFormat = 'Word' | 'Rtf' | 'Html';

export type RenderTask =
  | { format: 'pdf'; documents: readonly Document[]; enclosures: readonly Enclosure[] }
  | { format: 'xlsx'; sheets: readonly Sheet[] }
  | { format: TableFormat; table: TableDocument };

takeOverWords();
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);

function typeset(...documents: Document[]): Promise<Uint8Array> {
  pdfmake.setFonts(fontsFor(JSON.stringify(documents)));
  return pdfmake.createPdf(layOutPdf(documents)).getBuffer();
}

async function writePdf(
  documents: readonly Document[],
  enclosures: readonly Enclosure[],
): Promise<Uint8Array> {
  if (enclosures.length === 0) return typeset(...documents);
  const bytes = documents.length > 0 ? await typeset(...documents) : undefined;
  return (await import('./pdf-enclosures.ts')).appendEnclosures(bytes, enclosures, typeset);
}

export async function run(task: RenderTask): Promise<Uint8Array> {
  if (task.format === 'pdf') return writePdf(task.documents, task.enclosures);
  if (task.format === 'xlsx') return writeXlsx(task.sheets);
  if (task.format === 'Word') return (await import('./docx-layout.ts')).writeDocx(task.table);
  return (task.format === 'Rtf' ? writeRtf : writeHtml)(task.table);
}

/** Answers once this module has loaded. */
export const ready = (): number => process.pid;
