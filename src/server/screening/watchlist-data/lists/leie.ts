import type { ListedName, ListEntry } from '../../name-matching/index.ts';
import { idFrom, listed } from './cells.ts';
import { readTable, refusal, RefusedFile } from './csv.ts';

const FILE = 'UPDATED.csv';
const NAME_COLUMNS = ['LASTNAME', 'FIRSTNAME', 'MIDNAME', 'BUSNAME'] as const;
const COLUMNS = [
  ...NAME_COLUMNS,
  'GENERAL',
  'SPECIALTY',
  'NPI',
  'DOB',
  'ADDRESS',
  'CITY',
  'STATE',
  'ZIP',
  'ZIP CODE',
  'EXCLTYPE',
  'EXCLDATE',
  'WAIVERDATE',
  'WVRSTATE',
  'WAIVERSTATE',
] as const;
type Column = (typeof COLUMNS)[number];
type NameColumn = (typeof NAME_COLUMNS)[number];
type Row = (column: Column) => string;

/** Each of these columns has two spellings, of which a file uses one. */
const OPTIONAL: Column[] = ['ZIP', 'ZIP CODE', 'WVRSTATE', 'WAIVERSTATE'];
const WIDTHS = { LASTNAME: 20, FIRSTNAME: 15, MIDNAME: 15, BUSNAME: 30 };

const DATE_COLUMNS = ['DOB', 'EXCLDATE', 'WAIVERDATE'] as const;
const LAST_PLACEHOLDER_DATE = '1900-01-01';
const NO_MIDDLE_NAME = /^\(?(NMN|NMI|NONE|N\/A|UNKNOWN)\)?$/i;

const isNull = (cell: string): boolean => /^0*$/.test(cell);

/** The file has the word NULL for a missing value. It is also a surname, which a first name shows. */
function withoutPlaceholders(row: Row): Row {
  const filled: Row = (column) => (/^null$/i.test(row(column)) ? '' : row(column));
  return (column) => {
    if (column === 'LASTNAME' && (filled('FIRSTNAME') || !filled('BUSNAME'))) return row(column);
    return column === 'MIDNAME' && NO_MIDDLE_NAME.test(row(column)) ? '' : filled(column);
  };
}

const writtenDate = (cell: string): string =>
  isNull(cell) ? '' : cell.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');

/** Empty for what is no real day: a wrong birth date would rule the listed person out. */
function dateIn(row: Row, column: Column): string {
  const date = writtenDate(row(column));
  const time = Date.parse(date);
  const isDay = !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date;
  return isDay && date > LAST_PLACEHOLDER_DATE ? date : '';
}

/** The id comes from the cells as they are written, so that reading them better never changes it. */
function idOf(written: Row): string {
  const dates = [written('DOB'), written('EXCLDATE')].map(writtenDate);
  const identity = [...NAME_COLUMNS.map(written), ...dates, written('EXCLTYPE')];
  return idFrom(identity);
}

/** A business's name is cut after a space as often as anywhere else, which leaves it one shorter. */
function nameOf(row: Row, text: string, columns: NameColumn[]): ListedName {
  const isFull = (column: NameColumn): boolean =>
    row(column).length >= WIDTHS[column] - (column === 'BUSNAME' ? 1 : 0);
  return { text, type: 'primary', cutParts: columns.filter(isFull).map(row) };
}

function entriesOf(written: Row, rowNumber: number): ListEntry[] {
  const [id, row] = [idOf(written), withoutPlaceholders(written)];
  const [born, excluded, waived] = DATE_COLUMNS.map((column) => dateIn(row, column));
  const unreadable = DATE_COLUMNS.filter((column) => !isNull(row(column)) && !dateIn(row, column));
  const zip = row('ZIP') || row('ZIP CODE');
  const address = listed([row('ADDRESS'), row('CITY'), row('STATE'), isNull(zip) ? '' : zip], ', ');
  const remarks = [
    excluded && `Excluded ${excluded}`,
    row('GENERAL'),
    row('SPECIALTY'),
    isNull(row('NPI')) ? '' : `NPI ${row('NPI')}`,
    waived && listed(['Waiver', waived, row('WVRSTATE') || row('WAIVERSTATE')], ' '),
    ...unreadable.map((column) => `${column} is unreadable: ${row(column)}`),
  ];
  const shared = {
    programs: [row('EXCLTYPE')].filter(Boolean),
    addresses: [address].filter(Boolean),
    remarks: listed(remarks, '; '),
    listedOn: excluded || undefined,
  };

  const entries: ListEntry[] = [];
  const person = listed([row('LASTNAME'), listed([row('FIRSTNAME'), row('MIDNAME')], ' ')], ', ');
  if (person) {
    const names = [nameOf(row, person, ['LASTNAME', 'FIRSTNAME', 'MIDNAME'])];
    const birthDates = born ? [{ from: born, to: born, written: born }] : [];
    entries.push({ ...shared, id: `p${id}`, kind: 'person', names, birthDates });
  }
  if (row('BUSNAME')) {
    const names = [nameOf(row, row('BUSNAME'), ['BUSNAME'])];
    entries.push({ ...shared, id: `b${id}`, kind: 'organisation', names, birthDates: [] });
  }
  if (entries.length === 0) throw refusal(FILE, rowNumber, 'the name is missing');
  return entries;
}

/**
 * Reads the List of Excluded Individuals and Entities of the HHS Office of Inspector General.
 * It has no ids, so each is a hash of the name, birth date and exclusion; rows that share one are merged.
 */
export function readLeie(bytes: Uint8Array): ListEntry[] {
  const entries = new Map<string, ListEntry>();
  for (const [at, row] of readTable(FILE, bytes, COLUMNS, OPTIONAL).entries()) {
    for (const entry of entriesOf(row, at + 2)) {
      const known = entries.get(entry.id);
      if (known) known.addresses = [...new Set([...known.addresses, ...entry.addresses])];
      else entries.set(entry.id, entry);
    }
  }
  if (entries.size === 0) throw new RefusedFile(`${FILE} has no entries.`);
  return [...entries.values()];
}
