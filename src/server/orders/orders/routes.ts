import {
  addServices,
  createOrder,
  deleteOrder,
  getOrderResult,
  getQuote,
  listEmptyServices,
  listOrderedServices,
  type Order,
  orderDrugTest,
  printCustodyForm,
  removeService,
  updateOrder,
} from '../../../contract/orders/orders/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import {
  type ProfileRow,
  requireAction,
  requireNoHold,
  requireProfile,
} from '../../profiles/profiles/index.ts';
import { addOrderTo, addServicesTo } from './add-services.ts';
import {
  type BasketItem,
  type BasketOrder,
  loadBasket,
  profileOfOrder,
  requireProfileWithBasket,
} from './basket.ts';
import { composeCustodyForm } from './custody-form.ts';
import { obstacleToDeleting, obstacleToEditing, obstacleToRemoving } from './draft-rules.ts';
import { withoutHidden } from './hidden-results.ts';
import { type OrderDetails, sealDetails } from './seal-details.ts';
import { requireVisibleOrder, visibleResult } from './other-names.ts';
import { presentBasket } from './present.ts';
import { priceRoute } from './price-route.ts';
import { recordProgress } from './progress.ts';
import { quoteFor } from './quote.ts';
import { resultsOf } from './results.ts';
import { awaitingTrace } from './trace/limit.ts';

async function requireDraft(ctx: UserContext, profileId: number): Promise<ProfileRow> {
  const profile = await requireProfileWithBasket(ctx.db, profileId);
  requireAction('Order', profile, ctx);
  return profile;
}

async function requireOrderOfDraft(
  ctx: UserContext,
  orderId: number,
): Promise<{ profile: ProfileRow; item: BasketItem; order: BasketOrder }> {
  const profile = await requireDraft(ctx, (await requireVisibleOrder(ctx, orderId)).profileId);
  const placed = (await loadBasket(ctx.db, profile)).flatMap((item) =>
    item.orders.map((order) => ({ profile, item, order })),
  );
  return found(
    placed.find(({ order }) => order.id === orderId),
    'Order',
  );
}

async function presentChanged(
  ctx: UserContext,
  draft: ProfileRow,
  orderId: number,
): Promise<Order> {
  const { profile, basket } = await recordProgress(ctx, draft);
  const orders = (await presentBasket(ctx, profile, basket)).flatMap((service) => service.orders);
  return found(
    orders.find(({ id }) => id === orderId),
    'Order',
  );
}

async function placeOrder(
  ctx: UserContext,
  body: OrderDetails & { profileId: number; serviceId: number },
  feature?: 'ClearMd',
): Promise<Order> {
  const draft = await requireDraft(ctx, body.profileId);
  const item = found(
    (await loadBasket(ctx.db, draft)).find(({ id }) => id === body.serviceId),
    'Service',
  );
  if (feature && item.offer.feature !== feature)
    throw invalidField('serviceId', `${item.offer.name} is not a drug or health test`);
  return presentChanged(
    ctx,
    draft,
    await addOrderTo(ctx, draft, item, body.fields, body.otherName),
  );
}

