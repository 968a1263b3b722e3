import type { Insertable } from 'kysely';
import { entryProblems, type ResultEntry } from '../../../contract/fulfilment.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { Context } from '../../platform/context.ts';
import type { OrderWork } from '../../platform/db/schema.gen.ts';
import { invalid } from '../../platform/problems.ts';
import { deliver, type Matter, release, ruleOn, type Ruling } from '../findings/index.ts';
import { reviewSamplePercent } from '../legal-rules/index.ts';
import {
  hasUnansweredFee,
  isOpen,
  type OrderRow,
  profileOfOrder,
  type Result,
  setOrderStatus,
} from '../orders/index.ts';
import { requireProfile, updateProfile } from '../profiles/index.ts';
import { SealedEntry } from './matter.ts';

type WorkChange = Omit<Insertable<OrderWork>, 'customerId' | 'orderId'>;

export async function recordWork(
  { db }: Context,
  order: Pick<OrderRow, 'id' | 'customerId'>,
  change: WorkChange,
): Promise<void> {
  await db
    .insertInto('orderWork')
    .values({ customerId: order.customerId, orderId: order.id, ...change })
    .onConflict((clash) => clash.column('orderId').doUpdateSet(change))
    .execute();
}

/** A profile is in review while all of its open orders are. Call this after any of them moves. */
export async function settleProfileStatus(ctx: Context, profileId: number): Promise<void> {
  const orders = await ctx.db
    .selectFrom('orders')
    .leftJoin('orderWork', 'orderWork.orderId', 'orders.id')
    .select(['status', 'awaitsReview'])
    .where('profileId', '=', profileId)
    .execute();
  const open = orders.filter(isOpen);
  if (open.length === 0) return;
  const status = open.every(({ awaitsReview }) => awaitsReview) ? 'InReview' : 'InProgress';
  if ((await requireProfile(ctx.db, profileId)).status !== status)
    await updateProfile(ctx, profileId, { status });
}

/**
 * Some searches go to review whatever they found, so that "in review" tells a customer nothing.
 * The keyed hash makes the choice one that they cannot work out.
 */
async function isSampled(ctx: Context, { order, resultKind }: Matter): Promise<boolean> {
  if (resultKind !== 'Records') return false;
  const draw = ctx.keys.lookupHash('review sample', String(order.id)).readUInt32BE() % 100;
  return draw < (await reviewSamplePercent(ctx.db));
}

export async function releaseEntry(
  ctx: Context,
  matter: Matter,
  entry: ResultEntry,
  rulings: Ruling[],
): Promise<void> {
  const decisions = rulings.map(({ verdict, reasons }) => ({ verdict, reasons }));
  const sealedEntry = matter.cipher.seal(SealedEntry, { entry, decisions });
  await recordWork(ctx, matter.order, { sealedEntry, awaitsReview: false });
  await release(ctx, matter, entry, rulings);
  await settleProfileStatus(ctx, matter.order.profileId);
}

/** For a result that the portal made itself, and has passed through the gate. */
export async function releaseResult(ctx: Context, order: OrderRow, result: Result): Promise<void> {
  await recordWork(ctx, order, { awaitsReview: false });
  await deliver(ctx, order, result);
  await settleProfileStatus(ctx, order.profileId);
}

export async function sendToReview(
  ctx: Context,
  order: OrderRow,
  sealedEntry: Buffer | null = null,
): Promise<void> {
  await recordWork(ctx, order, { sealedEntry, awaitsReview: true });
  await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
  await ctx.audit('order.sent-to-review', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id },
  });
  await settleProfileStatus(ctx, order.profileId);
}

/** The one way in for a result, a researcher's or a vendor's: through the gate, then out or to review. */
export async function submitEntry(ctx: Context, matter: Matter, entry: ResultEntry): Promise<void> {
  const { order, cipher, resultKind } = matter;
  const problems = entryProblems(resultKind, entry, ctx.now.slice(0, 10));
  if (Object.keys(problems).length > 0) throw invalid(problems);
  await recordWork(ctx, order, { enteredBy: ctx.actor?.id ?? null });

  const rulings = await ruleOn(ctx, matter, entry);
  // A vendor may not send its result twice, so one that a fee holds up is kept in review.
  const isHeld = !ctx.actor && (await hasUnansweredFee(ctx, order));
  if (
    !isHeld &&
    !rulings.some(({ verdict }) => verdict === 'NeedsReview') &&
    !(await isSampled(ctx, matter))
  ) {
    await releaseEntry(ctx, matter, entry, rulings);
    return;
  }
  await sendToReview(ctx, order, cipher.seal(SealedEntry, { entry, decisions: null }));
}
