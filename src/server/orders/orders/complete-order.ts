import { type Insertable, type RawBuilder, sql, type Updateable } from 'kysely';
import {
  ORDER_STATUS,
  type OrderResult,
  type OrderStatus,
} from '../../../contract/orders/orders/orders.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { buildOnce } from '../../platform/db/prepared.ts';
import type { OrderResults, Orders } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import { conflict } from '../../platform/problems.ts';
import { changeStatus, holdProfileOfOrder } from '../../profiles/profiles/index.ts';
import {
  type BasketItem,
  loadBasket,
  type OrderRow,
  profileOfOrder,
  requireOrder,
} from './basket.ts';
import { hasUnansweredFee } from './fees.ts';
import { dropSpentAlert } from './notes.ts';
import { progressOf, recordProgress } from './progress.ts';
import { SealedResult } from './sealed.ts';
import { recordTurnaround } from './turnaround.ts';

/** Holds the order's profile, then reads the order as it stands once others have finished with it. */
export async function requireOrderToChange(db: Db, id: number): Promise<OrderRow> {
  return (await Promise.all([holdProfileOfOrder(db, id), requireOrder(db, id)]))[1];
}

const updateOrder = buildOnce<Updateable<Orders> & { id: number }>()((db, { id, ...change }) =>
  db.updateTable('orders').set(change).where('id', '=', id),
);

const insertRow = buildOnce<Insertable<OrderResults>>()((db, row) =>
  db.insertInto('orderResults').values(row),
);

/** Moves an open order between New and InProgress. */
export async function setOrderStatus(db: Db, order: OrderRow, status: OrderStatus): Promise<void> {
  await writeAhead(db, updateOrder(db, { status, id: order.id }));
}

/** Part of a larger statement: puts the open ones among a query's ids in progress, and gives their rows. */
export const beginningOrders = (ids: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  update orders set status = ${sql.lit(ORDER_STATUS.InProgress)}
  where id = any(array(${ids}))
    and status in (${sql.lit(ORDER_STATUS.New)}, ${sql.lit(ORDER_STATUS.InProgress)})
  returning id, customer_id, profile_id`;

export type Result = Pick<OrderResult, 'outcome' | 'summary' | 'records' | 'items' | 'details'>;

declare const decided: unique symbol;

/** Only the release gate makes one, so nothing else can reach a customer as a result. */
export type DecidedResult = Result & { readonly [decided]: true };

/** Comes after the order's time of completion is set, because the result's rollup reads that. */
export async function insertResult(
  ctx: Context,
  { id: orderId, customerId, profileId }: OrderRow,
  { outcome, ...details }: DecidedResult,
): Promise<void> {
  const sealedDetails = (await profileCipher(ctx, profileId)).seal(SealedResult, details);
  await writeAhead(
    ctx.db,
    insertRow(ctx.db, {
      customerId,
      profileId,
      orderId,
      outcome,
      sealedDetails,
      isSample: ctx.isDemo,
    }),
  );
}

export async function requireFeesAnswered(ctx: Context, order: OrderRow): Promise<void> {
  if (await hasUnansweredFee(ctx, order))
    throw conflict('The customer has not yet answered a fee on this order', 'FeeUnanswered');
}

/** Releases an open order's result to the customer. The caller records the profile's progress. */
export async function completeOrder(
  ctx: Context,
  order: OrderRow & Pick<BasketItem, 'hasAlert'>,
  result: DecidedResult,
): Promise<void> {
  const orderId = order.id;
  await writeAhead(
    ctx.db,
    updateOrder(ctx.db, { status: ORDER_STATUS.Completed, completedAt: ctx.now, id: orderId }),
  );
  await insertResult(ctx, order, result);
  await recordTurnaround(ctx, order);
  await ctx.publish('order.completed', { profile: profileOfOrder(order), details: { orderId } });
  if (order.hasAlert)
    await dropSpentAlert(ctx, order, await loadBasket(ctx.db, profileOfOrder(order)));
}

/** Its report now waits for a decision. The profile's row has many indexes, so one write says all. */
export async function completeProfile(ctx: Context, profile: ProfileRef): Promise<void> {
  const basket = await loadBasket(ctx.db, profile);
  // While this transaction waited for the profile, one that began later can have finished an order.
  const times = basket.flatMap(({ orders }) =>
    orders.flatMap(({ completedAt }) => completedAt ?? []),
  );
  await changeStatus(ctx, profile.id, 'Complete', {
    ...(await progressOf(ctx, profile, basket)),
    completedAt: [ctx.now, ...times].toSorted().at(-1),
    undecidedSince: ctx.now,
  });
  await ctx.publish('profile.completed', { profile });
}

/** Issued versions of the report keep the earlier result. */
export async function replaceResult(
  ctx: Context,
  order: OrderRow,
  { outcome, ...details }: DecidedResult,
  isCorrection: boolean,
): Promise<void> {
  const cipher = await profileCipher(ctx, order.profileId);
  await ctx.db
    .updateTable('orderResults')
    .set({
      outcome,
      sealedDetails: cipher.seal(SealedResult, details),
      revision: sql`revision + ${Number(isCorrection)}`,
    })
    .where('orderId', '=', order.id)
    .execute();
  await recordProgress(ctx, profileOfOrder(order));
}
