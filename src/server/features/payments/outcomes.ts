import type { Selectable } from 'kysely';
import { OpenPaymentStatus } from '../../../contract/invoices.ts';
import type { CardOutcome } from '../../adapters/cards/gateway.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { CardPayments } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import { addTransaction, lockAccount } from '../invoices/index.ts';
import { mailPayer } from './mail-payer.ts';

export type PaymentRow = Selectable<CardPayments>;

export const isOpen = ({ status }: PaymentRow): boolean =>
  OpenPaymentStatus.safeParse(status).success;

export async function requirePayment(db: Db, id: number): Promise<PaymentRow> {
  const payment = db.selectFrom('cardPayments').selectAll().where('id', '=', id);
  return found(await payment.executeTakeFirst(), 'Payment');
}

export async function applyPayment(
  ctx: Context,
  { id, customerId, amountCents, card, reference }: PaymentRow,
  invoiceId: number,
): Promise<void> {
  const note = [card, `reference ${reference}`].filter(Boolean).join(', ');
  const entry = { customerId, invoiceId, amountCents, note, cardPaymentId: id };
  await addTransaction(ctx, { ...entry, kind: 'Card' });
}

/** A payment is settled once: whoever comes second, call, job or person, changes nothing. */
export async function recordOutcome(
  ctx: Context,
  { id, customerId }: Pick<PaymentRow, 'id' | 'customerId'>,
  outcome: CardOutcome,
): Promise<PaymentRow> {
  await lockAccount(ctx.db, customerId);
  const earlier = await requirePayment(ctx.db, id);
  if (!isOpen(earlier)) return earlier;
  const payment = await ctx.db
    .updateTable('cardPayments')
    .set(outcome)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (payment.status === earlier.status) return payment;

  const action = `payment.${payment.status.toLowerCase()}`;
  await ctx.audit(action, { customerId, details: { paymentId: id } });
  const isApproved = payment.status === 'Approved';
  if (isApproved && payment.invoiceId) await applyPayment(ctx, payment, payment.invoiceId);
  // A payer who is still waiting at the screen sees a failure there.
  const isWaiting = earlier.status === 'Started' && ctx.actor?.id === payment.paidBy;
  if (isApproved || (!isOpen(payment) && !isWaiting)) await mailPayer(ctx, id);
  return payment;
}
