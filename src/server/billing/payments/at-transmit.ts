import { sql } from 'kysely';
import { OpenPaymentStatus } from '../../../contract/billing/invoices/invoices.ts';
import type { AmountDue } from '../../../contract/billing/payments/card-payments.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/platform/fields.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { conflict } from '../../platform/problems.ts';
import {
  issueInvoice,
  lockAccount,
  paysAtTransmit,
  REFUNDED_CENTS,
  updateCharges,
} from '../invoices/index.ts';
import { applyPayment, type PaymentRow } from './outcomes.ts';

// The card is charged first, and the payment waits on its profile until a transmit uses it. So a
// payment that is held, or a transmit that then fails, loses nothing and is not asked for twice.

/** Those that are not settled yet, and those that are approved and not used. */
const waitingPayments = prepare<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('cardPayments')
    .selectAll()
    .where('profileId', '=', profileId)
    .where((payment) =>
      payment.or([
        payment(
          'status',
          'in',
          OpenPaymentStatus.options.map((status) => sql.lit(status)),
        ),
        sql<boolean>`(status = 'Approved' and invoice_id is null and ${REFUNDED_CENTS} = 0)`,
      ]),
    )
    .orderBy('id'),
);

const isApproved = ({ status }: PaymentRow): boolean => status === 'Approved';

/** Without a gateway nobody can pay by card, so everybody is invoiced. */
export async function amountDue(
  ctx: Context,
  { id: profileId, customerId }: ProfileRef,
  quoted: number,
): Promise<AmountDue> {
  const mustPay = ctx.adapters.cards !== null && (await paysAtTransmit(ctx.db, customerId));
  const payments = await waitingPayments(ctx.db, profileId);
  const open = payments.find((payment) => !isApproved(payment));
  const paid = payments
    .filter(isApproved)
    .reduce((cents, { amountCents }) => cents + amountCents, 0);
  return {
    due: mustPay ? toDollars(Math.max(toCents(quoted) - paid, 0)) : 0,
    paid: toDollars(paid),
    openPayment: open ? OpenPaymentStatus.parse(open.status) : null,
  };
}

export async function requirePaid(
  ctx: Context,
  profile: ProfileRef,
  quoted: number,
): Promise<AmountDue> {
  const owed = await amountDue(ctx, profile, quoted);
  if (owed.openPayment)
    throw conflict('A card payment for this profile is not settled yet', 'PaymentOpen');
  if (owed.due === 0) return owed;
  const message = `Pay ${formatMoney(owed.due)} by card first, on the profile's own page`;
  throw conflict(message, 'PaymentRequired');
}

/** A draft that is deleted or canceled is never transmitted, so its card would be charged for nothing. */
export async function requireNoPayment(ctx: Context, profile: ProfileRef): Promise<void> {
  const { openPayment, paid } = await amountDue(ctx, profile, 0);
  if (openPayment)
    throw conflict('A card payment for this profile is not settled yet', 'PaymentOpen');
  if (paid === 0) return;
  const message = `${formatMoney(paid)} has been paid by card for this profile. Transmit it, or have the payment refunded first`;
  throw conflict(message, 'PaymentUnused');
}

/** Refuses a transmit that is not paid for, and invoices one that is. */
export async function invoiceAtTransmit(
  ctx: Context,
  profile: ProfileRef,
  quoted: number,
): Promise<void> {
  if ((await requirePaid(ctx, profile, quoted)).paid === 0) return;
  const { id: profileId, customerId } = profile;
  await lockAccount(ctx.db, customerId);
  // Again, now that no refund can be entered meanwhile.
  await requirePaid(ctx, profile, quoted);
  await updateCharges(ctx, { customerId, profileId });
  const invoice = await issueInvoice(ctx, customerId, { profileId });
  if (!invoice) return;
  for (const payment of (await waitingPayments(ctx.db, profileId)).filter(isApproved)) {
    await ctx.db
      .updateTable('cardPayments')
      .set({ invoiceId: invoice.id })
      .where('id', '=', payment.id)
      .execute();
    await applyPayment(ctx, payment, invoice.id);
  }
}
