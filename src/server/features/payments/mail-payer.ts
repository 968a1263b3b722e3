import { formatDate } from '../../../contract/dates.ts';
import { formatMoney, toDollars } from '../../../contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { findUser } from '../users/index.ts';

const money = (cents: number): string => formatMoney(toDollars(cents));

/** The receipt, or word that a payment which was left open has failed. */
export async function mailPayer(ctx: Context, paymentId: number): Promise<void> {
  const payment = await ctx.db
    .selectFrom('cardPayments')
    .leftJoin('invoices', 'invoices.id', 'cardPayments.invoiceId')
    .leftJoin('profiles', 'profiles.id', 'cardPayments.profileId')
    .selectAll('cardPayments')
    .select(['invoiceNumber', 'profileNumber'])
    .where('cardPayments.id', '=', paymentId)
    .executeTakeFirstOrThrow();
  const { amountCents, feeCents, invoiceId, profileId } = payment;
  const payer = await ctx.unconfined(({ db }) => findUser(db, payment.paidBy));
  if (!payer) return;
  const customer = await requireCustomer(ctx.db, payment.customerId);
  const what = invoiceId
    ? `invoice ${payment.invoiceNumber}`
    : `profile ${payment.profileNumber ?? 'since deleted'}`;
  const day = formatDate(payment.startedAt, customer);
  const total = money(amountCents + feeCents);
  const letter =
    payment.status === 'Approved'
      ? {
          subject: `Receipt for ${what}`,
          paragraphs: [
            `Thank you. We have received your card payment of ${day} for ${customer.name}.`,
            `For ${what}: ${money(amountCents)}`,
            `Card fee: ${money(feeCents)}`,
            `Charged to ${payment.card ?? 'your card'}: ${total}`,
            `Reference: ${payment.reference}`,
            ...(invoiceId ? [] : ['If the profile is still a draft, it can now be transmitted.']),
            ...(ctx.isDemo ? ['This is a sample. No card was charged.'] : []),
          ],
        }
      : {
          subject: `Your card payment for ${what} did not go through`,
          paragraphs: [`Your payment of ${total} on ${day} was not taken. You can try again.`],
        };
  const path = invoiceId ? `/invoices/${invoiceId}` : `/profiles/${profileId ?? ''}`;
  await sendLetter(ctx, await requireBrand(ctx.db, { id: customer.brandId }), {
    ...letter,
    to: payer.email,
    link: { label: invoiceId ? 'View the invoice' : 'View the profile', path },
  });
}
