import { findState } from '../../../../contract/platform/states.ts';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import type { ListEntry } from '../../name-matching/index.ts';
import { dayIn, endAfter, idFrom, listed, personName, valueIn } from './cells.ts';
import { type Row, visitRows } from './csv.ts';
import { withMaskedSsns } from './ofac-remarks.ts';
import { distinctNames, namesIn } from './written-names.ts';

const REQUIRED = [
  'Classification',
  'Name',
  'First',
  'Middle',
  'Last',
  'State / Province',
  'Excluding Agency',
  'Active Date',
  'Termination Date',
  'SAM Number',
] as const;
const OPTIONAL = [
  'Suffix',
  'Address 1',
  'Address 2',
  'City',
  'Country',
  'Zip Code',
  'Unique Entity ID',
  'Exclusion Program',
  'Exclusion Type',
  'Additional Comments',
  'Record Status',
  'Cross-Reference',
  'CAGE',
  'NPI',
] as const;
type Column = (typeof REQUIRED | typeof OPTIONAL)[number];

const KINDS = new Map<string, ListEntry['kind']>([
  ['individual', 'person'],
  ['firm', 'organisation'],
  ['vessel', 'vessel'],
]);
const ADDRESS: Column[] = [
  'Address 1',
  'Address 2',
  'City',
  'State / Province',
  'Zip Code',
  'Country',
];
const IDENTIFIERS: Column[] = ['NPI', 'Unique Entity ID', 'CAGE'];
const LONGEST_REMARK = 600;

const shortened = (text: string): string =>
  text.length > LONGEST_REMARK ? `${text.slice(0, LONGEST_REMARK).toWellFormed()}…` : text;

function entryOf(row: Row<Column>): ListEntry {
  const person = personName(row('Last'), row('First'), valueIn(row('Middle')));
  const listedOn = dayIn(row('Active Date'));
  const address = ADDRESS.map((column) => valueIn(row(column).replace(/^XX$/, '')));
  const isAmerican = /^(USA?|United States)?$/i.test(row('Country'));
  const remarks = [
    valueIn(row('Suffix')) && `Suffix ${row('Suffix')}`,
    row('Exclusion Program'),
    row('Cross-Reference') && `Cross-reference ${row('Cross-Reference')}`,
    row('Additional Comments'),
  ];
  const kind = KINDS.get(row('Classification').toLowerCase()) ?? 'either';
  return {
    id: row('SAM Number') || idFrom([person, row('Name'), row('Active Date')]),
    kind: person && kind === 'organisation' ? 'either' : kind,
    names: distinctNames([{ text: person, type: 'primary' }, ...namesIn(row('Name'), 'primary')]),
    birthDates: [],
    programs: [row('Excluding Agency'), row('Exclusion Type')].filter(Boolean),
    addresses: [listed(address, ', ')].filter(Boolean),
    remarks: listed(remarks.map(withMaskedSsns).map(shortened), '; '),
    listedOn,
    endsOn: endAfter(listedOn, dayIn(row('Termination Date'))),
    state: isAmerican ? findState(row('State / Province'))?.code : undefined,
    identifiers: IDENTIFIERS.filter((column) => valueIn(row(column))).map(
      (column) => `${column} ${row(column)}`,
    ),
  };
}

/** Reads the public extract of the exclusions in the System for Award Management. */
export const readSam = (file: ListFile, add: (entry: ListEntry) => void): Promise<void> =>
  visitRows<Column>(file, REQUIRED, OPTIONAL, (row) => {
    if (/^inactive$/i.test(row('Record Status'))) return;
    const entry = entryOf(row);
    if (entry.names.length > 0) add(entry);
  });
