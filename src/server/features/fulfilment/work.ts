import * as z from 'zod';
import type { QueueAction, WorkOrder } from '../../../contract/fulfilment.ts';
import { ORDER_STATUS, type Outcome } from '../../../contract/orders.ts';
import { formatAddress } from '../../../contract/profiles/addresses.ts';
import { fullName } from '../../../contract/profiles/names.ts';
import { formatJobLocation } from '../../../contract/profiles/profile.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { type Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, found } from '../../platform/problems.ts';
import {
  completeOrder,
  isOpen,
  openFields,
  type OrderRow,
  profileOfOrder,
  requireOrder,
  requireOrderToChange,
  resultsOf,
  setOrderStatus,
  transmittedSubject,
} from '../orders/index.ts';
import { identifierColumns, masksOf, type Subject } from '../profiles/index.ts';
import { requireQueueItem } from './queue.ts';

const SealedNote = sealable('researcher note', z.string());

async function requireWork(ctx: UserContext, id: number, action: QueueAction): Promise<OrderRow> {
  const order = await requireOrderToChange(ctx.db, id);
  const { allowedActions, assigneeName } = await requireQueueItem(ctx, id);
  if (allowedActions.includes(action)) return order;
  if (!isOpen(order)) throw conflict('This order is no longer open');
  throw conflict(assigneeName ? `${assigneeName} has this order` : 'Take this order first');
}

async function assign(ctx: UserContext, order: OrderRow, assigneeId: number | null): Promise<void> {
  await ctx.db
    .insertInto('orderWork')
    .values({ customerId: order.customerId, orderId: order.id, assigneeId })
    .onConflict((clash) => clash.column('orderId').doUpdateSet({ assigneeId }))
    .execute();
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
  {
    researcherNote,
    ...result
  }: { outcome: Outcome; summary: string; researcherNote: string | null },
): Promise<void> {
  const order = await requireWork(ctx, id, 'Complete');
  if (researcherNote) {
    const sealedNote = (await profileCipher(ctx, order.profileId)).seal(SealedNote, researcherNote);
    await ctx.db.updateTable('orderWork').set({ sealedNote }).where('orderId', '=', id).execute();
  }
  await completeOrder(ctx, order, result);
}

export async function subjectOfOrder(
  ctx: Context,
  order: OrderRow,
): Promise<{ subject: Subject; cipher: Cipher }> {
  const cipher = await profileCipher(ctx, order.profileId);
  const transmissionId = found(order.transmissionId ?? undefined, 'Order');
  return { subject: await transmittedSubject(ctx, cipher, transmissionId), cipher };
}

export async function presentWorkOrder(ctx: UserContext, id: number): Promise<WorkOrder> {
  const item = await requireQueueItem(ctx, id);
  const order = await requireOrder(ctx.db, id);
  const { subject, cipher } = await subjectOfOrder(ctx, order);
  const result = (await resultsOf(ctx.db, order.profileId, cipher)).get(id);
  const work = await ctx.db
    .selectFrom('orderWork')
    .select('sealedNote')
    .where('orderId', '=', id)
    .executeTakeFirst();
  return {
    ...item,
    subjectName: subject.name,
    fields: openFields(cipher, order),
    subject: {
      ...masksOf(identifierColumns(ctx, subject.identifiers)),
      isBusiness: subject.isBusiness,
      otherNames: [...subject.dbas, ...subject.aliases.map(fullName)],
      addresses: subject.addresses.map(formatAddress),
      jobPosition: subject.jobPosition,
      jobLocation: formatJobLocation(subject.jobLocation),
    },
    outcome: result?.outcome ?? null,
    summary: result?.summary ?? null,
    researcherNote: work?.sealedNote ? cipher.open(SealedNote, work.sealedNote) : null,
  };
}
