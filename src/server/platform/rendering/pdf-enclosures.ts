import { PDFDocument } from 'pdf-lib';
import type { Document, Enclosure } from './document.ts';

type Typeset = (document: Document) => Promise<Uint8Array>;

const typesetBefore = new Map<string, PDFDocument>();

const open = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: Infinity });

async function openWithPages(file: Uint8Array): Promise<PDFDocument> {
  const pdf = await open(file);
  if (pdf.getPageCount() === 0) throw new Error('The PDF has no pages');
  return pdf;
}

/** Each text's latest upload, which goes with every report. */
const openedBefore = new Map<string, { file: Uint8Array; pages: PDFDocument | undefined }>();

async function uploadedPages(name: string, file: Uint8Array): Promise<PDFDocument | undefined> {
  const known = openedBefore.get(name);
  if (known && Buffer.compare(known.file, file) === 0) return known.pages;
  // The first release kept uploads without opening them, and a locked one must not stop every report.
  const pages = await openWithPages(file).catch(() => undefined);
  openedBefore.set(name, { file, pages });
  return pages;
}

async function pagesOf(
  { enclosure, file, document }: Enclosure,
  typeset: Typeset,
): Promise<PDFDocument> {
  if (!document) return openWithPages(file ?? new Uint8Array());
  const uploaded = file && (await uploadedPages(enclosure, file));
  if (uploaded) return uploaded;
  const pages = typesetBefore.get(enclosure) ?? (await open(await typeset(document)));
  typesetBefore.set(enclosure, pages);
  return pages;
}

/** Adds the enclosures' pages to a PDF, or makes one of them alone. */
export async function appendEnclosures(
  bytes: Uint8Array | undefined,
  enclosures: readonly Enclosure[],
  typeset: Typeset,
): Promise<Uint8Array> {
  const whole = await (bytes ? open(bytes) : PDFDocument.create({ updateMetadata: false }));
  for (const enclosure of enclosures) {
    const source = await pagesOf(enclosure, typeset);
    for (const page of await whole.copyPages(source, source.getPageIndices())) whole.addPage(page);
  }
  return whole.save({ useObjectStreams: false, objectsPerTick: Infinity });
}
