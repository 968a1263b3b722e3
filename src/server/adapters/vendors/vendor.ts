import type { Outcome } from '../../../contract/orders.ts';

export interface VendorOrder {
  readonly serviceName: string;
  readonly name: string;
  readonly ssn: string | null;
  readonly birthDate: string | null;
}

export interface VendorResult {
  readonly outcome: Outcome;
  readonly summary: string;
}

export interface Vendor {
  /** Null leaves the order to the firm's researchers. */
  search(order: VendorOrder): Promise<VendorResult | null>;
}
