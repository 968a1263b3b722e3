import { sql } from 'kysely';
import * as z from 'zod';
import { VendorEnding } from '../../../contract/catalog/vendors/vendors.ts';
import { DelayReason } from '../../../contract/orders/orders/order-notes.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import {
  type SupplierAttempt,
  SupplierLead,
} from '../../../contract/screening/work-queue/work-queue.ts';
import {
  addNote,
  isOpen,
  type OrderRow,
  profileOfOrder,
  setOrderStatus,
} from '../../orders/orders/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { answerTo, buildOnce } from '../../platform/db/prepared.ts';
import { writeAhead } from '../../platform/db/session.ts';
import { type InLane, job } from '../../platform/jobs/job.ts';
import { invalidField } from '../../platform/problems.ts';
import { type AttemptRow, holdOrderFile, type OrderFile, orderFileOf } from './order-file.ts';

/** An open order that a supplier has. */
export type VendorOrderRow = AttemptRow & { readonly order: OrderRow };

export const tellOfWithdrawal = job<InLane & { attemptId: number }>('tell-vendor-of-withdrawal');
export const routeOnward = job<{ orderId: number }>('route-onward');

const Reply = z.object({ note: z.string().nullable(), leads: z.array(SupplierLead) });
export const SealedReply = sealable('supplier reply', Reply);

export const replyOf = (
  cipher: Cipher,
  { sealedReply }: Pick<AttemptRow, 'sealedReply'>,
): z.infer<typeof Reply> =>
  sealedReply?.length ? cipher.open(SealedReply, sealedReply) : { note: null, leads: [] };

export async function attemptsOf(
  { db }: Context,
  order: Pick<OrderRow, 'id'>,
  cipher: Cipher,
): Promise<SupplierAttempt[]> {
  const rows = await db
    .selectFrom('vendorOrders')
    .innerJoin('vendors', 'vendors.id', 'vendorId')
    .selectAll('vendorOrders')
    .select('vendors.name as vendorName')
    .where('orderId', '=', order.id)
    .orderBy('vendorOrders.id')
    .execute();
  return rows.map((row) => ({ ...row, ...replyOf(cipher, row) }));
}

/** Whether the order has a case to answer for: a record in an earlier result, or a supplier's leads. */
export async function hasKnownCase(
  { db }: Context,
  { id }: Pick<OrderRow, 'id'>,
  cipher: Cipher,
): Promise<boolean> {
  const { attempts, enteredOutcome } = await orderFileOf(db, id);
  return attempts.some(
    (one) =>
      enteredOutcome === 'Finding' ||
      one.ending === 'Assisted' ||
      replyOf(cipher, one).leads.length > 0,
  );
}

/** The order's attempt, if a supplier still has it. */
export function openAttemptIn({ order, attempts }: OrderFile): VendorOrderRow | undefined {
  const row = attempts.find(({ ending }) => !ending);
  return row && isOpen(order) ? { ...row, order } : undefined;
}

/** The same once the order is held. */
export const openVendorOrder = async (
  { db }: Context,
  orderId: number,
): Promise<VendorOrderRow | undefined> => openAttemptIn(await holdOrderFile(db, orderId));

/**
 * `isOwed`: the route's cost is due. `isWithdrawn`: the supplier may still be at work, and is told
 * to stop. `goesOn`: the next supplier of the route takes over.
 */
export const ENDINGS: Record<VendorEnding, { isOwed?: true; isWithdrawn?: true; goesOn?: true }> = {
  Answered: { isOwed: true },
  Assisted: { isOwed: true, goesOn: true },
  Unanswered: { isOwed: true, goesOn: true },
  Failed: { goesOn: true },
  Refused: { goesOn: true },
  Unreachable: { goesOn: true },
  Forbidden: { goesOn: true },
  Silent: { isWithdrawn: true, goesOn: true },
  Paused: { isWithdrawn: true, goesOn: true },
  Taken: { isWithdrawn: true },
  Cancelled: { isWithdrawn: true },
  Corrected: { isWithdrawn: true },
};

export const enqueueWithdrawal = (
  ctx: Context,
  { id, vendorId }: Pick<AttemptRow, 'id' | 'vendorId'>,
): Promise<void> => ctx.enqueue(tellOfWithdrawal, { attemptId: id, lane: vendorId, laneWidth: 1 });

const endAttempt = buildOnce<{
  orderId: number;
  ending: VendorEnding;
  endedAt: string;
  isOwed: boolean;
}>()((db, { orderId, isOwed, ...change }) =>
  db
    .updateTable('vendorOrders')
    .set({
      ...change,
      pollAt: sql`null`,
      // A cost that the supplier itself reported stands.
      costCents: sql`coalesce(cost_cents, case when ${isOwed} then quoted_cents else 0 end)`,
    })
    .where('orderId', '=', orderId)
    .where('ending', 'is', null)
    .returning(['id', 'vendorId']),
);

/** Ends the supplier's part, if it has one. An open order goes to the next, or to the queue. */
export async function endVendorOrder(
  ctx: Context,
  order: OrderRow,
  ending: VendorEnding,
): Promise<void> {
  const { isOwed = false, isWithdrawn, goesOn } = ENDINGS[ending];
  const update = endAttempt(ctx.db, { orderId: order.id, ending, endedAt: ctx.now, isOwed });
  if (ending === 'Answered') return writeAhead(ctx.db, update);
  const [ended] = await answerTo(ctx.db, update);
  if (!ended) return;
  if (isOpen(order)) await setOrderStatus(ctx.db, order, ORDER_STATUS.New);
  await ctx.audit('order.left-vendor', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id, vendorId: ended.vendorId, ending },
  });
  if (isWithdrawn) await enqueueWithdrawal(ctx, ended);
  if (goesOn && isOpen(order)) await ctx.enqueue(routeOnward, { orderId: order.id });
}

/** A laboratory whose result outlasted its days with the medical review officer answered all the same. */
export async function creditLateAnswer({ db }: Context, order: OrderRow): Promise<void> {
  await db
    .updateTable('vendorOrders')
    .set({ ending: 'Answered', costCents: sql`coalesce(nullif(cost_cents, 0), quoted_cents)` })
    .where((row) => row.and({ orderId: order.id, isLatest: true }))
    .where('ending', 'in', ['Silent', 'Paused', 'Taken'])
    .execute();
}

const LONGEST_DELAY = { days: 90 };

export function requireNearDate(now: string, expectedOn: string, field: string): void {
  if (expectedOn > after(now, LONGEST_DELAY))
    throw invalidField(field, `Give a date within ${LONGEST_DELAY.days} days`);
}

/** Gives false for a delay that tells nothing new, or that was written before the last one. */
export async function delayVendorOrder(
  ctx: Context,
  attempt: VendorOrderRow,
  { delayReason, expectedOn }: { delayReason: DelayReason; expectedOn: string },
  delayedAt = ctx.now,
): Promise<boolean> {
  const { order } = attempt;
  const dueOn = attempt.dueOn ?? order.expectedOn ?? '';
  if (delayedAt < (attempt.delayedAt ?? '') || expectedOn <= dueOn) return false;
  await ctx.db
    .updateTable('vendorOrders')
    .set({ delayedAt, dueOn: expectedOn })
    .where('id', '=', attempt.id)
    .execute();
  if (expectedOn > (order.expectedOn ?? ''))
    await addNote(ctx, order, { kind: 'Delay', delayReason, expectedOn });
  return true;
}
