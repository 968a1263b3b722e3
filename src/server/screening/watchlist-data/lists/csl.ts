import type { ListFile } from '../../../adapters/lists/publisher.ts';
import type { ListEntry } from '../../name-matching/index.ts';
import { dayIn, endAfter, idFrom, listed } from './cells.ts';
import { RefusedFile, type Row, visitRows } from './csv.ts';
import { birthDatesOf, withMaskedSsns } from './ofac-remarks.ts';
import { distinctNames, namesIn } from './written-names.ts';

const REQUIRED = [
  'source',
  'entity_number',
  'type',
  'name',
  'alt_names',
  'start_date',
  'end_date',
  'dates_of_birth',
] as const;
const OPTIONAL = [
  'programs',
  'title',
  'addresses',
  'federal_register_notice',
  'remarks',
  'nationalities',
  'places_of_birth',
  'ids',
] as const;
type CslRow = Row<(typeof REQUIRED | typeof OPTIONAL)[number]>;

const MOST_SOURCES = 50;

/** Only the Treasury's rows have a type. */
const KINDS = new Map<string, ListEntry['kind']>([
  ['individual', 'person'],
  ['entity', 'organisation'],
  ['vessel', 'vessel'],
  ['aircraft', 'aircraft'],
]);

const valuesOf = (cell: string): string[] => cell.split(/;\s*/).filter(Boolean);
const together = (one: string[], other: string[]): string[] => [...new Set([...one, ...other])];

/** A row of the Treasury's keeps OFAC's number, by which `originOf` knows it for the same listing. */
function idOf(row: CslRow): string {
  const [source, number] = [row('source'), row('entity_number')];
  if (!/treasury/i.test(source) || !/^\d+$/.test(number))
    return idFrom([source, row('name'), row('start_date')]);
  return `${source.includes('(SDN)') ? 'ofac' : 'ofac-non-sdn'}:${number}`;
}

function entryOf(row: CslRow): ListEntry {
  const listedOn = dayIn(row('start_date'));
  const labeled = (label: string, column: Parameters<CslRow>[0]): string =>
    row(column) && `${label} ${row(column)}`;
  const remarks = [
    row('title'),
    labeled('DOB', 'dates_of_birth'),
    labeled('POB', 'places_of_birth'),
    labeled('Nationality', 'nationalities'),
    row('ids'),
    labeled('Federal Register', 'federal_register_notice'),
    row('remarks'),
  ];
  return {
    id: idOf(row),
    kind: KINDS.get(row('type').toLowerCase()) ?? 'either',
    names: distinctNames([
      ...namesIn(row('name'), 'primary'),
      ...valuesOf(row('alt_names')).flatMap((name) => namesIn(name, 'alias')),
    ]),
    birthDates: birthDatesOf(valuesOf(row('dates_of_birth'))),
    programs: [row('source'), ...valuesOf(row('programs'))],
    addresses: valuesOf(row('addresses')),
    remarks: withMaskedSsns(listed(remarks, '; ')),
    listedOn,
    endsOn: endAfter(listedOn, dayIn(row('end_date'))),
  };
}

/** A party has a row for each address or program, and is listed for as long as any of them holds. */
const merged = (one: ListEntry, other: ListEntry): ListEntry => ({
  ...one,
  names: distinctNames([...one.names, ...other.names]),
  programs: together(one.programs, other.programs),
  addresses: together(one.addresses, other.addresses),
  endsOn: one.endsOn && other.endsOn && (one.endsOn > other.endsOn ? one.endsOn : other.endsOn),
});

/**
 * Reads the Consolidated Screening List. The rows that repeat OFAC's lists are kept, since an order
 * may be for this list alone. Gives the lists that the file holds.
 */
export async function readCsl(file: ListFile, add: (entry: ListEntry) => void): Promise<string[]> {
  const entries = new Map<string, ListEntry>();
  const sources = new Set<string>();
  await visitRows(file, REQUIRED, OPTIONAL, (row) => {
    const entry = entryOf(row);
    if (entry.names.length === 0) return;
    const known = entries.get(entry.id);
    entries.set(entry.id, known ? merged(known, entry) : entry);
    sources.add(row('source'));
  });
  if (sources.size > MOST_SOURCES || [...sources].some(({ length }) => length > 200))
    throw new RefusedFile(`${file.name}: the column "source" does not hold the names of lists.`);
  for (const entry of entries.values()) add(entry);
  return [...sources].filter(Boolean).sort();
}
