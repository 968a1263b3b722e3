import type { Request } from '../../../contract/endpoint.ts';
import type { enterResult, WorkOrder } from '../../../contract/fulfilment.ts';

/** A row's `key` is for React alone. Nothing that the gate decides on has a default. */
export const newCharge = (): Record<
  'key' | 'description' | 'level' | 'disposition' | 'disposedOn' | 'sentence',
  string
> => ({
  key: crypto.randomUUID(),
  description: '',
  level: '',
  disposition: '',
  disposedOn: '',
  sentence: '',
});

export const newItem = (): Record<'key' | 'label' | 'stated' | 'reported', string> => ({
  key: crypto.randomUUID(),
  label: '',
  stated: '',
  reported: '',
});

type RecordValues = Record<
  'key' | 'kind' | 'court' | 'caseNumber' | 'filedOn' | 'nameOnRecord' | 'birthDateOnRecord',
  string
> & {
  matchedOn: string[];
  charges: ReturnType<typeof newCharge>[];
};

export const newRecord = (): RecordValues => ({
  key: crypto.randomUUID(),
  kind: '',
  court: '',
  caseNumber: '',
  filedOn: '',
  nameOnRecord: '',
  birthDateOnRecord: '',
  matchedOn: [],
  charges: [newCharge()],
});

export type EntryValues = Record<'outcome' | 'summary' | 'researcherNote', string> & {
  items: ReturnType<typeof newItem>[];
  records: RecordValues[];
};

/** Empty, or what was entered before a reviewer sent it back. */
export function startingValues({ entry, researcherNote }: WorkOrder): EntryValues {
  const records = (entry?.records ?? []).map((record) => ({
    ...newRecord(),
    ...record,
    birthDateOnRecord: record.birthDateOnRecord ?? '',
    charges: record.charges.map((charge) => ({
      ...newCharge(),
      ...charge,
      disposedOn: charge.disposedOn ?? '',
      sentence: charge.sentence ?? '',
    })),
  }));
  return {
    outcome: entry?.outcome ?? '',
    summary: '',
    researcherNote: researcherNote ?? '',
    items: [],
    records,
  };
}

type Body = Request<typeof enterResult>['body'];

/** Records stay in the form while another outcome is chosen, but are not sent. The schema checks the rest. */
export const toEntry = (values: EntryValues): Body =>
  ({ ...values, records: values.outcome === 'Finding' ? values.records : [] }) as Body;
