import * as z from 'zod';
import type { CancelInput, Cancellation } from '../../../contract/screening/workflow/actions.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { requireNoPayment } from '../../billing/payments/index.ts';
import { cancelOrders, recordProgress } from '../../orders/orders/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { changeStatus, type ProfileRow, requireAction } from '../../profiles/profiles/index.ts';

const SealedAuthorizer = sealable('cancellation authorizer', z.string());

/**
 * Stops all unfinished orders. Results that are already in stay on the report, so only the firm can
 * keep those off the invoice.
 */
export async function cancel(
  ctx: UserContext,
  profile: ProfileRow,
  { invoiceCustomer, authorizedBy }: CancelInput,
): Promise<void> {
  requireAction('Cancel', profile, ctx);
  // Work that is under way must be stoppable, even if a late payment has turned up for it.
  if (!profile.transmittedAt) await requireNoPayment(ctx, profile);
  const waivesFinishedWork = !invoiceCustomer && ctx.actor.role === 'BusinessOwner';
  const cipher = await profileCipher(ctx, profile.id);
  await ctx.db
    .insertInto('profileCancellations')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      invoiceCustomer,
      waivesFinishedWork,
      sealedAuthorizer: cipher.seal(SealedAuthorizer, authorizedBy),
      cancelledBy: ctx.actor.id,
      cancelledAt: ctx.now,
    })
    .execute();
  await cancelOrders(ctx.db, profile);
  await changeStatus(ctx, profile.id, 'Cancel');
  await recordProgress(ctx, profile);
  await ctx.publish('profile.cancelled', {
    profile,
    details: { invoiceCustomer, waivesFinishedWork },
  });
}

export async function findCancellation(
  ctx: Context,
  profileId: number,
): Promise<Cancellation | null> {
  const row = await ctx.db
    .selectFrom('profileCancellations')
    .select(['invoiceCustomer', 'waivesFinishedWork', 'sealedAuthorizer', 'cancelledAt'])
    .select(nameOfUser('profileCancellations.cancelledBy').as('cancelledBy'))
    .where('profileId', '=', profileId)
    .executeTakeFirst();
  if (!row) return null;
  const cipher = await profileCipher(ctx, profileId);
  return { ...row, authorizedBy: cipher.open(SealedAuthorizer, row.sealedAuthorizer) };
}
