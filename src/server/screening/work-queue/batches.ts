import { NewEntry } from '../../../contract/orders/checks/entry.ts';
import { BulkOutcome } from '../../../contract/profiles/profiles/bulk.ts';
import {
  assignOrders,
  CLEARED_IN_BATCHES,
  clearOrders,
  printCourtList,
  takeOrders,
} from '../../../contract/screening/work-queue/batches.ts';
import type { QueueItem, WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { requireOrderToChange } from '../../orders/orders/index.ts';
import type { Actor, Caller, UserContext } from '../../platform/context.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, invalidField, reasonsOf, Refusal } from '../../platform/problems.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import { courtList } from './court-list.ts';
import { presentWorkOrder } from './present.ts';
import { requireQueueItem } from './queue.ts';
import { assign, finish, take } from './work.ts';

/** Each order has a transaction of its own, so that one refusal undoes nothing for the others. */
export async function eachOrder(
  caller: Caller<Actor>,
  ids: readonly number[],
  act: (ctx: UserContext, item: QueueItem) => Promise<string[] | void>,
): Promise<{ items: BulkOutcome[] }> {
  const items: BulkOutcome[] = [];
  for (const id of new Set(ids)) {
    let name: string | null = null;
    try {
      const reasons = await caller.transaction(async (ctx) => {
        await requireOrderToChange(ctx.db, id);
        const item = await requireQueueItem(ctx, id);
        name = item.subjectName;
        return act(ctx, item);
      });
      items.push({ id, name, succeeded: true, reasons: reasons ?? [] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      items.push({ id, name, succeeded: false, reasons: reasonsOf(error) });
    }
  }
  return { items };
}

/** Why "nothing found" must not be said of this order without opening it. */
function doubtAbout(order: WorkOrder): string | null {
  const { kind, isWithVendor, exchange, leads, attempts, entry } = order;
  if (!CLEARED_IN_BATCHES.includes(kind))
    return 'Only a search of records can be cleared with others';
  if (isWithVendor) return 'A supplier is searching. Take the order first';
  if (leads.length > 0) return 'A database has a record here. Open the order to answer for it';
  if (attempts.some((attempt) => attempt.leads.length > 0 || attempt.ending === 'Assisted'))
    return 'A supplier left leads. Open the order to answer for them';
  if (entry) return 'A result was entered before. Open the order to change it';
  return exchange === 'Request' || exchange === 'Reply'
    ? 'The customer was asked about this order. Open it to complete it'
    : null;
}

export const batchRoutes: Route[] = [
  handleInSteps(takeOrders, (caller, { body }) =>
    eachOrder(caller, body.orderIds, (ctx, { id }) => take(ctx, id)),
  ),

  handleInSteps(assignOrders, (caller, { body }) =>
    eachOrder(caller, body.orderIds, (ctx, { id }) => assign(ctx, id, body.assigneeId)),
  ),

  handleInSteps(clearOrders, async (caller, { body: { orderIds, court, yearsSearched } }) => {
    const places = await caller.transaction(({ db }) =>
      db
        .selectFrom('orders')
        .select('jurisdiction')
        .distinct()
        .where('id', 'in', orderIds)
        .execute(),
    );
    if (court && places.length > 1)
      throw invalidField(
        'court',
        'These orders are for several places, so no one court searched them all',
      );
    return eachOrder(caller, orderIds, async (ctx, { id, kind, allowedActions }) => {
      const doubt =
        allowedActions.some((action) => action === 'Take' || action === 'Complete') &&
        doubtAbout(await presentWorkOrder(ctx, id));
      if (doubt) throw conflict(doubt);
      if (allowedActions.includes('Take')) await take(ctx, id);
      const details = kind === 'Court' ? { kind, court, yearsSearched } : undefined;
      await finish(ctx, id, {
        ...NewEntry.parse({ outcome: 'Clear', details }),
        researcherNote: null,
      });
      return (await requireQueueItem(ctx, id)).awaitsReview ? ['It waits for a second person'] : [];
    });
  }),

  handleInSteps(printCourtList, async (caller, { query }) =>
    renderPdf(await caller.transaction((ctx) => courtList(ctx, query.orderIds)), 'court-list'),
  ),
];
