import { sql } from 'kysely';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import {
  hasUnansweredFee,
  isOpen,
  type OrderRow,
  requireOrder,
  requireOrderToChange,
} from '../../orders/orders/index.ts';
import { after } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { job, on, perform, type Worker } from '../../platform/jobs/job.ts';
import { type Findings, withoutCleared } from '../name-matching/index.ts';
import { type ListEdition, screenOffLoop, usableEdition } from '../watchlist-data/index.ts';
import { isSampled, loadOrderContext } from '../work-queue/index.ts';
import { entryOn, releaseListCheck } from './result.ts';
import { type Case, dropOpenReviews, earlierMatches, raiseReview } from './reviews.ts';
import { soughtAs } from './subject.ts';

const screenAgain = job<{ orderId: number }>('screen-order-again');

/** An order that is to be screened now. One whose list is missing or stale waits for a load. */
export async function dueScreening(
  ctx: Context,
  orderId: number,
): Promise<(Case & { edition: ListEdition }) | null> {
  const row = await ctx.db
    .selectFrom('orders')
    .innerJoin('orderedServices', 'orderedServices.id', 'orderedServiceId')
    .innerJoin('services', 'services.id', 'serviceId')
    .leftJoin('listReviews', (join) =>
      join
        .onRef('listReviews.orderId', '=', 'orders.id')
        .onRef('listReviews.transmissionId', '=', 'orders.transmissionId')
        .on('decidedAt', 'is', null),
    )
    .select(['watchlist as list', 'status', 'editionId'])
    .where('orders.id', '=', orderId)
    .executeTakeFirst();
  if (!row?.list || !isOpen(row)) return null;
  const edition = await usableEdition(ctx.db, row.list, ctx.now);
  if (!edition || edition.id === row.editionId) return null;
  const order = await requireOrder(ctx.db, orderId);
  const { customerId, profileId, transmissionId } = order;
  if (transmissionId === null) return null;
  const sought = soughtAs((await loadOrderContext(ctx, order)).subject);
  const whose = { customerId, profileId, orderId, transmissionId };
  return { ...whose, isMonitoring: false, list: row.list, sought, edition };
}

const LONGEST_DECOY_HOURS = 8;

/** Sampled checks that are clear wait some hours, as a review would. The hourly catch-up releases them. */
async function isHeldAsDecoy(ctx: Context, { id, transmittedAt }: OrderRow): Promise<boolean> {
  const hours =
    1 + (ctx.keys.lookupHash('decoy wait', String(id)).readUInt8() % LONGEST_DECOY_HOURS);
  return ctx.now < after(transmittedAt ?? ctx.now, { hours }) && (await isSampled(ctx, id));
}

/** Completes the order or sends it to review, unless it, its subject or the list has moved on. */
export async function applyFindings(
  ctx: Context,
  orderId: number,
  { edition, transmissionId }: { edition: ListEdition; transmissionId: number },
  findings: Findings,
): Promise<void> {
  const order = await requireOrderToChange(ctx.db, orderId);
  const due = await dueScreening(ctx, orderId);
  if (due?.edition.id !== edition.id || due.transmissionId !== transmissionId) return;
  const isUnscreenable = findings === 'Unscreenable';
  const matches = isUnscreenable ? [] : withoutCleared(findings, await earlierMatches(ctx, due));
  if (isUnscreenable || matches.length > 0) {
    // The order keeps its status, so that the customer does not learn of a namesake.
    await raiseReview(ctx, due, edition, matches);
  } else if (!(await hasUnansweredFee(ctx, order))) {
    await dropOpenReviews(ctx, { profileId: order.profileId, orderId });
    if (await isHeldAsDecoy(ctx, order)) return;
    await releaseListCheck(ctx, await loadOrderContext(ctx, order), entryOn(edition, []));
  }
}

async function screenOrder(caller: Caller, { orderId }: { orderId: number }): Promise<void> {
  const due = await caller.transaction((ctx) => dueScreening(ctx, orderId));
  if (!due) return;
  const [findings] = (await screenOffLoop(caller, due.edition, [due.sought])) ?? [];
  if (findings) await caller.transaction((ctx) => applyFindings(ctx, orderId, due, findings));
}

/** Gives a job to each order that waits for a list, or for a review of an edition that has been replaced. */
export async function screenWaitingOrders(ctx: Context): Promise<void> {
  const { New, InProgress } = ORDER_STATUS;
  const orders = await ctx.db
    .selectFrom('orders')
    .innerJoin('orderedServices', 'orderedServices.id', 'orderedServiceId')
    .innerJoin('services', 'services.id', 'serviceId')
    .innerJoin('watchlists', 'watchlists.id', 'services.watchlist')
    .select('orders.id as orderId')
    .where('status', 'in', [sql.lit(New), sql.lit(InProgress)])
    .where('watchlists.editionId', 'is not', null)
    .where(
      sql<boolean>`not exists (select from list_reviews where order_id = orders.id
        and decided_at is null and list_reviews.edition_id = watchlists.edition_id
        and list_reviews.transmission_id = orders.transmission_id)`,
    )
    .orderBy('orders.id')
    .execute();
  for (const order of orders) await ctx.enqueue(screenAgain, order);
}

export const orderWorkers: Worker[] = [
  on(
    'order.transmitted',
    'screen-order',
    screenOrder,
    sql`select from orders join ordered_services item on item.id = ordered_service_id
    join services on services.id = service_id where orders.id = job."orderId" and watchlist is not null`,
  ),
  perform(screenAgain, screenOrder),
];
