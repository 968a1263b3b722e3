import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { CheckRequest } from '../../../../contract/orders/checks/check.ts';
import { Outcome } from '../../../../contract/orders/orders/outcome.ts';
import { FurtherIdentifier } from '../../../../contract/orders/orders/records.ts';
import type { Request } from '../../../../contract/platform/endpoint.ts';
import type { FieldErrors } from '../../../../contract/platform/errors.ts';
import {
  EnteredRecord,
  type enterResult,
  type WorkOrder,
} from '../../../../contract/screening/work-queue/work-queue.ts';
import { type ChargeValues, chargeValues } from '../../../orders/orders/charge-fields.tsx';

// A row's `key` is for React alone. No outcome, birth date, level or disposition has a default.

export const newItem = (): Record<'key' | 'label' | 'stated' | 'reported', string> => ({
  key: crypto.randomUUID(),
  label: '',
  stated: '',
  reported: '',
});

export type RecordValues = Record<
  | 'key'
  | 'kind'
  | 'court'
  | 'courtState'
  | 'chapter'
  | 'courtCounty'
  | 'caseNumber'
  | 'filedOn'
  | 'nameOnRecord'
  | 'birthDateOnRecord',
  string
> & {
  matchedOn: string[];
  isJuvenile: boolean;
  /** An empty birth date stands for the subject's, which the form may not show. */
  birthDateMatches: boolean;
  charges: ChargeValues[];
};

export const newRecord = (known: Partial<RecordValues> = {}): RecordValues => ({
  key: crypto.randomUUID(),
  kind: '',
  court: '',
  courtState: '',
  chapter: '',
  courtCounty: '',
  caseNumber: '',
  filedOn: '',
  nameOnRecord: '',
  birthDateOnRecord: '',
  matchedOn: [],
  isJuvenile: false,
  birthDateMatches: false,
  charges: [chargeValues()],
  ...known,
});

export type EntryValues = Record<
  'outcome' | 'corroboration' | 'summary' | 'researcherNote' | 'reason',
  string
> & {
  items: ReturnType<typeof newItem>[];
  records: RecordValues[];
  /** Shaped by the form of the order's kind. */
  details: object;
};

export const recordValues = (record: EnteredRecord): RecordValues => ({
  ...newRecord(),
  ...record,
  birthDateOnRecord: record.birthDateOnRecord ?? '',
  courtState: record.courtState ?? '',
  chapter: record.chapter ?? '',
  courtCounty: record.courtCounty ?? '',
  charges: record.charges.map((charge) => chargeValues(charge)),
});

/** Empty, or what was entered before a reviewer sent it back or it is amended. */
export function commonValues(
  { entry, researcherNote }: Pick<WorkOrder, 'entry' | 'researcherNote'>,
  keepsBirthDates: boolean,
): EntryValues {
  const records = (entry?.records ?? []).map((record) =>
    recordValues({ ...record, birthDateMatches: keepsBirthDates && record.birthDateMatches }),
  );
  return {
    outcome: entry?.outcome ?? '',
    summary: entry?.summary ?? '',
    reason: '',
    corroboration: '',
    researcherNote: researcherNote ?? '',
    items: (entry?.items ?? []).map((item) => ({
      ...newItem(),
      ...item,
      stated: item.stated ?? '',
    })),
    records,
    details: {},
  };
}

export type EntryBody = Request<typeof enterResult>['body'];

export interface FormProps {
  readonly form: UseFormReturnType<EntryValues>;
  readonly order: WorkOrder;
}

/** As much of an order as the fields of a search need, which an outside researcher has too. */
export interface SearchProps {
  readonly form: UseFormReturnType<EntryValues>;
  readonly order: Pick<WorkOrder, 'kind' | 'resultKind' | 'leads' | 'fields' | 'subjectName'>;
  /** For an outside researcher, who has fewer choices and leaves categories to the firm. */
  readonly only?: {
    readonly outcomes: readonly Outcome[];
    readonly identifiers: readonly FurtherIdentifier[];
  };
}

/** The researcher's form for one kind of check. */
export interface CheckForm {
  readonly Fields: (props: FormProps) => ReactNode;
  /** The values that differ from `commonValues`. */
  readonly start?: (order: WorkOrder, keepsBirthDates: boolean) => Partial<EntryValues>;
  /** The schema checks what this gives, so it needs only to choose and convert. */
  readonly toEntry: (values: EntryValues) => object;
  /** What is wrong with values that would still make a valid entry. */
  readonly problems?: (values: EntryValues) => FieldErrors;
}

/** The order's values by name. */
export const askedIn = ({ fields }: Pick<WorkOrder, 'fields'>): Partial<Record<string, string>> =>
  Object.fromEntries(fields.map(({ name, value }) => [name, value]));

export const searchedName = (order: SearchProps['order']): string =>
  askedIn(order)['other-name'] ?? order.subjectName;

/** What the order asked for, as far as the browser is told. */
export const requestOf = (order: WorkOrder): CheckRequest => ({
  fields: askedIn(order),
  name: searchedName(order),
  birthDate: null,
  today: new Date().toISOString().slice(0, 10),
});

/** Text that is no number stays as it is, for the schema to refuse. */
export const readNumber = (text: string): number | string =>
  /^\d+$/.test(text.trim()) ? Number(text) : text;
