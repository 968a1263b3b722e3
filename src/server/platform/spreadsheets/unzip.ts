import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import yauzl, { type Entry } from 'yauzl';
import { UnusableFile } from './grid.ts';

const MAX_UNZIPPED_MB = 10;
const MAX_PARTS = 2000;

const tooLarge = (megabytes: number): string =>
  `The workbook is too large: it unzips to more than ${megabytes} MB. ` +
  'Copy the rows that you need into a new workbook';

/** Pictures and embedded files hold no cells, and are never unzipped. */
const isNeeded = ({ fileName }: Entry): boolean =>
  !/\/$|(^|\/)(media|embeddings|Pictures|Thumbnails)\/|pivotCacheRecords/i.test(fileName);

/** Only a link's text counts, and the reader would make a cell for each row of a linked column. */
const withoutLinks = (sheet: Buffer): Buffer =>
  Buffer.from(
    sheet.toString('latin1').replaceAll(/<(\w{1,20}:)?hyperlink\s[^<>]*>/g, ''),
    'latin1',
  );

/**
 * Unzips within the limit, and packs the parts again without compression. The spreadsheet reader
 * trusts a zip's own sizes, so it is given only a zip that was made here.
 */
export async function unzipWithinLimit(
  bytes: Buffer,
  megabytes = MAX_UNZIPPED_MB,
): Promise<Uint8Array> {
  // yauzl fails a part as soon as it outgrows the size that it declared.
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MAX_PARTS) {
    throw new UnusableFile(`The workbook has more than ${MAX_PARTS} parts`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw new Error('The zip is encrypted');
  if (!entries.some(({ fileName }) => /^(xl\/|content\.xml$)/i.test(fileName))) {
    throw new UnusableFile('The file is a zip archive or another kind of document, not a workbook');
  }

  const needed = entries.filter(isNeeded);
  const size = needed.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
  if (size > megabytes * 1024 * 1024) throw new UnusableFile(tooLarge(megabytes));
  const parts = new Map<string, Uint8Array>();
  for (const entry of needed) {
    const part = await buffer(await zip.openReadStreamPromise(entry));
    parts.set(
      entry.fileName,
      /worksheets\/[^/]+\.xml$/i.test(entry.fileName) ? withoutLinks(part) : part,
    );
  }
  return zipSync(Object.fromEntries(parts), { level: 0 });
}
