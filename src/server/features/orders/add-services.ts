import type { FieldValues } from '../../../contract/catalogue.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { Context } from '../../platform/context.ts';
import { conflict, invalid, invalidField } from '../../platform/problems.ts';
import { catalogueFor, type Offer, offerOf } from '../catalogue/index.ts';
import type { ProfileRow } from '../profiles/index.ts';
import { type BasketItem, loadBasket } from './basket.ts';
import { obstacleToAddingOrder } from './draft-rules.ts';
import { sealFields } from './order-fields.ts';

async function insertOrder(
  ctx: Context,
  profile: ProfileRow,
  orderedServiceId: number,
  sealedFields: Buffer | null,
): Promise<number> {
  const { id } = await ctx.db
    .insertInto('orders')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      orderedServiceId,
      status: ORDER_STATUS.Draft,
      sealedFields,
      createdAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function insertItem(
  ctx: Context,
  profile: ProfileRow,
  offer: Offer,
  within?: { parentId: number; includedOrders: number },
): Promise<number> {
  const { id } = await ctx.db
    .insertInto('orderedServices')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      serviceId: offer.id,
      ...within,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (offer.type === 'Simple') await insertOrder(ctx, profile, id, null);
  return id;
}

/** The offers with these numbers. No service can be on a profile twice, in or out of a package. */
export function chooseOffers(
  catalogue: ReadonlyMap<number, Offer>,
  profile: Pick<ProfileRow, 'isBusiness'>,
  presentIds: readonly number[],
  serviceNumbers: readonly string[],
): Offer[] {
  const offered = [...catalogue.values()].filter(({ isOffered }) => isOffered);
  const present = new Set(presentIds);
  const kind = profile.isBusiness ? 'Business' : 'Individual';

  return serviceNumbers.map((serviceNumber) => {
    const offer = offered.find((item) => item.serviceNumber === serviceNumber);
    if (!offer)
      throw invalidField('serviceNumbers', `No service on offer has the number ${serviceNumber}`);
    if (offer.subject !== 'Any' && offer.subject !== kind) {
      const subject = profile.isBusiness ? 'a business' : 'a person';
      throw invalidField('serviceNumbers', `${offer.name} cannot be ordered for ${subject}`);
    }
    const ids = [offer.id, ...offer.parts.map(({ serviceId }) => serviceId)];
    const repeated = ids.filter((id) => present.has(id)).map((id) => offerOf(catalogue, id).name);
    if (repeated.length > 0) {
      throw invalid({
        serviceNumbers: repeated.map((name) => `${name} is already on this profile`),
      });
    }
    for (const id of ids) present.add(id);
    return offer;
  });
}

/** Adds all of the services or none. */
export async function addServicesTo(
  ctx: Context,
  profile: ProfileRow,
  serviceNumbers: readonly string[],
): Promise<void> {
  const catalogue = await catalogueFor(ctx.db, profile.customerId);
  const presentIds = (await loadBasket(ctx.db, profile)).map(({ serviceId }) => serviceId);
  for (const offer of chooseOffers(catalogue, profile, presentIds, serviceNumbers)) {
    const parentId = await insertItem(ctx, profile, offer);
    for (const { serviceId, includedOrders } of offer.parts) {
      await insertItem(ctx, profile, offerOf(catalogue, serviceId), { parentId, includedOrders });
    }
  }
  await ctx.audit('services.added', { profile, details: { serviceNumbers } });
}

export async function addOrderTo(
  ctx: Context,
  profile: ProfileRow,
  item: BasketItem,
  given: FieldValues,
): Promise<number> {
  const obstacle = obstacleToAddingOrder(item);
  if (obstacle) throw conflict(obstacle);
  const orderId = await insertOrder(ctx, profile, item.id, await sealFields(ctx, item, given));
  await ctx.audit('order.added', { profile, details: { orderId } });
  return orderId;
}
