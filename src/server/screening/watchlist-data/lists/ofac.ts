import { OFAC_FILES } from '../../../../contract/screening/watchlist-data/watchlists.ts';
import type { ListedName, ListEntry } from '../../name-matching/index.ts';
import { hasEndMark, readRows, refusal, RefusedFile } from './csv.ts';
import { birthDatesIn, weakAliasesIn, withMaskedSsns } from './ofac-remarks.ts';

interface OfacFiles {
  sdn: Uint8Array;
  alt: Uint8Array;
  add?: Uint8Array;
  comments?: Uint8Array;
}

const NULL = '-0-';
const ADDRESS_COLUMNS = 6;
/** In real editions, one of the last few entries has an alias and an address. */
const LAST_ENTRIES = 20;
const KINDS = new Map<string, ListEntry['kind']>([
  ['', 'organisation'],
  ['individual', 'person'],
  ['vessel', 'vessel'],
  ['aircraft', 'aircraft'],
]);
const ALIAS_TYPES = new Map<string, ListedName['type']>([
  ['aka', 'alias'],
  ['nka', 'alias'],
  ['fka', 'former'],
]);

/** The rows of one file, with nulls as empty text. Spaces stay, since a remark may be split at one. */
function rowsOf(file: string, bytes: Uint8Array, width: number): string[][] {
  const rows = readRows(file, bytes, width);
  // A real copy of add.csv ends in "-0", in a column that is not read.
  if (width !== ADDRESS_COLUMNS && ['', '-', '-0'].includes(rows.at(-1)?.at(-1) ?? NULL)) {
    throw refusal(file, rows.length, 'the last value is incomplete, so the file may be cut short');
  }
  return rows.map((row, at) => {
    if (!/^\d+$/.test(row[0] ?? '')) throw refusal(file, at + 1, 'the id is not a number');
    return row.map((cell) => (cell.trim() === NULL ? '' : cell));
  });
}

function readEntries(sdnFile: string, bytes: Uint8Array): Map<string, ListEntry> {
  const entries = new Map<string, ListEntry>();
  for (const [at, row] of rowsOf(sdnFile, bytes, 12).entries()) {
    const [id = '', text, type = '', programs = ''] = row;
    const kind = KINDS.get(type.toLowerCase());
    if (!kind) throw refusal(sdnFile, at + 1, `the type "${type}" is unknown`);
    if (!text) throw refusal(sdnFile, at + 1, 'the name is missing');
    if (entries.has(id)) throw refusal(sdnFile, at + 1, `the id ${id} is used twice`);
    entries.set(id, {
      id,
      kind,
      names: [{ text, type: 'primary' }],
      birthDates: [],
      programs: programs.split('] [').filter(Boolean),
      addresses: [],
      remarks: row[11] ?? '',
    });
  }
  if (entries.size === 0) throw new RefusedFile(`${sdnFile} has no entries.`);
  return entries;
}

/** Reads the Specially Designated Nationals, or OFAC's other lists, which have the same layout. */
export function readOfac(
  { sdn, alt, add, comments }: OfacFiles,
  list: keyof typeof OFAC_FILES = 'ofac',
): ListEntry[] {
  const [sdnFile, altFile, addFile, commentsFile] = OFAC_FILES[list];
  const entries = readEntries(sdnFile, sdn);
  function entryFor(file: string, at: number, id: string): ListEntry {
    const entry = entries.get(id);
    if (entry) return entry;
    throw refusal(
      file,
      at + 1,
      `${sdnFile} lacks entry ${id}, so it is cut short or of another date`,
    );
  }
  /** A cut between two rows loses the end mark, and the rows of the last entries. */
  function requireEnding(file: string, bytes: Uint8Array, rows: string[][]): void {
    if (!hasEndMark(sdn) || hasEndMark(bytes) || entries.size <= LAST_ENTRIES) return;
    const last = new Set([...entries.keys()].slice(-LAST_ENTRIES));
    if (!rows.some(([id = '']) => last.has(id)))
      throw new RefusedFile(`${file} stops before the last entries, so it may be cut short.`);
  }

  const aliases = rowsOf(altFile, alt, 5);
  if (aliases.length === 0) throw new RefusedFile(`${altFile} has no aliases.`);
  for (const [at, [id = '', , kind = '', text]] of aliases.entries()) {
    const type = ALIAS_TYPES.get(kind);
    if (!type) throw refusal(altFile, at + 1, `the kind of alias "${kind}" is unknown`);
    if (!text) throw refusal(altFile, at + 1, 'the name is missing');
    entryFor(altFile, at, id).names.push({ text, type });
  }
  const places = add ? rowsOf(addFile, add, ADDRESS_COLUMNS) : [];
  requireEnding(altFile, alt, aliases);
  if (add) requireEnding(addFile, add, places);
  for (const [at, [id = '', , ...parts]] of places.entries()) {
    const { addresses } = entryFor(addFile, at, id);
    const address = parts.slice(0, 3).filter(Boolean).join(', ');
    if (address) addresses.push(address);
  }
  for (const [id = '', rest = ''] of comments ? rowsOf(commentsFile, comments, 2) : []) {
    // Real copies of this file continue entries that their sdn.csv does not have.
    const entry = entries.get(id);
    if (entry) entry.remarks += rest;
  }
  return [...entries.values()].map((entry) => ({
    ...entry,
    names: [...entry.names, ...weakAliasesIn(entry.remarks)],
    birthDates: birthDatesIn(entry.remarks),
    remarks: withMaskedSsns(entry.remarks),
  }));
}
