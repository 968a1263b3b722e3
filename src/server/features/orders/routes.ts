import {
  addServices,
  createOrder,
  deleteOrder,
  getOrderResult,
  getQuote,
  listOrderedServices,
  type Order,
  removeService,
  updateOrder,
} from '../../../contract/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, found } from '../../platform/problems.ts';
import {
  type ProfileRow,
  requireAction,
  requireProfile,
  requireProfileToChange,
} from '../profiles/index.ts';
import { addOrderTo, addServicesTo } from './add-services.ts';
import {
  type BasketItem,
  type BasketOrder,
  loadBasket,
  profileOfOrder,
  requireOrder,
} from './basket.ts';
import { obstacleToDeleting, obstacleToEditing, obstacleToRemoving } from './draft-rules.ts';
import { sealFields } from './order-fields.ts';
import { presentBasket } from './present.ts';
import { quoteFor } from './prices.ts';
import { recordProgress } from './progress.ts';
import { resultsOf } from './results.ts';

async function requireDraft(ctx: UserContext, profileId: number): Promise<ProfileRow> {
  const profile = await requireProfileToChange(ctx.db, profileId);
  requireAction('Order', profile, ctx);
  return profile;
}

async function requireOrderOfDraft(
  ctx: UserContext,
  orderId: number,
): Promise<{ profile: ProfileRow; item: BasketItem; order: BasketOrder }> {
  const profile = await requireDraft(ctx, (await requireOrder(ctx.db, orderId)).profileId);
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
    await ctx.db.deleteFrom('orderedServices').where('id', '=', item.id).execute();
    await ctx.audit('service.removed', {
      profile,
      details: { serviceNumber: item.offer.serviceNumber },
    });
    await recordProgress(ctx, profile);
  }),

  handle(createOrder, async (ctx, { body }) => {
    const draft = await requireDraft(ctx, body.profileId);
    const item = (await loadBasket(ctx.db, draft)).find(({ id }) => id === body.serviceId);
    const orderId = await addOrderTo(ctx, draft, found(item, 'Service'), body.fields);
    return presentChanged(ctx, draft, orderId);
  }),

  handle(updateOrder, async (ctx, { params, body }) => {
    const { profile, item, order } = await requireOrderOfDraft(ctx, params.id);
    const obstacle = obstacleToEditing(item, order);
    if (obstacle) throw conflict(obstacle);
    const sealedFields = await sealFields(ctx, item, body.fields, order.id);
    await ctx.db.updateTable('orders').set({ sealedFields }).where('id', '=', order.id).execute();
    await ctx.audit('order.edited', { profile, details: { orderId: order.id } });
    return presentChanged(ctx, profile, order.id);
  }),

  handle(deleteOrder, async (ctx, { params }) => {
    const { profile, item, order } = await requireOrderOfDraft(ctx, params.id);
    const obstacle = obstacleToDeleting(item, order);
    if (obstacle) throw conflict(obstacle);
    await ctx.db.deleteFrom('orders').where('id', '=', order.id).execute();
    await ctx.audit('order.deleted', { profile, details: { orderId: order.id } });
    await recordProgress(ctx, profile);
  }),

  handle(getQuote, async ({ db }, { params }) => {
    const profile = await requireProfile(db, params.profileId);
    return quoteFor(await loadBasket(db, profile), profile.heldIdentifiers);
  }),

  handle(getOrderResult, async (ctx, { params }) => {
    const order = await requireOrder(ctx.db, params.id);
    const results = await resultsOf(
      ctx.db,
      order.profileId,
      await profileCipher(ctx, order.profileId),
    );
    const result = results.get(order.id);
    if (!result) throw conflict('This order has no result yet');
    await ctx.audit('result.viewed', {
      profile: profileOfOrder(order),
      details: { orderId: order.id },
    });
    return result;
  }),
];
