import type { BillingTerms } from '../../../contract/billing/invoices/billing.ts';
import { formatPostalAddress } from '../../../contract/platform/postal.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { named } from '../../platform/db/prepared.ts';
import { share } from '../../platform/db/remembered.ts';
import { rowsOf, statement, writeAhead } from '../../platform/db/session.ts';
import { found } from '../../platform/problems.ts';

const BILLING_LOCK = 7070;

const LOCK = named('select pg_advisory_xact_lock($1::int, $2::int)');

/**
 * Every change to a customer's charges, invoices or payments starts here, so such changes take
 * turns. Where a profile's row is needed too, take that first.
 */
export async function lockAccount(db: Db, customerId: number): Promise<void> {
  await writeAhead(db, statement(LOCK, [BILLING_LOCK, customerId]));
}

const TRY_SHARE =
  named(`select customer_id, pg_try_advisory_xact_lock_shared($1::int, customer_id) as is_held
  from profiles where id = $2`);

/**
 * Keeps a profile's account from whoever would lock it, but not from those who charge other profiles. It gives
 * the customer, or nothing if the account is locked. It never waits.
 */
export async function tryShareAccount(db: Db, profileId: number): Promise<number | undefined> {
  const values = [BILLING_LOCK, profileId];
  const [row] = await rowsOf<{ customerId: number; isHeld: boolean }>(db, TRY_SHARE, values);
  return row?.isHeld ? row.customerId : undefined;
}

const termRows = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('customerSettings')
    .select(['billingCycle', 'paymentDays', 'paysAtTransmit'])
    .where('customerId', '=', customerId),
);

export async function requireTerms(db: Db, customerId: number): Promise<BillingTerms> {
  const [terms] = await termRows(db, customerId);
  return found(terms, 'Customer');
}

/**
 * The invitations of a customer that pays at transmit end in Draft, since nobody is there to give
 * a card.
 */
export const paysAtTransmit = async (db: Db, customerId: number): Promise<boolean> =>
  (await requireTerms(db, customerId)).paysAtTransmit;

export async function paymentInstructions(db: Db): Promise<string> {
  const settings = await db.selectFrom('billingSettings').selectAll().executeTakeFirstOrThrow();
  if (settings.paymentInstructions) return settings.paymentInstructions;
  const firm = await requireFirm(db);
  const [name, address] = [firm.name ?? 'us', formatPostalAddress(firm)];
  return address
    ? `Send a check, marked with the invoice number, to ${name}, ${address}.`
    : `Contact ${name} to pay by check or bank transfer.`;
}
