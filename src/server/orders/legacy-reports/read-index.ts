import type * as z from 'zod';
import type { CustomerSummary } from '../../../contract/accounts/customers/customers.ts';
import { extensionOf } from '../../../contract/orders/documents/documents.ts';
import { type DateFormat, parseTypedDate, type Years } from '../../../contract/platform/dates.ts';
import { describeIssue } from '../../../contract/platform/errors.ts';
import { line, Ssn } from '../../../contract/platform/fields.ts';
import { birthYears } from '../../../contract/profiles/profiles/create.ts';
import { sortKey } from '../../platform/fold.ts';
import { invalidField } from '../../platform/problems.ts';
import {
  dateOrderOf,
  otherOrder,
  OVERLONG_ROW,
  readsOnlyAs,
  spreadsheetFault,
  type Table,
} from '../../platform/spreadsheets/index.ts';
import { INDEX, type IndexField } from './columns.ts';

export interface Setting {
  readonly customers: readonly CustomerSummary[];
  /** The customer that was chosen for the whole file, if any. */
  readonly chosen: CustomerSummary | undefined;
  readonly dateFormat: DateFormat;
  readonly today: string;
}

/** One row of an index in its standard form. A value in error is null. */
export type Entry = Record<Exclude<IndexField, 'customer' | 'disputed'>, string | null> & {
  readonly row: number;
  readonly customer: CustomerSummary | null;
  readonly disputed: boolean;
  readonly errors: string[];
};

type Reader<T> = (text: string) => { value: T } | { problem: string };

const [NAME, FILE_NAME] = [line(100), line(255)];
/** What exports write for a value that is absent. Null and Na are also names, so names keep them. */
const NOTHING = /^(null|n\/?a|none|nan|\\n|-+|—)$/i;
const NAMES = new Set<IndexField>(['firstName', 'middleName', 'lastName']);
const NO_NAME = /^(NULL|N\/A|n\/a|NaN|\\N|-+|—)$/;

/** Undoes what a spreadsheet does to a whole number: 10,041.00 is 10041. */
const plainNumber = (text: string): string => {
  const [, digits] = /^(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]00?)?$/.exec(text.normalize('NFKC')) ?? [];
  return digits?.replaceAll(/\D/g, '') ?? text;
};

const by =
  (schema: z.ZodType<string>): Reader<string> =>
  (text) => {
    const { data, error } = schema.safeParse(text, { error: describeIssue });
    return data ? { value: data } : { problem: error?.issues[0]?.message ?? '' };
  };

const ssn: Reader<string> = (text) =>
  by(Ssn)(text.normalize('NFKC').replace(/^(\d{3})[ .\p{Pd}](\d\d)[ .\p{Pd}](\d{4})$/u, '$1$2$3'));

const reference: Reader<string> = (text) =>
  /^\d(\.\d+)?E\+\d+$/i.test(text)
    ? { problem: 'A spreadsheet has rounded this number. Export the column as text' }
    : by(NAME)(plainNumber(text));

const flag: Reader<boolean> = (text) => {
  if (/^(y|yes|t|true|1(\.0+)?|x|disputed)$/i.test(text)) return { value: true };
  return /^(n|no|f|false|0(\.0+)?)$/i.test(text)
    ? { value: false }
    : { problem: 'Enter Yes or No' };
};

const fileName: Reader<string> = (path) => {
  const name = path.split(/[/\\]/).at(-1) ?? '';
  return extensionOf(name)
    ? by(FILE_NAME)(name)
    : { problem: 'Name a PDF, image, Word, Excel or text file, with its extension' };
};

/** A year alone is also a day number, one in 1905, so the earliest day lies after that. */
const dayReader =
  ({ dateFormat, today }: Setting, earliest: string, years: Years): Reader<string> =>
  (text) => {
    const day = parseTypedDate(text, dateFormat, years);
    if (!day) return { problem: `Enter a real date as ${dateFormat.toUpperCase()}` };
    if (day < earliest) return { problem: `Reads as ${day}, which is too long ago` };
    return day > today ? { problem: `Reads as ${day}, which is in the future` } : { value: day };
  };

function customerReader({ customers, chosen }: Setting): Reader<CustomerSummary> {
  const byKey = new Map<string, CustomerSummary[]>();
  for (const customer of customers) {
    const { customerNumber, shortName, name } = customer;
    for (const key of new Set([customerNumber, sortKey(shortName), sortKey(name)])) {
      byKey.set(key, [...(byKey.get(key) ?? []), customer]);
    }
  }
  return (text) => {
    const named = byKey.get(sortKey(plainNumber(text))) ?? [];
    const [value, another] = chosen && named.includes(chosen) ? [chosen] : named;
    if (!value) return { problem: `No customer has the name or number “${text}”` };
    if (chosen && value !== chosen) return { problem: `Not ${chosen.shortName}, which you chose` };
    return another ? { problem: 'Several customers have this name. Use the number' } : { value };
  };
}

/** In a file that has both orders, a date in the other one casts doubt on all that read in both. */
function refuseOtherOrder({ rows }: Table<IndexField>, dateFormat: DateFormat): void {
  const other = otherOrder(dateFormat);
  for (const { row, values } of rows) {
    const text = [values.completedOn, values.birthDate].find(
      (day) => day && readsOnlyAs(other, day),
    );
    if (!text) continue;
    throw invalidField(
      'dateFormat',
      `Row ${row} has the date ${text}, which reads only as ${other.toUpperCase()}. ` +
        'Choose that date format, or correct the date',
    );
  }
}

export function readIndex(table: Table<IndexField>, given: Setting): Entry[] {
  const dateFormat = dateOrderOf(table, ['birthDate', 'completedOn'], given.dateFormat);
  const setting = { ...given, dateFormat };
  const thisYear = Number(setting.today.slice(0, 4));
  const namesCustomers = table.fields.includes('customer');
  if (!namesCustomers && !setting.chosen) {
    throw invalidField('customerId', 'The file has no Customer column, so choose its customer');
  }
  refuseOtherOrder(table, dateFormat);
  const customer = customerReader(setting);
  const overlong = new Set(table.overlongRows);

  return table.rows.map(({ row, values }) => {
    const errors = overlong.has(row) ? [OVERLONG_ROW] : [];
    function read<T>(field: IndexField, reader: Reader<T>, isRequired = false): T | null {
      const text = values[field];
      const absent = NAMES.has(field) ? NO_NAME : NOTHING;
      const isAbsent = text === null || (!isRequired && absent.test(text));
      if (isAbsent && !isRequired) return null;
      const fault = text === null ? 'Field is required' : spreadsheetFault(text);
      const outcome = fault ? { problem: fault } : reader(text ?? '');
      if ('value' in outcome) return outcome.value;
      errors.push(`${INDEX.columns[field].title}: ${outcome.problem}`);
      return null;
    }
    return {
      row,
      errors,
      reference: read('reference', reference),
      customer: namesCustomers ? read('customer', customer, true) : (setting.chosen ?? null),
      firstName: read('firstName', by(NAME)),
      middleName: read('middleName', by(NAME)),
      lastName: read('lastName', by(NAME), true),
      ssn: read('ssn', ssn),
      birthDate: read('birthDate', dayReader(setting, '1906-01-01', birthYears(setting.today))),
      completedOn: read(
        'completedOn',
        dayReader(setting, '1970-01-01', { first: 1970, last: thisYear }),
      ),
      disputed: read('disputed', flag) ?? false,
      fileName: read('fileName', fileName),
    };
  });
}
