import {
  ListColumn,
  ListMapping,
  type StateFile,
} from '../../../../contract/screening/watchlist-data/state-lists.ts';
import { MAX_LIST_BYTES } from '../../../../contract/screening/watchlist-data/watchlists.ts';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import {
  cellText,
  type Grid,
  type GridRow,
  type Layout,
  matchColumn,
  readSheets,
  UnusableFile,
} from '../../../platform/spreadsheets/index.ts';
import { valueIn } from './cells.ts';
import { RefusedFile } from './csv.ts';
import { withMaskedSsns } from './ofac-remarks.ts';

// Finds the columns in a state's file. The titles here only suggest a mapping, which a person confirms.

const MAX_ROWS = 60_000;
const HEADER_WITHIN_ROWS = 50;
const MAX_COLUMNS = 100;
const MAX_TITLE = 200;
const EXAMPLES = 2;

const USUAL_TITLES: Record<ListColumn, string> = {
  lastName: 'last name, nam last provr, provider last name, surname, last',
  firstName: 'first name, nam first provr, provider first name, first',
  middleName: 'middle name, nam middle provr, middle initial, mid initial, middle, mi',
  businessName: `business name, company name, nam busns mp, entity name, organization name,
    facility name, business, entity`,
  name: 'provider name, full name, name of provider, excluded provider, name, provider',
  aliases: `aka also known as dba doing business as, nam provr alt, aka, alias, aliases, dba,
    aka dba, also known as, other names`,
  birthDate: 'date of birth, birth date, dob',
  npi: 'npi, npi num, npi number, idn npi, national provider identifier, provider number',
  license: 'license number, license num, license no, license',
  providerType: 'provider type, occupation, profession, specialty',
  address: 'address, addresses, address es, last known address, street address',
  city: 'city',
  state: 'state',
  excludedOn: `exclusion effective date, exclusion date, date of suspension, start date, begin date,
    effective date, date excluded, sanction date, termination date`,
  reinstatedOn: 'reinstated date, reinstatement date, date reinstated, reinstated',
  endsOn: 'end date, exclusion end date, sanction end date',
  status: 'status',
};

/** The mapped titles also tell the delimiter of a file whose titles are all unusual. */
const layoutOf = (mapping: ListMapping | null): Layout => ({
  columns: Object.fromEntries(
    ListColumn.options.map((column) => [
      column,
      { title: mapping?.[column] ?? column, synonyms: USUAL_TITLES[column] },
    ]),
  ),
  maxRows: MAX_ROWS,
  maxUnzippedMb: MAX_LIST_BYTES / 2 ** 20,
  rowsAre: 'exclusions',
});

export interface StateSheet {
  readonly name: string | null;
  /** The column of each title. */
  readonly titles: ReadonlyMap<string, number>;
  readonly rows: readonly GridRow[];
}

function titlesOf({ cells }: GridRow): Map<string, number> {
  const titles = new Map<string, number>();
  for (const [column, cell] of [...cells].slice(0, MAX_COLUMNS)) {
    if (typeof cell !== 'string' || cell.length > MAX_TITLE) continue;
    titles.set(
      titles.has(cell) ? `${cell.slice(0, MAX_TITLE - 10)} (${column + 1})` : cell,
      column,
    );
  }
  return titles;
}

/** The header is the row near the top with the most known titles, or else the first of the fullest. */
function sheetOf(layout: Layout, { name, rows }: Grid): StateSheet[] {
  if (rows.length > MAX_ROWS)
    throw new RefusedFile(`The file has more than ${MAX_ROWS.toLocaleString('en-US')} rows.`);
  const [header] = rows
    .slice(0, HEADER_WITHIN_ROWS)
    .map((row) => {
      const titles = titlesOf(row);
      const known = [...titles.keys()].filter((title) => matchColumn(layout, title)).length;
      return { number: row.number, titles, known };
    })
    .toSorted((one, other) => other.known - one.known || other.titles.size - one.titles.size);
  if (!header) return [];
  const { number, titles } = header;
  const isHeaderAgain = ({ cells }: GridRow): boolean =>
    [...titles].every(([title, column]) => cells.get(column) === title);
  const below = rows.filter((row) => row.number > number && !isHeaderAgain(row));
  return below.length > 0 ? [{ name, titles, rows: below }] : [];
}

export async function stateSheets(
  { bytes }: ListFile,
  mapping: ListMapping | null,
): Promise<StateSheet[]> {
  const layout = layoutOf(mapping);
  const grids = await readSheets(layout, bytes).catch((error: unknown) => {
    throw error instanceof UnusableFile ? new RefusedFile(`${error.message}.`) : error;
  });
  const sheets = grids.flatMap((grid) => sheetOf(layout, grid));
  if (sheets.length === 0) throw new RefusedFile('The file has no rows below a header.');
  return sheets;
}

const titlesIn = (sheets: readonly StateSheet[]): string[] => [
  ...new Set(sheets.flatMap(({ titles }) => [...titles.keys()])),
];

/** The mapped titles that no sheet has. */
export function lackingTitles(sheets: readonly StateSheet[], mapping: ListMapping): string[] {
  const present = titlesIn(sheets);
  return ListColumn.options
    .flatMap((column) => mapping[column] ?? [])
    .filter((title) => !present.includes(title));
}

function suggestedMapping(sheets: readonly StateSheet[], last: ListMapping | null): ListMapping {
  const layout = layoutOf(last);
  const matches = titlesIn(sheets)
    .flatMap((title) => {
      const match = matchColumn(layout, title);
      return match ? { ...match, title } : [];
    })
    .toSorted((one, other) => other.rank - one.rank);
  return ListMapping.parse(Object.fromEntries(matches.map(({ field, title }) => [field, title])));
}

function examplesOf(sheets: readonly StateSheet[], title: string): string[] {
  const examples = new Set<string>();
  for (const { titles, rows } of sheets) {
    for (const { cells } of titles.has(title) ? rows : []) {
      const text = valueIn(cellText(undefined, cells.get(titles.get(title) ?? -1)) ?? '');
      if (text) examples.add(withMaskedSsns(text).slice(0, 40).toWellFormed());
      if (examples.size === EXAMPLES) return [...examples];
    }
  }
  return [...examples];
}

export async function inspectStateFile(
  file: ListFile,
  last: ListMapping | null,
): Promise<StateFile> {
  const sheets = await stateSheets(file, last);
  const isRemembered = last !== null && lackingTitles(sheets, last).length === 0;
  return {
    sheets: sheets.map(({ name, rows }) => ({ name, rows: rows.length })),
    columns: titlesIn(sheets).map((title) => ({ title, examples: examplesOf(sheets, title) })),
    mapping: isRemembered ? last : suggestedMapping(sheets, last),
    isRemembered,
  };
}
