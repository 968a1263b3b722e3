import { whyUnfit } from '../../../contract/catalog/vendors/fit.ts';
import {
  assignOrder,
  enterResult,
  getQueueChoices,
  getWorkOrder,
  getWorkOrderIdentifiers,
  listQueue,
  putBackOrder,
  takeOrder,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { catalogItems } from '../../catalog/services/index.ts';
import { type VendorChoice, vendorChoices, workingPeopleOf } from '../../catalog/vendors/index.ts';
import { profileOfOrder, requireOrder } from '../../orders/orders/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/problems.ts';
import { requireRevealPermission, reveal } from '../../profiles/profiles/index.ts';
import { loadReportFile } from '../release-gate/index.ts';
import { presentWorkOrder } from './present.ts';
import { openPlaces, pageOfQueue } from './queue.ts';
import { staffWith } from './staff.ts';
import { assign, finish, putBack, take } from './work.ts';

async function supplierChoices(db: Db): Promise<(VendorChoice & { takes: string[] })[]> {
  const services = await catalogItems(db);
  const choices = [];
  for (const vendor of await vendorChoices(db)) {
    const isAtWork =
      vendor.isActive &&
      (vendor.type !== 'Researcher' || (await workingPeopleOf(db, vendor.id)).length > 0);
    const taken = services.filter((service) => isAtWork && !whyUnfit(vendor.type, service));
    choices.push({ ...vendor, takes: taken.map(({ name }) => name) });
  }
  return choices;
}

export const routes: Route[] = [
  handle(listQueue, (ctx, { query }) => pageOfQueue(ctx, query)),

  handle(getQueueChoices, async ({ db }) => ({
    researchers: await staffWith(db, ['Operations.Fulfil']),
    places: await openPlaces(db),
    vendors: await supplierChoices(db),
    services: await db
      .selectFrom('services')
      .select(['id', 'name'])
      .where('type', '!=', 'Package')
      .orderBy('id')
      .execute(),
  })),

  handle(getWorkOrder, async (ctx, { params }) => {
    const order = await presentWorkOrder(ctx, params.id);
    const details = { orderId: order.id };
    await ctx.audit('order.viewed', { profile: profileOfOrder(order), audience: 'Firm', details });
    return order;
  }),

  handle(getWorkOrderIdentifiers, async (ctx, { params, query }) => {
    const order = await requireOrder(ctx.db, params.id);
    if (order.transmissionId === null) throw notFound('Order');
    requireRevealPermission(ctx.actor, query.fields);
    const { subject } = (await loadReportFile(ctx, profileOfOrder(order))).input;
    return reveal(ctx, profileOfOrder(order), subject.identifiers, query.fields);
  }),

  handle(takeOrder, async (ctx, { params }) => {
    await take(ctx, params.id);
    return presentWorkOrder(ctx, params.id);
  }),

  handle(putBackOrder, async (ctx, { params }) => {
    await putBack(ctx, params.id);
    return presentWorkOrder(ctx, params.id);
  }),

  handle(assignOrder, async (ctx, { params, body }) => {
    await assign(ctx, params.id, body.assigneeId);
    return presentWorkOrder(ctx, params.id);
  }),

  handle(enterResult, async (ctx, { params, body }) => {
    await finish(ctx, params.id, body);
    return presentWorkOrder(ctx, params.id);
  }),
];
