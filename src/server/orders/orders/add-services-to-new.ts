import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { catalogFor, type Offer, offerOf } from '../../catalog/services/index.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { type ProfileRow, updateProfiles } from '../../profiles/profiles/index.ts';
import { chooseOffers } from './add-services.ts';
import { loadBasket } from './basket.ts';
import { progressOf } from './progress.ts';

/** Puts one service on every profile: on its own, or within a package that they all have. */
async function insertItems(
  { db, now }: Context,
  profileIds: readonly number[],
  offer: Offer,
  within?: { packageId: number; includedOrders: number },
): Promise<void> {
  await db
    .insertInto('orderedServices')
    .columns(['customerId', 'profileId', 'serviceId', 'parentId', 'includedOrders'])
    .expression(
      db
        .selectFrom('profiles')
        .select((row) => [
          'customerId',
          'id',
          row.val(offer.id).as('serviceId'),
          row
            .selectFrom('orderedServices as parent')
            .select('parent.id')
            .whereRef('parent.profileId', '=', 'profiles.id')
            .where('parent.serviceId', '=', within?.packageId ?? 0)
            .as('parentId'),
          row.val(within?.includedOrders ?? 0).as('includedOrders'),
        ])
        .where('id', '=', anyOf(profileIds)),
    )
    .execute();
  if (offer.type !== 'Simple') return;
  await db
    .insertInto('orders')
    .columns(['customerId', 'profileId', 'orderedServiceId', 'status', 'createdAt'])
    .expression(
      db
        .selectFrom('orderedServices')
        .select((row) => [
          'customerId',
          'profileId',
          'id',
          row.val(ORDER_STATUS.Draft).as('status'),
          row.val(now).as('createdAt'),
        ])
        .where('profileId', '=', anyOf(profileIds))
        .where('serviceId', '=', offer.id),
    )
    .execute();
}

/**
 * What `addServicesTo` and `recordProgress` do, in a number of statements that does not grow with
 * the profiles. They must be of one customer and kind, and made in this transaction.
 */
export async function addServicesToNew(
  ctx: Context,
  profiles: readonly ProfileRow[],
  serviceNumbers: readonly string[],
): Promise<void> {
  const [first] = profiles;
  if (!first || serviceNumbers.length === 0) return;
  const ids = profiles.map(({ id }) => id);
  const catalog = await catalogFor(ctx.db, first.customerId);
  for (const offer of chooseOffers(catalog, first, [], serviceNumbers)) {
    await insertItems(ctx, ids, offer);
    for (const { serviceId, includedOrders } of offer.parts) {
      const within = { packageId: offer.id, includedOrders };
      await insertItems(ctx, ids, offerOf(catalog, serviceId), within);
    }
  }
  // The baskets are all alike, so the first stands for each.
  await updateProfiles(ctx, ids, await progressOf(ctx, first, await loadBasket(ctx.db, first)));
  const details = { serviceNumbers };
  await ctx.audit('services.added', ...profiles.map((profile) => ({ profile, details })));
}
