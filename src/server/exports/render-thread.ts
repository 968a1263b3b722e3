import { parentPort } from 'node:worker_threads';
import pdfmake from 'pdfmake';
import { messageOf } from '../platform/startup-error.ts';
import type { Document } from './document.ts';
import { FONTS, isFontFile } from './pdf-fonts.ts';
import { layOutPdf } from './pdf-layout.ts';

export type Rendered = { bytes: Uint8Array } | { failure: string };

pdfmake.setFonts(FONTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(isFontFile);

async function render(document: Document): Promise<Rendered> {
  try {
    return { bytes: await pdfmake.createPdf(layOutPdf(document)).getBuffer() };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

parentPort?.on('message', (document: Document) => {
  void render(document).then((rendered) => parentPort?.postMessage(rendered));
});