export const routes: Route[] = [
  handle(listOrderedServices, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.profileId);
    return { items: await presentBasket(ctx, profile, await loadBasket(ctx.db, profile)) };
  }),

  handle(addServices, async (ctx, { params, body }) => {
    const draft = await requireDraft(ctx, params.profileId);
    await addServicesTo(ctx, draft, body.serviceNumbers);
    const { profile, basket } = await recordProgress(ctx, draft);
    return { items: await presentBasket(ctx, profile, basket) };
  }),

  handle(removeService, async (ctx, { params }) => {
    const profile = await requireDraft(ctx, params.profileId);
    const basket = await loadBasket(ctx.db, profile);
    const item = found(
      basket.find(({ id }) => id === params.serviceId),
      'Service',
    );
    const obstacle = obstacleToRemoving(basket, item);
    if (obstacle) throw conflict(obstacle);
    if (profile.hasOrderDocuments) requireNoHold(profile);
    await ctx.db.deleteFrom('orderedServices').where('id', '=', item.id).execute();
    await ctx.audit('service.removed', {
      profile,
      details: { serviceNumber: item.offer.serviceNumber },
    });
    await recordProgress(ctx, profile);
  }),

  handle(createOrder, (ctx, { body }) => placeOrder(ctx, body)),

  handle(orderDrugTest, (ctx, { body }) => placeOrder(ctx, body, 'ClearMd')),

  handleInSteps(printCustodyForm, async (caller, { params }) => {
    const { document, name } = await caller.transaction(async (ctx) =>
      composeCustodyForm(ctx, await requireVisibleOrder(ctx, params.id)),
    );
    return renderPdf(document, name);
  }),

  handle(listEmptyServices, async ({ db }, { query }) => {
    const empty = await db
      .selectFrom('profiles')
      .innerJoin('orderedServices as item', 'item.profileId', 'profiles.id')
      .innerJoin('services', 'services.id', 'item.serviceId')
      .leftJoin('orders', 'orders.orderedServiceId', 'item.id')
      .select(['item.profileId', 'profileNumber', 'item.id as serviceId'])
      .select(['serviceNumber', 'services.name', 'item.customerId', 'item.parentId'])
      .where('profileNumber', 'in', query.profileNumbers)
      .where('services.type', '!=', 'Package')
      .where('orders.id', 'is', null)
      .orderBy('item.id')
      .execute();
    const awaited: number[] = [];
    const parts = empty.filter(({ parentId }) => parentId !== null);
    for (const [id, customerId] of new Map(parts.map((one) => [one.profileId, one.customerId]))) {
      const basket = await loadBasket(db, { id, customerId });
      awaited.push(...(await awaitingTrace(db, basket)).map((item) => item.id));
    }
    return { items: empty.filter(({ serviceId }) => !awaited.includes(serviceId)) };
  }),

  handle(updateOrder, async (ctx, { params, body }) => {
    const { profile, item, order } = await requireOrderOfDraft(ctx, params.id);
    const obstacle = obstacleToEditing(item, order);
    if (obstacle) throw conflict(obstacle);
    const details = await sealDetails(ctx, item, body, order.id);
    await ctx.db.updateTable('orders').set(details).where('id', '=', order.id).execute();
    await ctx.audit('order.edited', { profile, details: { orderId: order.id } });
    return presentChanged(ctx, profile, order.id);
  }),

  handle(deleteOrder, async (ctx, { params }) => {
    const { profile, item, order } = await requireOrderOfDraft(ctx, params.id);
    const obstacle = obstacleToDeleting(item, order);
    if (obstacle) throw conflict(obstacle);
    if (profile.hasOrderDocuments) requireNoHold(profile);
    await ctx.db.deleteFrom('orders').where('id', '=', order.id).execute();
    await ctx.audit('order.deleted', { profile, details: { orderId: order.id } });
    await recordProgress(ctx, profile);
  }),

  handle(getQuote, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.profileId);
    return quoteFor(ctx, profile, await loadBasket(ctx.db, profile));
  }),

  priceRoute,

  handle(getOrderResult, async (ctx, { params }) => {
    const order = await requireVisibleOrder(ctx, params.id);
    const results = await resultsOf(
      ctx.db,
      order.profileId,
      await profileCipher(ctx, order.profileId),
    );
    const result = (await withoutHidden(ctx, order.profileId, results)).get(order.id);
    if (!result) throw conflict('This order has no result yet');
    await ctx.audit('result.viewed', {
      profile: profileOfOrder(order),
      details: { orderId: order.id },
    });
    return visibleResult(ctx, await loadBasket(ctx.db, profileOfOrder(order)), result);
  }),
];
