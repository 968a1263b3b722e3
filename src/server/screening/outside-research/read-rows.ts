import { Disposition, DISPOSITION_NAMES } from '../../../contract/orders/orders/records.ts';
import { DateFormat, parseTypedDate } from '../../../contract/platform/dates.ts';
import {
  CAUTIONS,
  delayAssignedOrder,
  HandBack,
  ResearchResult,
  usualKindOf,
} from '../../../contract/screening/outside-research/research.ts';
import { lettersIn } from '../../platform/fold.ts';
import { checked, Refusal } from '../../platform/problems.ts';
import type { Table } from '../../platform/spreadsheets/index.ts';
import { type Answer, requireSoundAnswer } from './answer.ts';
import type { Assigned } from './assigned.ts';
import { type Field, LAYOUT, LEVELS } from './work-list.ts';

// Reads the rows of a filled work list as answers. Whatever is in doubt is refused, never guessed.

export type Row = Table<Field>['rows'][number];

export class BadRow extends Error {
  readonly row: number;

  constructor({ row }: Row, message: string) {
    super(message);
    this.row = row;
  }
}

function refuse(row: Row, message: string): never {
  throw new BadRow(row, message);
}

const titleOf = (field: Field): string => LAYOUT.columns[field].title;

/** Only case, spacing and a final period are ignored, because “clear?” does not mean clear. */
const wordOf = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(/['’]|\.$/g, '')
    .replaceAll(/[\s_-]+/g, ' ')
    .trim();

function meanings<Meaning extends string>(
  words: Partial<Record<Meaning, string>>,
): Map<string, Meaning> {
  return new Map(
    (Object.entries(words) as [Meaning, string][]).flatMap(([meaning, listed]) =>
      listed.split(',').map((word) => [wordOf(word), meaning] as const),
    ),
  );
}

const named = <Word extends string>(options: readonly Word[]): [string, Word][] =>
  options.map((word) => [wordOf(word), word]);

const RESULTS = meanings({
  Clear: 'no record, no records, no record found, no records found, nrf, clear, no hit, no hits',
  Finding: 'record found, records found, record, hit',
  SourceSlow: 'delayed, delay',
  SourceClosed: 'court closed',
  HandBack: 'cannot do, can not do, cant do',
});
export type Result = NonNullable<ReturnType<typeof RESULTS.get>>;

const DISPOSITIONS = new Map([
  ...named(Disposition.options),
  ...meanings(DISPOSITION_NAMES),
  ...meanings<Disposition>({ Convicted: 'guilty', Acquitted: 'not guilty' }),
]);
const LEVEL_WORDS = new Map(named(LEVELS));
const KINDS = new Map(named(['Criminal', 'Civil', 'Bankruptcy']));
const YES_OR_NO = meanings({ Yes: 'yes, y, x, true', No: 'no, n, false' });

function choiceIn<Meaning>(
  row: Row,
  field: Field,
  known: ReadonlyMap<string, Meaning>,
  advice: string,
): Meaning | undefined {
  const text = row.values[field];
  if (text === null) return undefined;
  return (
    known.get(wordOf(text)) ??
    refuse(row, `${titleOf(field)} “${text}” is not understood. Write ${advice}`)
  );
}

const CASE_FIELDS = [
  'caseNumber',
  'filedOn',
  'nameOnRecord',
  'birthDateOnRecord',
  'chapter',
] as const;
const CHARGE_FIELDS = [
  'description',
  'level',
  'disposition',
  'disposedOn',
  'sentence',
  'releasedOn',
] as const;

/** Null for a row that has not been filled in. */
export function resultIn(row: Row): Result | null {
  const result = choiceIn(
    row,
    'result',
    RESULTS,
    'No record, Record found, Delayed, Court closed or Cannot do',
  );
  const isFilled = (field: Field): boolean => row.values[field] !== null;
  const ofCase = [...CASE_FIELDS, ...CHARGE_FIELDS].find(isFilled);
  const stray = ofCase ?? (['note', 'expectedOn'] as const).find(isFilled);
  if (!result)
    return stray ? refuse(row, `${titleOf(stray)} is filled in, but Result is empty`) : null;
  if (ofCase && result !== 'Finding')
    refuse(row, `${titleOf(ofCase)} is filled in, but Result says “${row.values.result}”`);
  return result;
}

export interface Dates {
  readonly dateFormat: DateFormat;
  readonly now: string;
}

/** A two-digit year is read as the latest one that the column can mean. */
function dayIn(row: Row, field: Field, { dateFormat, now }: Dates): string | null {
  const text = row.values[field];
  const last = Number(now.slice(0, 4)) + Number(field === 'expectedOn');
  return (
    text &&
    (parseTypedDate(text, dateFormat, { first: last - 99, last }) ??
      refuse(
        row,
        `${titleOf(field)} “${text}” is not a date. Write it as ${dateFormat.toUpperCase()}`,
      ))
  );
}

/** A column that was sorted by itself would otherwise give one person's result to another. */
export function requireSameOrder(row: Row, order: Assigned, dates: Dates): void {
  const { name, place, search } = row.values;
  const birthDate = dayIn(row, 'birthDate', dates);
  const isOneOf = (text: string | null, ...known: (string | null)[]): boolean =>
    known.some((one) => lettersIn(one ?? '') === lettersIn(text ?? ''));
  const differences: [Field, unknown][] = [
    ['name', !isOneOf(name, order.name, order.searchedName)],
    ['birthDate', birthDate && birthDate !== order.birthDate],
    ['place', place && !isOneOf(place, order.place)],
    ['search', search && !isOneOf(search, order.serviceName)],
  ];
  const [field] = differences.find(([, differs]) => differs) ?? [];
  if (field)
    refuse(
      row,
      `${titleOf(field)} “${row.values[field] ?? ''}” is not that of order ${order.orderNumber}. If a column was sorted by itself, download the list again`,
    );
}

/** The one value that some rows give in a column. A row may leave it to the others. */
function shared<Value>(
  rows: readonly Row[],
  field: Field,
  read: (row: Row) => Value | null | undefined,
): Value | null {
  let agreed: Value | null = null;
  for (const row of rows) {
    const value = read(row) ?? null;
    if (value !== null && agreed !== null && value !== agreed)
      refuse(row, `${titleOf(field)} differs from an earlier row of this order`);
    agreed ??= value;
  }
  return agreed;
}

/** One court's case number is one case, wherever its rows stand. */
function casesAmong(rows: readonly Row[]): Row[][] {
  const cases = new Map<string, Row[]>();
  for (const row of rows) {
    const { court, caseNumber } = row.values;
    const lacking = court ? !caseNumber && 'caseNumber' : 'court';
    if (lacking) refuse(row, `${titleOf(lacking)} is needed on each row of a record`);
    const key = [court, caseNumber].map((text) => lettersIn(text ?? '')).join();
    cases.set(key, [...(cases.get(key) ?? []), row]);
  }
  return [...cases.values()];
}

function recordIn(rows: readonly Row[], order: Assigned, dates: Dates): object {
  const text = (field: Field): string | null => shared(rows, field, ({ values }) => values[field]);
  const day = (field: Field): string | null =>
    shared(rows, field, (row) => dayIn(row, field, dates));
  const kind = shared(rows, 'kind', (row) =>
    choiceIn(row, 'kind', KINDS, 'Criminal, Civil or Bankruptcy'),
  );
  return {
    kind: kind ?? usualKindOf(order),
    court: rows[0]?.values.court,
    caseNumber: rows[0]?.values.caseNumber,
    chapter: text('chapter') ?? undefined,
    filedOn: day('filedOn'),
    nameOnRecord: text('nameOnRecord'),
    birthDateOnRecord: day('birthDateOnRecord'),
    isJuvenile:
      shared(rows, 'isJuvenile', (row) => choiceIn(row, 'isJuvenile', YES_OR_NO, 'Yes or No')) ===
      'Yes',
    charges: rows.map((row) => ({
      description: row.values.description,
      level: choiceIn(row, 'level', LEVEL_WORDS, LEVELS.join(', ')) ?? 'None',
      disposition: choiceIn(
        row,
        'disposition',
        DISPOSITIONS,
        'one of the words on the second sheet',
      ),
      disposedOn: dayIn(row, 'disposedOn', dates),
      releasedOn: dayIn(row, 'releasedOn', dates),
      sentence: row.values.sentence,
    })),
  };
}

/** Turns a refusal's path, such as `records.1.charges.0.level`, back into a row and a column. */
function atItsRow({ errors }: Refusal, first: Row, cases: readonly Row[][]): BadRow {
  const [path = '', [message = ''] = []] = Object.entries(errors)[0] ?? [];
  const [, record, charge = 0] = /^records\.(\d+)(?:\.charges\.(\d+))?/.exec(path) ?? [];
  const last =
    path
      .replace('yearsSearched', 'years')
      .replace(/reason|researcherNote/, 'note')
      .split('.')
      .at(-1) ?? '';
  const column = last in LAYOUT.columns ? `${titleOf(last as Field)}: ` : '';
  return new BadRow(cases[Number(record)]?.[Number(charge)] ?? first, column + message);
}

/** The answer that an order's filled rows give together. */
export function answerIn(rows: readonly [Row, ...Row[]], order: Assigned, dates: Dates): Answer {
  const [first] = rows;
  const result = shared(rows, 'result', resultIn);
  const note = [...new Set(rows.flatMap(({ values }) => values.note ?? []))].join('\n') || null;
  const cases = result === 'Finding' ? casesAmong(rows) : [];
  function read(): Answer {
    if (result === 'SourceSlow' || result === 'SourceClosed') {
      const expectedOn = shared(rows, 'expectedOn', (row) => dayIn(row, 'expectedOn', dates));
      return {
        is: 'Delay',
        ...checked(delayAssignedOrder.body, { delayReason: result, expectedOn }),
      };
    }
    if (order.caution) refuse(first, `${CAUTIONS[order.caution]}, and leave its Result empty here`);
    if (result === 'HandBack') return { is: 'HandBack', ...checked(HandBack, { reason: note }) };
    const years = shared(rows, 'years', ({ values }) => values.years);
    const courts = new Set(rows.map(({ values }) => values.court));
    return {
      is: 'Result',
      result: checked(ResearchResult, {
        outcome: result,
        details: {
          court: courts.size === 1 ? first.values.court : null,
          yearsSearched:
            years === null
              ? order.years
              : Number(/^(\d+)([.,]0+)?( ?y(ea)?rs?)?$/i.exec(years)?.[1]),
        },
        records: cases.map((ofCase) => recordIn(ofCase, order, dates)),
        researcherNote: note,
      }),
    };
  }
  try {
    const answer = read();
    requireSoundAnswer(dates.now, order, answer);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? atItsRow(error, first, cases) : error;
  }
}
