import { ChargeLevel } from '../../../contract/catalog/charges/categories.ts';
import { DISPOSITION_NAMES } from '../../../contract/orders/orders/records.ts';
import { DateStyle } from '../../../contract/platform/dates.ts';
import {
  CAUTIONS,
  RESEARCH_LIMITS,
} from '../../../contract/screening/outside-research/research.ts';
import type { Sheet, SheetColumn, SheetValue } from '../../platform/rendering/sheet.ts';
import { type Layout, PERSON_COLUMNS } from '../../platform/spreadsheets/index.ts';
import type { Assigned } from './assigned.ts';

// The work list as a workbook. The same columns come back with the results.

const COLUMNS = {
  order: {
    title: 'Order',
    synonyms: 'order number, order no, order id, reference',
    kind: 'amount',
  },
  name: { title: 'Name', synonyms: 'name to search, subject, subject name, full name' },
  birthDate: PERSON_COLUMNS.birthDate,
  place: { title: 'Place', synonyms: 'jurisdiction' },
  search: { title: 'Search', synonyms: 'service' },
  years: { title: 'Years', synonyms: 'years searched', kind: 'amount' },
  dueOn: { title: 'Due', synonyms: 'due date', kind: 'date' },
  remarks: { title: 'From the Firm', synonyms: 'instructions' },
  result: { title: 'Result', synonyms: 'results, outcome, search result' },
  note: { title: 'Note', synonyms: 'notes, comment, comments, remarks' },
  expectedOn: { title: 'New Date', synonyms: 'new due date, expected, eta', kind: 'date' },
  court: { title: 'Court', synonyms: 'court name, court searched' },
  caseNumber: { title: 'Case Number', synonyms: 'case no, docket number, docket, case' },
  filedOn: {
    title: 'Filed',
    synonyms: 'file date, filing date, date filed, filed on',
    kind: 'date',
  },
  nameOnRecord: { title: 'Name on Record', synonyms: 'name on file, name on case' },
  birthDateOnRecord: {
    title: 'Birth Date on Record',
    synonyms: 'date of birth on record, dob on record, dob on file',
    kind: 'date',
  },
  description: { title: 'Charge', synonyms: 'offense, charge description' },
  level: { title: 'Level', synonyms: 'charge level, offense level, severity' },
  disposition: { title: 'Disposition', synonyms: 'dispo' },
  disposedOn: { title: 'Disposition Date', synonyms: 'disposed, dispo date', kind: 'date' },
  sentence: { title: 'Sentence', synonyms: 'sentencing' },
  releasedOn: { title: 'Released', synonyms: 'release date, parole date', kind: 'date' },
  isJuvenile: { title: 'Juvenile', synonyms: 'juvenile case' },
  kind: { title: 'Case Type', synonyms: 'record type' },
  chapter: { title: 'Chapter', synonyms: 'bankruptcy chapter', kind: 'amount' },
} as const satisfies Layout['columns'];
export type Field = keyof typeof COLUMNS;

export const LAYOUT: Layout<Field> = {
  columns: COLUMNS,
  required: ['order', 'name', 'result'],
  maxRows: RESEARCH_LIMITS.rows,
  rowsAre: 'orders',
};

const FIELDS = Object.keys(COLUMNS) as Field[];
export const DATE_FIELDS = FIELDS.filter((field) => LAYOUT.columns[field].kind === 'date');

export const LEVELS = ChargeLevel.options.filter((level) => level !== 'None');

const HELP: Sheet = {
  name: 'How to fill it in',
  columns: [
    { title: 'For', width: 22 },
    { title: 'Write', width: 150 },
  ],
  rows: [
    ['Nothing found', '“No record” under Result.'],
    [
      'A case',
      '“Record found”, with the case and one charge. For each further charge or case, copy the whole row.',
    ],
    ['A delay', '“Delayed” or “Court closed”, and the New Date.'],
    ['One that you cannot do', '“Cannot do”, and the reason under Note.'],
    ['Not yet searched', 'Nothing. The order stays on your list.'],
    ['The level', LEVELS.join(', ')],
    ['The disposition', Object.values(DISPOSITION_NAMES).join(', ')],
    ['A juvenile case', '“Yes” under Juvenile.'],
    ['Sorting', 'Sort whole rows only. A row whose name is not that of its order is refused.'],
  ],
};

/** No title stands above the header, so that the sheet still reads after it is sorted or filtered. */
export function workList(orders: readonly Assigned[], { dateFormat }: DateStyle): Sheet[] {
  const rows = orders
    .toSorted((one, other) => (one.place ?? '').localeCompare(other.place ?? ''))
    .map((order): Partial<Record<Field, SheetValue>> => ({
      order: order.orderNumber,
      name: order.name,
      birthDate: order.birthDate,
      place: order.place,
      search: order.serviceName,
      years: String(order.years),
      dueOn: order.dueOn,
      remarks: [order.caution && CAUTIONS[order.caution], ...order.instructions]
        .filter(Boolean)
        .join('. '),
    }));
  const columns = FIELDS.map((field): SheetColumn => {
    const { title } = COLUMNS[field];
    if (DATE_FIELDS.includes(field))
      return { title, type: 'date', format: dateFormat.toLowerCase() };
    return {
      title,
      width: ['result', 'note', 'court', 'nameOnRecord', 'description'].includes(field)
        ? 24
        : undefined,
    };
  });
  return [
    {
      name: 'Work list',
      columns,
      rows: rows.map((row) => FIELDS.map((field) => row[field] ?? null)),
    },
    HELP,
  ];
}
