import type { Insertable } from 'kysely';
import { isOrderable } from '../../../contract/catalog/services/catalog.ts';
import type { FieldValues } from '../../../contract/catalog/services/service-fields.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { catalogFor, type Offer, offerOf } from '../../catalog/services/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Orders } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import { conflict, invalid, invalidField } from '../../platform/problems.ts';
import { type ProfileRow, updateProfile } from '../../profiles/profiles/index.ts';
import { type BasketItem, isDraft, loadBasket, partsOf } from './basket.ts';
import { obstacleToAddingOrder } from './draft-rules.ts';
import { sealDetails } from './seal-details.ts';
import { specimenNumberFor } from './specimen.ts';

const draftOf = (
  ctx: Context,
  profile: ProfileRow,
  orderedServiceId: number,
): Insertable<Orders> => ({
  customerId: profile.customerId,
  profileId: profile.id,
  orderedServiceId,
  status: ORDER_STATUS.Draft,
  createdAt: ctx.now,
});

interface NewItem {
  readonly offer: Offer;
  readonly parentId?: number;
  readonly includedOrders?: number;
}

/** Gives the id of the last. A simple service comes with its one order. */
async function insertItems(
  ctx: Context,
  profile: ProfileRow,
  items: readonly NewItem[],
): Promise<number | undefined> {
  if (items.length === 0) return undefined;
  const { id: profileId, customerId } = profile;
  const added = await ctx.db
    .insertInto('orderedServices')
    .values(
      items.map(({ offer, parentId = null, includedOrders = 0 }) => ({
        customerId,
        profileId,
        serviceId: offer.id,
        parentId,
        includedOrders,
      })),
    )
    .returning(['id', 'serviceId'])
    .execute();
  const drafts = added
    .filter(({ serviceId }) =>
      items.some(({ offer }) => offer.id === serviceId && offer.type === 'Simple'),
    )
    .map(({ id }) => draftOf(ctx, profile, id));
  if (drafts.length > 0) await writeAhead(ctx.db, ctx.db.insertInto('orders').values(drafts));
  return added.at(-1)?.id;
}

/** The offers with these numbers. No service can be on a profile twice, in or out of a package. */
export function chooseOffers(
  catalog: ReadonlyMap<number, Offer>,
  profile: Pick<ProfileRow, 'isBusiness'>,
  presentIds: readonly number[],
  serviceNumbers: readonly string[],
): Offer[] {
  const offered = [...catalog.values()].filter((item) => item.isOffered && isOrderable(item));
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
    const repeated = ids.filter((id) => present.has(id)).map((id) => offerOf(catalog, id).name);
    if (repeated.length > 0) {
      throw invalid({
        serviceNumbers: repeated.map((name) => `${name} is already on this profile`),
      });
    }
    for (const id of ids) present.add(id);
    return offer;
  });
}

/**
 * A package that only the position chose gives way to another package, or to a service that it
 * holds, unless its orders have been worked on. Gives the numbers that are left to add.
 */
async function settlePreset(
  ctx: Context,
  profile: ProfileRow,
  catalog: ReadonlyMap<number, Offer>,
  serviceNumbers: readonly string[],
): Promise<readonly string[]> {
  if (!profile.presetPackageId || profile.transmittedAt) return serviceNumbers;
  const basket = await loadBasket(ctx.db, profile);
  const preset = basket.find(({ serviceId }) => serviceId === profile.presetPackageId);
  const parts = preset ? partsOf(basket, preset) : [];
  const isChosen = [...catalog.values()].some(
    ({ id, type, serviceNumber }) =>
      serviceNumbers.includes(serviceNumber) &&
      (type === 'Package' || parts.some(({ serviceId }) => serviceId === id)),
  );
  if (!isChosen) return serviceNumbers;
  await updateProfile(ctx, profile.id, { presetPackageId: null });
  if (!preset) return serviceNumbers;
  const { serviceNumber } = preset.offer;
  if (serviceNumbers.includes(serviceNumber))
    return serviceNumbers.filter((one) => one !== serviceNumber);
  const isUntouched = parts.every(({ orders }) =>
    orders.every((order) => isDraft(order) && !order.sealedFields),
  );
  if (isUntouched && !profile.hasOrderDocuments) {
    await ctx.db.deleteFrom('orderedServices').where('id', '=', preset.id).execute();
    await ctx.audit('service.removed', { profile, details: { serviceNumber } });
  }
  return serviceNumbers;
}

/** Adds all of the services or none. */
export async function addServicesTo(
  ctx: Context,
  profile: ProfileRow,
  serviceNumbers: readonly string[],
): Promise<void> {
  const catalog = await catalogFor(ctx.db, profile.customerId);
  const wanted = await settlePreset(ctx, profile, catalog, serviceNumbers);
  const presentIds = (await loadBasket(ctx.db, profile)).map(({ serviceId }) => serviceId);
  // A package's parts need its id, and come before whatever was asked for after it.
  let waiting: NewItem[] = [];
  for (const offer of chooseOffers(catalog, profile, presentIds, wanted)) {
    waiting.push({ offer });
    if (offer.parts.length === 0) continue;
    const parentId = await insertItems(ctx, profile, waiting);
    waiting = offer.parts.map(({ serviceId, includedOrders }) => ({
      offer: offerOf(catalog, serviceId),
      parentId,
      includedOrders,
    }));
  }
  await insertItems(ctx, profile, waiting);
  await ctx.audit('services.added', { profile, details: { serviceNumbers } });
}

export async function addOrderTo(
  ctx: Context,
  profile: ProfileRow,
  item: BasketItem,
  fields: FieldValues,
  otherName: string | null = null,
): Promise<number> {
  const obstacle = obstacleToAddingOrder(profile, item, otherName !== null);
  if (obstacle) throw conflict(obstacle);
  const details = await sealDetails(ctx, item, { fields, otherName });
  const { id: orderId, orderNumber } = await ctx.db
    .insertInto('orders')
    .values({ ...draftOf(ctx, profile, item.id), ...details })
    .returning(['id', 'orderNumber'])
    .executeTakeFirstOrThrow();
  if (item.offer.feature === 'ClearMd') {
    const specimenNumber = specimenNumberFor(orderNumber);
    await ctx.db.updateTable('orders').set({ specimenNumber }).where('id', '=', orderId).execute();
  }
  await ctx.audit('order.added', { profile, details: { orderId } });
  return orderId;
}

/** For a current employer whom the applicant does not want approached. */
export async function forbidContact({ db }: Context, orderId: number): Promise<void> {
  await db.updateTable('orders').set({ forbidsContact: true }).where('id', '=', orderId).execute();
}
