import type { QueueAction, ResultEntry } from '../../../contract/fulfilment.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import {
  isOpen,
  type OrderRow,
  profileOfOrder,
  requireOrderToChange,
  setOrderStatus,
} from '../orders/index.ts';
import { matterOf, SealedNote } from './matter.ts';
import { requireQueueItem } from './queue.ts';
import { recordWork, submitEntry } from './submit.ts';

export async function requireWork(
  ctx: UserContext,
  id: number,
  action: QueueAction,
): Promise<OrderRow> {
  const order = await requireOrderToChange(ctx.db, id);
  const { allowedActions, assigneeName, awaitsReview } = await requireQueueItem(ctx, id);
  if (allowedActions.includes(action)) return order;
  if (action === 'PostNotice') throw conflict('This order has no notice waiting to be posted');
  if (!isOpen(order)) throw conflict('This order is no longer open');
  if (awaitsReview) throw conflict('This order is waiting for review');
  if (action === 'Review') throw conflict('This order is not waiting for review');
  throw conflict(assigneeName ? `${assigneeName} has this order` : 'Take this order first');
}

async function assign(ctx: UserContext, order: OrderRow, assigneeId: number | null): Promise<void> {
  await recordWork(ctx, order, { assigneeId });
  await setOrderStatus(ctx.db, order, assigneeId ? ORDER_STATUS.InProgress : ORDER_STATUS.New);
  await ctx.audit(assigneeId ? 'order.taken' : 'order.put-back', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id },
  });
}

export async function take(ctx: UserContext, id: number): Promise<void> {
  await assign(ctx, await requireWork(ctx, id, 'Take'), ctx.actor.id);
}

export async function putBack(ctx: UserContext, id: number): Promise<void> {
  await assign(ctx, await requireWork(ctx, id, 'PutBack'), null);
}

export async function finish(
  ctx: UserContext,
  id: number,
  { researcherNote, ...entry }: ResultEntry & { researcherNote: string | null },
): Promise<void> {
  const matter = await matterOf(ctx, await requireWork(ctx, id, 'Complete'));
  const sealedNote = researcherNote ? matter.cipher.seal(SealedNote, researcherNote) : null;
  await recordWork(ctx, matter.order, { sealedNote });
  await submitEntry(ctx, matter, entry);
}
