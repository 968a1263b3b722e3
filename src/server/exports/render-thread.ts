import { parentPort } from 'node:worker_threads';
import pdfmake from 'pdfmake';
import { messageOf } from '../platform/startup-error.ts';
import type { Document } from './document.ts';
import { FONTS, isFontFile } from './pdf-fonts.ts';
import { layOutPdf } from './pdf-layout.ts';
import type { Sheet } from './sheet.ts';
import { writeXlsx } from './xlsx-layout.ts';

export type RenderTask =
  { format: 'pdf'; documents: readonly Document[] } | { format: 'xlsx'; sheets: readonly Sheet[] };

export type Rendered = { bytes: Uint8Array } | { failure: string };

pdfmake.setFonts(FONTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(isFontFile);

function bytesOf(task: RenderTask): Promise<Uint8Array> {
  return task.format === 'pdf'
    ? pdfmake.createPdf(layOutPdf(task.documents)).getBuffer()
    : writeXlsx(task.sheets);
}

async function render(task: RenderTask): Promise<Rendered> {
  try {
    return { bytes: await bytesOf(task) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

parentPort?.on('message', (task: RenderTask) => {
  void render(task).then((rendered) => parentPort?.postMessage(rendered));
});
