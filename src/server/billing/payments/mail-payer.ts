import type { Selectable } from 'kysely';
import { formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney, toDollars } from '../../../contract/platform/fields.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { findUser } from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import type { CardPayments, CardRefunds } from '../../platform/db/schema.gen.ts';

const money = (cents: number): string => formatMoney(toDollars(cents));

interface Facts extends Selectable<CardPayments> {
  readonly customerName: string;
  /** What was paid for. */
  readonly what: string;
  readonly day: string;
}

async function send(
  ctx: Context,
  paymentId: number,
  compose: (facts: Facts) => { subject: string; paragraphs: string[] },
): Promise<void> {
  const payment = await ctx.db
    .selectFrom('cardPayments')
    .leftJoin('invoices', 'invoices.id', 'cardPayments.invoiceId')
    .leftJoin('profiles', 'profiles.id', 'cardPayments.profileId')
    .selectAll('cardPayments')
    .select(['invoiceNumber', 'profileNumber'])
    .where('cardPayments.id', '=', paymentId)
    .executeTakeFirstOrThrow();
  const { invoiceId, profileId } = payment;
  const payer = await ctx.unconfined(({ db }) => findUser(db, payment.paidBy));
  if (!payer || payer.serviceKind) return;
  const customer = await requireCustomer(ctx.db, payment.customerId);
  const what = invoiceId
    ? `invoice ${payment.invoiceNumber}`
    : `profile ${payment.profileNumber ?? 'since deleted'}`;
  const day = formatDate(payment.startedAt, customer);
  const { subject, paragraphs } = compose({ ...payment, customerName: customer.name, what, day });
  const path = invoiceId ? `/invoices/${invoiceId}` : `/profiles/${profileId ?? ''}`;
  await sendLetter(ctx, await requireBrand(ctx.db, { id: customer.brandId }), {
    subject,
    paragraphs: [...paragraphs, ...(ctx.isDemo ? ['This is a sample. No card was charged.'] : [])],
    to: payer.email,
    link: { label: invoiceId ? 'View the invoice' : 'View the profile', path },
  });
}

/** The receipt, or word that a payment has failed after the payer left the screen. */
export const mailPayer = (ctx: Context, paymentId: number): Promise<void> =>
  send(ctx, paymentId, ({ status, amountCents, feeCents, what, day, ...payment }) => {
    const total = money(amountCents + feeCents);
    if (status !== 'Approved') {
      const fate = status === 'Voided' ? 'was approved, but in the end not taken' : 'was not taken';
      return {
        subject: `Your card payment for ${what} did not go through`,
        paragraphs: [`Your payment of ${total} on ${day} ${fate}. You can try again.`],
      };
    }
    return {
      subject: `Receipt for ${what}`,
      paragraphs: [
        `Thank you. We have received your card payment of ${day} for ${payment.customerName}.`,
        `For ${what}: ${money(amountCents)}`,
        `Card fee: ${money(feeCents)}`,
        `Charged to ${payment.card ?? 'your card'}: ${total}`,
        `Reference: ${payment.reference}`,
        ...(payment.invoiceId
          ? []
          : ['If the profile is still a draft, it can now be transmitted.']),
      ],
    };
  });

export const mailRefund = (
  ctx: Context,
  { cardPaymentId, amountCents, feeCents, note, reference }: Selectable<CardRefunds>,
): Promise<void> =>
  send(ctx, cardPaymentId, ({ what, day, card }) => ({
    subject: `Refund for ${what}`,
    paragraphs: [
      `We have refunded ${money(amountCents)} of your card payment of ${day}. It can take some days to show on your statement.`,
      `Reason: ${note}`,
      `Card fee returned: ${money(feeCents)}`,
      `Sent back to ${card ?? 'your card'}: ${money(amountCents + feeCents)}`,
      `Reference: ${reference}`,
    ],
  }));
