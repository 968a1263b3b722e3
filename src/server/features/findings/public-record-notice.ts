import type { Brand } from '../../../contract/installation.ts';
import type { Context } from '../../platform/context.ts';
import { issueApplicantLink } from '../applicant-links/index.ts';
import { type Customer, requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { type OrderRow, profileOfOrder } from '../orders/index.ts';
import { requireProfile } from '../profiles/index.ts';

const LINK_LIFETIME = { days: 90 };

const SUBJECT = 'A public record about you has been reported';

/** Names the recipient, as FCRA §613(a)(1) requires, and says nothing of what the record holds. */
function paragraphsFor(name: string, customer: Customer, brand: Brand): string[] {
  const { addressLine1, addressLine2, city, state, zipCode } = customer;
  const recipient = [customer.name, addressLine1, addressLine2, city, state, zipCode]
    .filter(Boolean)
    .join(', ');
  const contact = [brand.supportEmail, brand.supportPhone].filter(Boolean).join(' or ');
  return [
    `Dear ${name},`,
    `${brand.name} has today included public record information about you in a background report to: ${recipient}.`,
    'This is not a decision about you. You may have a free copy of the report, and you may dispute ' +
      `anything in it that is wrong or incomplete. To do either, contact us${contact ? ` at ${contact}` : ''}.`,
  ];
}

export async function composeNotice(
  ctx: Context,
  order: OrderRow,
): Promise<{ to: string | null; brand: Brand; subject: string; paragraphs: string[] }> {
  const { name, emailAddress } = await requireProfile(ctx.db, order.profileId);
  const customer = await requireCustomer(ctx.db, order.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  return {
    to: emailAddress,
    brand,
    subject: SUBJECT,
    paragraphs: paragraphsFor(name, customer, brand),
  };
}

export async function markNoticeSent(
  ctx: Context,
  order: OrderRow,
  sentBy: 'Email' | 'Post',
): Promise<void> {
  await ctx.db
    .updateTable('publicRecordNotices')
    .set({ sentBy, sentAt: ctx.now })
    .where('orderId', '=', order.id)
    .execute();
  await ctx.audit('public-record-notice.sent', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id, sentBy },
  });
}

/** E-mails the notice with the release. Where it cannot, the notice waits in Operations to be posted. */
export async function giveNotice(ctx: Context, order: OrderRow): Promise<void> {
  const { id: orderId, customerId } = order;
  await ctx.db
    .insertInto('publicRecordNotices')
    .values({ customerId, orderId, createdAt: ctx.now })
    .execute();
  const { to, brand, ...letter } = await composeNotice(ctx, order);
  if (!to || !ctx.adapters.mailer) return;
  const path = await issueApplicantLink(ctx, profileOfOrder(order), LINK_LIFETIME);
  const link = { label: 'Read or dispute your report', path, isForApplicant: true };
  await sendLetter(ctx, brand, { to, ...letter, link });
  await markNoticeSent(ctx, order, 'Email');
}
