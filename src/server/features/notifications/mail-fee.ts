import { formatMoney, toDollars } from '../../../contract/fields.ts';
import { on } from '../../platform/jobs/job.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { requireOrder } from '../orders/index.ts';
import { requireProfile } from '../profiles/index.ts';
import { findUser } from '../users/index.ts';
import { followerIdsOf } from './followers.ts';

/** Tells the followers who may see the order that it waits for a fee to be answered. */
export const mailFee = on('fee.raised', 'mail-fee', (caller, { feeId, orderId, profileId }) =>
  caller.transaction(async (ctx) => {
    const fee = await ctx.db
      .selectFrom('orderFees')
      .select('amountCents')
      .where((row) => row.and({ id: feeId, status: 'Pending' }))
      .executeTakeFirst();
    if (!fee) return;
    const { sealedAlias } = await requireOrder(ctx.db, orderId);
    const profile = await requireProfile(ctx.db, profileId);
    const customer = await requireCustomer(ctx.db, profile.customerId);
    const brand = await requireBrand(ctx.db, { id: customer.brandId });
    for (const userId of await followerIdsOf(ctx.db, profile)) {
      const user = await findUser(ctx.db, userId);
      if (user?.status !== 'Active' || !user.permissions.includes('Orders.View')) continue;
      if (sealedAlias && !user.permissions.includes('Orders.ViewOtherNames')) continue;
      if (user.role !== 'BusinessOwner' && !user.customerIds.includes(customer.id)) continue;
      await sendLetter(ctx, brand, {
        to: user.email,
        subject: `A fee needs your approval: profile ${profile.profileNumber}`,
        paragraphs: [
          `Hello ${user.firstName},`,
          `A search for ${profile.name} has met a fee of ${formatMoney(toDollars(fee.amountCents))} ` +
            `that was not in the quote. It waits until ${customer.shortName} approves or declines the fee.`,
        ],
        link: { label: 'Answer the fee', path: `/profiles/${profile.id}` },
      });
    }
  }),
);
