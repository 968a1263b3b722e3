import { sql } from 'kysely';
import type { RecordedKind } from '../../../contract/billing.ts';
import { dayOf } from '../../../contract/dates.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/fields.ts';
import { OpenPaymentStatus, type TransactionKind } from '../../../contract/invoices.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireFirm } from '../firm/index.ts';
import { lockAccount } from './terms.ts';

/** In cents: the most that can still be paid, credited and refunded. */
interface Sums {
  readonly customerId: number;
  readonly invoiceNumber: number;
  readonly balance: number;
  readonly creditable: number;
  readonly refundable: number;
}

export async function sumsOf(db: Db, invoiceId: number): Promise<Sums> {
  const row = await db
    .selectFrom('invoices')
    .select(['customerId', 'invoiceNumber', 'totalCents', 'transactionsCents'])
    .select(
      sql<number>`(select coalesce(sum(amount_cents), 0)::bigint from invoice_transactions
        where invoice_id = invoices.id and kind = 'Credit')`.as('credited'),
    )
    .where('id', '=', invoiceId)
    .executeTakeFirst();
  const { totalCents, transactionsCents, credited, ...invoice } = found(row, 'Invoice');
  return {
    ...invoice,
    balance: totalCents - transactionsCents,
    creditable: totalCents - credited,
    refundable: transactionsCents - credited,
  };
}

/** Takes the customer's account, and gives the invoice's sums as they stand under that lock. */
export async function requireInvoiceToChange(db: Db, invoiceId: number): Promise<Sums> {
  await lockAccount(db, (await sumsOf(db, invoiceId)).customerId);
  return sumsOf(db, invoiceId);
}

export async function findOpenPayment(
  db: Db,
  of: { invoiceId: number } | { profileId: number },
): Promise<OpenPaymentStatus | null> {
  const open = await db
    .selectFrom('cardPayments')
    .select('status')
    .where((payment) => payment.and(of))
    .where('status', 'in', OpenPaymentStatus.options)
    .executeTakeFirst();
  return open ? OpenPaymentStatus.parse(open.status) : null;
}

interface NewTransaction {
  readonly customerId: number;
  readonly invoiceId: number;
  readonly kind: TransactionKind;
  readonly amountCents: number;
  readonly note: string | null;
  /** Today by default. */
  readonly madeOn?: string;
  readonly cardPaymentId?: number;
}

/** The only way in which a balance changes. The caller holds the account. */
export async function addTransaction(ctx: Context, entry: NewTransaction): Promise<void> {
  const { db, now } = ctx;
  const { customerId, invoiceId, kind, amountCents } = entry;
  const madeOn = entry.madeOn ?? dayOf(now, (await requireCustomer(db, customerId)).timeZone);
  await db
    .insertInto('invoiceTransactions')
    .values({ ...entry, madeOn, recordedBy: ctx.actor?.id, recordedAt: now })
    .execute();
  await db
    .updateTable('invoices')
    .set((invoice) => ({ transactionsCents: invoice('transactionsCents', '+', amountCents) }))
    .where('id', '=', invoiceId)
    .execute();
  const details = { invoiceId, kind, amountCents };
  await ctx.audit('invoice.transaction-recorded', { customerId, details });
}

interface Recorded {
  readonly kind: RecordedKind;
  readonly amount: number;
  readonly madeOn: string;
  readonly note: string | null;
}

export async function recordByHand(
  ctx: Context,
  invoiceId: number,
  { amount, ...entry }: Recorded,
): Promise<void> {
  const { db, now } = ctx;
  const { customerId, balance, creditable, refundable } = await requireInvoiceToChange(
    db,
    invoiceId,
  );
  const places = [await requireFirm(db), await requireCustomer(db, customerId)];
  if (places.every(({ timeZone }) => entry.madeOn > dayOf(now, timeZone)))
    throw invalidField('madeOn', 'The date cannot be in the future');
  const isPayment = entry.kind === 'Check' || entry.kind === 'Transfer';
  if (isPayment && (await findOpenPayment(db, { invoiceId })))
    throw conflict('A card payment of this invoice is not settled yet', 'PaymentOpen');
  if (!isPayment && !entry.note) throw invalidField('note', 'Give the reason');

  const [most, verb] = isPayment
    ? [Math.max(balance, 0), 'paid']
    : entry.kind === 'Credit'
      ? [creditable, 'credited']
      : [refundable, 'refunded'];
  const cents = toCents(amount);
  if (cents > most)
    throw invalidField('amount', `At most ${formatMoney(toDollars(most))} can be ${verb}`);
  const amountCents = entry.kind === 'Refund' ? -cents : cents;
  await addTransaction(ctx, { ...entry, customerId, invoiceId, amountCents });
}
