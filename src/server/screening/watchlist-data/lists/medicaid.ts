import { findState } from '../../../../contract/platform/states.ts';
import {
  ListColumn,
  ListMapping,
  NAME_COLUMNS,
} from '../../../../contract/screening/watchlist-data/state-lists.ts';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import { addDays } from '../../../platform/clock.ts';
import { cellText, type GridRow } from '../../../platform/spreadsheets/index.ts';
import type { ListedName, ListEntry } from '../../name-matching/index.ts';
import { dayIn, endAfter, idFrom, listed, personName, valueIn } from './cells.ts';
import { RefusedFile, type Row } from './csv.ts';
import { birthDatesOf, withMaskedSsns } from './ofac-remarks.ts';
import { lackingTitles, type StateSheet, stateSheets } from './state-sheets.ts';
import { distinctNames, namesIn } from './written-names.ts';

type StateRow = Row<ListColumn>;

const DATES: readonly ListColumn[] = ['birthDate', 'excludedOn', 'reinstatedOn', 'endsOn'];
/** A bare year in a workbook reads as a day of 1905. */
const BIRTH_YEARS = { first: 1910, last: 2009 };
/** Real files have a few stray rows. More than that means a column of names was not mapped. */
const NAMELESS_SHARE = 0.01;

function rowOf({ name, titles }: StateSheet, mapping: ListMapping, { cells }: GridRow): StateRow {
  // An unquoted comma shifts a row's cells, and a shifted date could lift the exclusion.
  const isShifted = name === null && Math.max(...cells.keys()) > Math.max(...titles.values());
  return (column) => {
    const isDate = DATES.includes(column);
    const cell = cells.get(titles.get(mapping[column] ?? '') ?? -1);
    const text = cellText(isDate ? 'date' : undefined, cell) ?? '';
    // NULL stands for a missing value, but is also a surname.
    if (column === 'lastName' && /^null$/i.test(text)) return text;
    return (isDate && isShifted) || /^null$/i.test(text) ? '' : valueIn(text);
  };
}

/** Someone who is reinstated on a day is no longer excluded on it. */
function lastDayOf(row: StateRow, listedOn: string | undefined): string | undefined {
  const reinstated = endAfter(listedOn, dayIn(row('reinstatedOn')));
  return reinstated ? addDays(reinstated, -1) : endAfter(listedOn, dayIn(row('endsOn')));
}

function aliasesOf(row: StateRow): ListedName[] {
  // An alias of one word is mostly an earlier surname.
  return namesIn(row('aliases'), 'alias').map((alias) =>
    row('firstName') && !/[ ,]/.test(alias.text)
      ? { ...alias, text: personName(alias.text, row('firstName'), row('middleName')) }
      : alias,
  );
}

/** A row can name a person and their business. California puts a business under Last Name. */
function partiesOf(row: StateRow): Pick<ListEntry, 'kind' | 'names'>[] {
  const aliases = aliasesOf(row);
  const party = (kind: ListEntry['kind'], text: string): Pick<ListEntry, 'kind' | 'names'> => ({
    // Other names can be a person's trading names, or a business's owners.
    kind: aliases.length > 0 ? 'either' : kind,
    names: distinctNames([...namesIn(text, 'primary'), ...aliases]),
  });
  const [last, first] = [row('lastName'), row('firstName')];
  const parties = [];
  if (first && last) parties.push(party('person', personName(last, first, row('middleName'))));
  else if (first || (last && !/^null$/i.test(last))) parties.push(party('either', first || last));
  if (row('businessName')) parties.push(party('organisation', row('businessName')));
  if (parties.length === 0 && row('name')) parties.push(party('either', row('name')));
  return parties.filter(({ names }) => names.length > 0);
}

function entriesOf(row: StateRow, state: string): ListEntry[] {
  const listedOn = dayIn(row('excludedOn'));
  const born = dayIn(row('birthDate'), BIRTH_YEARS);
  const endsOn = lastDayOf(row, listedOn);
  const labeled = (label: string, column: ListColumn): string =>
    row(column) && `${label} ${row(column)}`;
  const remarks = [
    row('providerType'),
    labeled('Status', 'status'),
    !born && labeled('Born', 'birthDate'),
    !listedOn && labeled('Excluded', 'excludedOn'),
    !endsOn && labeled('Reinstatement', 'reinstatedOn'),
    !endsOn && labeled('End', 'endsOn'),
  ];
  const numbers = [labeled('NPI', 'npi'), labeled('License', 'license')];
  return partiesOf(row).map(({ kind, names }) => ({
    id: idFrom([names[0]?.text ?? '', listedOn ?? '', born ?? '', ...numbers, row('address')]),
    kind,
    names,
    birthDates: birthDatesOf(born ? [born] : []),
    programs: [],
    addresses: [listed([row('address'), row('city'), row('state')], ', ')].filter(Boolean),
    remarks: withMaskedSsns(listed(remarks, '; ')),
    listedOn,
    endsOn,
    state: findState(row('state'))?.code ?? state,
    identifiers: numbers.filter(Boolean).map(withMaskedSsns),
  }));
}

function readSheet(
  sheet: StateSheet,
  mapping: ListMapping,
  state: string,
  add: (entry: ListEntry) => void,
): void {
  const where = sheet.name ? `The sheet “${sheet.name}”` : 'The file';
  if (!NAME_COLUMNS.some((column) => sheet.titles.has(mapping[column] ?? '')))
    throw new RefusedFile(`${where} has none of the columns of names. Map one, or leave it out.`);
  const nameless: number[] = [];
  for (const cells of sheet.rows) {
    const row = rowOf(sheet, mapping, cells);
    const entries = entriesOf(row, state);
    // A row of one cell is a heading or a footnote.
    if (entries.length === 0 && cells.cells.size > 1) nameless.push(cells.number);
    const isReinstated = /^reinstated$/i.test(row('status'));
    for (const entry of entries) if (!isReinstated || entry.endsOn) add(entry);
  }
  if (nameless.length > sheet.rows.length * NAMELESS_SHARE) {
    const rows = nameless.length > 1 ? ` and ${nameless.length - 1} more` : '';
    throw new RefusedFile(
      `${where} has no name in row ${nameless[0]}${rows}. Map every column that holds names.`,
    );
  }
}

/** Reads a state's Medicaid exclusions. Every sheet is read unless the mapping leaves it out. */
export async function readMedicaid(
  file: ListFile,
  mapping: ListMapping,
  state: string,
  add: (entry: ListEntry) => void,
): Promise<void> {
  const sheets = (await stateSheets(file, mapping)).filter(
    ({ name }) => !mapping.skippedSheets.includes(name ?? ''),
  );
  if (sheets.length === 0) throw new RefusedFile('Every sheet is left out.');
  const [lacking] = lackingTitles(sheets, mapping);
  if (lacking) throw new RefusedFile(`The file has no column “${lacking}”. Map its columns again.`);
  for (const sheet of sheets) readSheet(sheet, mapping, state, add);
}
