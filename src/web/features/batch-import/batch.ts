import type { CustomerSummary } from '../../../contract/customers.ts';
import type { Response } from '../../../contract/endpoint.ts';
import type { CheckedRow, ImportRow, validateImport } from '../../../contract/profiles/import.ts';

/** What every profile of the batch gets. */
export interface BatchOptions {
  readonly serviceNumbers: string[];
  readonly outsideReference: string;
}

/** A file that has been read, on its way to being imported. It lives only in this page. */
export interface Batch extends Response<typeof validateImport> {
  readonly customer: CustomerSummary;
  readonly fileName: string;
  readonly options: BatchOptions;
}

export const hasErrors = ({ errors }: CheckedRow): boolean => errors.length > 0;

export const rowsToSend = (rows: readonly CheckedRow[]): ImportRow[] =>
  rows.map(({ row, values }) => ({ row, values }));

let kept: Batch | null = null;

/** In memory only, since it holds SSNs. It lets corrections survive the error page. */
export function keepBatch(batch: Batch | null): void {
  kept = batch;
}

export const keptBatch = (): Batch | null => kept;
