import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { Context } from '../../platform/context.ts';
import { type ProfileRow, updateProfile } from '../profiles/index.ts';
import type { OrderRow } from './basket.ts';
import { insertResult, type Result } from './complete-order.ts';
import { setAlert } from './notes.ts';

/**
 * Adds a finished order, at no charge, to the service of an earlier one, and puts an alert on that
 * service. The profile, which the caller holds, keeps its status.
 */
export async function addFollowUp(
  ctx: Context,
  profile: ProfileRow,
  { customerId, profileId, orderedServiceId, transmissionId }: OrderRow,
  result: Result,
): Promise<OrderRow> {
  const { db, now } = ctx;
  const isArchived = profile.status === 'Archived';
  const order = await db
    .insertInto('orders')
    .values({
      customerId,
      profileId,
      orderedServiceId,
      transmissionId,
      status: isArchived ? ORDER_STATUS.Archived : ORDER_STATUS.Completed,
      priceCents: 0,
      createdAt: now,
      transmittedAt: now,
      expectedOn: now.slice(0, 10),
      completedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertResult(ctx, order, result);
  if (profile.stored) await updateProfile(ctx, profileId, { stored: false });
  await setAlert(ctx, profile, orderedServiceId, true);
  return order;
}
