import type * as z from 'zod';
import type { IncomingHttpHeaders } from 'node:http';
import { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { VendorEnding } from '../../../contract/catalog/vendors/vendors.ts';
import { NewEntry } from '../../../contract/orders/checks/entry.ts';
import { PersonName } from '../../../contract/profiles/profiles/names.ts';
import { SupplierLead } from '../../../contract/screening/work-queue/work-queue.ts';
import type { Counterpart } from '../../catalog/vendors/index.ts';
import type { OrderRow } from '../../orders/orders/index.ts';
import type { Environment } from '../../platform/context.ts';
import type { OrderService } from '../work-queue/index.ts';

// What every supplier module is. A module only talks to its service: it reads and writes no table.

/** Whom an order is about. An identifier is null unless the module `needs` it. */
export interface Sought {
  /** The other name that the order searches, or else the subject's own. */
  readonly name: PersonName;
  readonly isBusiness: boolean;
  readonly ssn: string | null;
  readonly birthDate: string | null;
  readonly fields: Partial<Record<string, string>>;
  readonly customerName: string;
  readonly purpose: PermissiblePurpose;
}

export interface Search {
  readonly order: OrderRow;
  readonly service: OrderService;
  /** Null for a module that has no `needs`. */
  readonly sought: Sought | null;
}

/** One call's view of an attempt. */
export interface Call extends Search {
  readonly account: Counterpart;
  /** Names this attempt among those of all installations. */
  readonly key: string;
  /** After this day, the next supplier takes over. */
  readonly dueOn: string;
  /** What an earlier reply gave. */
  readonly reference: string | null;
  readonly hasLeads: boolean;
  readonly outside: Pick<Environment, 'adapters' | 'settings' | 'clock' | 'publicUrl'>;
}

export type Reply = {
  readonly reference?: string;
  /** What the supplier said that this call costs. Without any, the route's cost counts. */
  readonly costCents?: number;
  readonly leads?: readonly SupplierLead[];
  /** For the researcher who gets the order next. */
  readonly note?: string;
} & (
  | /** It has the order, and the result comes later. */ { readonly is: 'Accepted' }
    /** `submit` is to be called again, as for a further page. */
  | { readonly is: 'Unfinished' }
  /** It did not act on the call, which can be repeated. */
  | { readonly is: 'Busy'; readonly retryAfter?: string }
  /** It may have acted on the call. */
  | { readonly is: 'Lost' }
  /** Any `leads` are kept only if the entry is unsound. */
  | { readonly is: 'Answered'; readonly entry: z.input<typeof NewEntry> }
  | { readonly is: Extract<VendorEnding, 'Assisted' | 'Failed' | 'Refused' | 'Forbidden'> }
);

export interface Supplier {
  /** The identifiers that are sent with the name. Without this, a call says nothing of the subject. */
  readonly needs?: readonly ('ssn' | 'birthDate')[];
  /** Each `submit` may be charged for, so one whose answer is lost is never repeated. */
  readonly isPaidByCall?: true;
  /** It can be given an order that it has had before. */
  readonly takesRepeats?: true;
  /** Why it cannot take this order of a service that it supplies, or null. */
  declines?(search: Search): string | null;
  submit(call: Call): Promise<Reply>;
  /** Asks how the order stands, at no charge. Without a reference, it looks for the key. */
  poll?(call: Call): Promise<Reply>;
  /** Reads a webhook, and gives the reference to poll. It throws for one that is not the supplier's. */
  callback?(account: Counterpart, headers: IncomingHttpHeaders, bytes: Buffer): string | null;
  cancel?(call: Call): Promise<void>;
}
