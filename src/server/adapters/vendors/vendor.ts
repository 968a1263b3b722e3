import type * as z from 'zod';
import type { ResultEntry } from '../../../contract/fulfilment.ts';
import type { ResultKind } from '../../../contract/records.ts';

export interface VendorOrder {
  readonly serviceName: string;
  readonly resultKind: ResultKind;
  readonly name: string;
  readonly ssn: string | null;
  readonly birthDate: string | null;
}

export type VendorResult = z.input<typeof ResultEntry>;

export interface Vendor {
  /** Null leaves the order to the firm's researchers. */
  search(order: VendorOrder): Promise<VendorResult | null>;
}
