import { unzipSync } from 'fflate';
import { isStateList, ListId, StateListId } from '../../../../contract/catalog/services/catalog.ts';
import { ListMapping } from '../../../../contract/screening/watchlist-data/state-lists.ts';
import {
  MAX_UNZIPPED_BYTES,
  OFAC_FILES,
} from '../../../../contract/screening/watchlist-data/watchlists.ts';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import { readCsl } from './csl.ts';
import { RefusedFile } from './csv.ts';
import { type PackedEdition, packer } from './edition.ts';
import { readLeie } from './leie.ts';
import { readMedicaid } from './medicaid.ts';
import { readOfac } from './ofac.ts';
import { readSam } from './sam.ts';
import { readUn } from './un.ts';

/** The Inspector General's monthly files have the whole list's columns. */
const SUPPLEMENT = /\b\d{4}(excl|rein)\b.*\.csv$/i;

function unzipped(file: ListFile, type: 'CSV' | 'XML'): ListFile[] {
  if (!Buffer.from(file.bytes.subarray(0, 4)).equals(Buffer.from('PK\x03\x04'))) return [file];
  let size = 0;
  try {
    const parts = unzipSync(file.bytes, {
      filter({ name, originalSize, size: packedSize }) {
        if (!name.toUpperCase().endsWith(`.${type}`) || name.startsWith('__MACOSX/')) return false;
        size += Math.max(originalSize, packedSize);
        if (size <= MAX_UNZIPPED_BYTES) return true;
        throw new RefusedFile(
          `${file.name} unzips to more than ${MAX_UNZIPPED_BYTES / 2 ** 20} MB.`,
        );
      },
    });
    if (Object.keys(parts).length === 0)
      throw new RefusedFile(
        `${file.name} holds no ${type} file. Use the publisher's files as they are.`,
      );
    return Object.entries(parts).map(([name, bytes]) => ({ name, bytes }));
  } catch (error) {
    throw error instanceof RefusedFile ? error : new RefusedFile(`${file.name} is a damaged zip.`);
  }
}

/** Whatever its case and folder, and also as "sdn (1).csv", which is how browsers save a second copy. */
export const isFileNamed = (path: string, wanted: string): boolean =>
  new RegExp(`(^|[/\\\\])${wanted.slice(0, -4)}( ?\\(\\d+\\))?\\.csv$`, 'i').test(path);

function named(files: readonly ListFile[], wanted: string): ListFile | undefined {
  const [file, another] = files.filter(({ name }) => isFileNamed(name, wanted));
  if (another) throw new RefusedFile(`There is more than one ${wanted}.`);
  return file;
}

function onlyFile([file, another]: readonly ListFile[]): ListFile {
  if (!file) throw new RefusedFile("The list's file is missing.");
  if (another)
    throw new RefusedFile(`The list is one file, and there are ${file.name} and ${another.name}.`);
  return file;
}

function ofacEdition(list: keyof typeof OFAC_FILES, files: readonly ListFile[]): PackedEdition {
  const names = OFAC_FILES[list];
  const parts = names.map((name) => named(files, name));
  const [sdn, alt, add, comments] = parts.map((part) => part?.bytes);
  if (!sdn || !alt) {
    const cause = `The list needs ${names[0]} and ${names[1]}, and should have ${names[2]} and ${names[3]}`;
    throw new RefusedFile(`${names[sdn ? 1 : 0]} is missing. ${cause}.`);
  }
  const packing = packer(list);
  for (const entry of readOfac({ sdn, alt, add, comments }, list)) packing.add(entry);
  return packing.finish(parts.filter((part) => part !== undefined));
}

function leieEdition(files: readonly ListFile[]): PackedEdition {
  const supplement = files.length === 1 && SUPPLEMENT.exec(files[0]?.name ?? '');
  if (supplement)
    throw new RefusedFile(
      `${supplement[0]} is one month's changes. The whole list is UPDATED.csv.`,
    );
  const file = files.length === 1 ? files[0] : named(files, 'UPDATED.csv');
  if (!file) throw new RefusedFile('UPDATED.csv is missing.');
  const { add, finish } = packer('leie');
  for (const entry of readLeie(file.bytes)) add(entry);
  return finish([file]);
}

async function stateEdition(
  list: StateListId,
  file: ListFile,
  mapping: ListMapping | null,
): Promise<PackedEdition> {
  if (!mapping)
    throw new RefusedFile(
      "This state's columns are not mapped yet. Upload it once under Operations, Lists.",
    );
  const { add, finish } = packer(list);
  await readMedicaid(file, mapping, list.slice(-2).toUpperCase(), add);
  return finish([file]);
}

/** Reads a list from the publisher's files, or from zips of them. A state's list needs its mapping. */
export async function readEdition(
  list: ListId,
  given: readonly ListFile[],
  mapping: ListMapping | null = null,
): Promise<PackedEdition> {
  // A workbook is a zip too.
  if (isStateList(list)) return stateEdition(list, onlyFile(given), mapping);
  const files = given.flatMap((file) => unzipped(file, list === 'un' ? 'XML' : 'CSV'));
  if (list === 'ofac' || list === 'ofac-non-sdn') return ofacEdition(list, files);
  if (list === 'leie') return leieEdition(files);

  const [file, { add, finish }] = [onlyFile(files), packer(list)];
  if (list === 'sam') await readSam(file, add);
  const parts = list === 'csl' ? await readCsl(file, add) : [];
  const datedOn = list === 'un' ? readUn(file, add) : undefined;
  return { ...finish([file]), parts, datedOn };
}
