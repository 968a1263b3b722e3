import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ListId } from '../../../../contract/catalog/services/catalog.ts';
import { OFAC_FILES } from '../../../../contract/screening/watchlist-data/watchlists.ts';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import type { Entries, ListEntry } from '../../name-matching/index.ts';
import { RefusedFile } from './csv.ts';

/** The highest serial of an entry, and the one that the newest few reach, in a list long enough. */
interface Serials {
  readonly newest: number;
  readonly recent: number | null;
}

/** A list that has been read, in the form in which it is stored. */
export interface PackedEdition {
  readonly hash: string;
  readonly entries: number;
  readonly names: number;
  readonly content: Uint8Array;
  readonly serials: Serials;
  /** The lists within it, if it gathers several. */
  readonly parts: string[];
  /** The date that the file itself gives, if it does. */
  readonly datedOn?: string;
}

/** Few files carry a date, but OFAC numbers its entries upward and other listings have their day. */
const serialOf = (list: ListId, { id, listedOn = '' }: ListEntry): number =>
  Number(list in OFAC_FILES ? id : listedOn.replaceAll('-', ''));

/** A later edition can drop some of the newest entries, but not this many with nothing after them. */
const RECENT_ENTRIES = 25;

function summary(serials: number[]): Serials {
  serials.sort((one, other) => other - one);
  return { newest: serials[0] ?? 0, recent: serials[RECENT_ENTRIES - 1] ?? null };
}

export const serialsOf = (list: ListId, entries: Entries): Serials =>
  summary(
    Array.from({ length: entries.length }, (_, at) => serialOf(list, entries.at(at) as ListEntry)),
  );

const NEWLINE = 10;
const LINES_AT_ONCE = 2000;

interface Packer {
  readonly add: (entry: ListEntry) => void;
  readonly finish: (files: readonly ListFile[]) => PackedEdition;
}

/** Gzip members can follow one another, so neither the entries nor their text is ever held at once. */
export function packer(list: ListId): Packer {
  const members: Buffer[] = [];
  const serials: number[] = [];
  const lines: string[] = [];
  let names = 0;
  const flush = (): number => members.push(gzipSync(lines.splice(0).join(''), { level: 1 }));
  return {
    add(entry) {
      names += entry.names.length;
      serials.push(serialOf(list, entry));
      if (lines.push(`${JSON.stringify(entry)}\n`) === LINES_AT_ONCE) flush();
    },
    finish(files) {
      if (serials.length === 0) throw new RefusedFile(`${files[0]?.name} has no entries.`);
      if (lines.length > 0) flush();
      const hash = createHash('sha256');
      for (const { bytes } of files) hash.update(bytes);
      return {
        serials: summary(serials),
        hash: hash.digest('hex'),
        entries: serials.length,
        names,
        parts: [],
        content: Buffer.concat(members),
      };
    },
  };
}

/** Each entry stays text until it is asked for, which takes half the memory. */
export function unpack(content: Uint8Array): Entries {
  const text = gunzipSync(content);
  const ends: number[] = [];
  for (let at = text.indexOf(NEWLINE); at >= 0; at = text.indexOf(NEWLINE, at + 1)) ends.push(at);
  return {
    length: ends.length,
    at: (place) => JSON.parse(text.toString('utf8', ends[place - 1], ends[place])) as ListEntry,
  };
}
