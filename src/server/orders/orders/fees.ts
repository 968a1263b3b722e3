import type { OrderFee } from '../../../contract/catalog/services/fees.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import type { ListedFee } from '../../catalog/services/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { conflict, forbidden, found } from '../../platform/problems.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { isOpen, type OrderRow, profileOfOrder } from './basket.ts';
import { requireVisibleOrder } from './other-names.ts';
import { recordProgress } from './progress.ts';

const MAX_FEES = 20;

/** The fees of one order, or of all of a profile's, the oldest first. */
export async function feesOf(
  { db }: Context,
  owner: { orderId: number } | { profileId: number },
): Promise<(OrderFee & { orderId: number })[]> {
  const rows = await db
    .selectFrom('orderFees')
    .selectAll()
    .select(nameOfUser('orderFees.answeredBy').as('answerer'))
    .where((fee) => fee.and(owner))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    amount: toDollars(row.amountCents),
    wasQuoted: row.raisedBy === null,
    answeredBy: row.answerer,
  }));
}

export async function hasUnansweredFee(ctx: Context, order: OrderRow): Promise<boolean> {
  return (await feesOf(ctx, { orderId: order.id })).some(({ status }) => status === 'Pending');
}

/** The quote named this fee, so the transmit of the user `answeredBy` approves it. */
export async function freezeFee(
  ctx: Context,
  order: OrderRow,
  fee: ListedFee,
  answeredBy: number,
): Promise<void> {
  const { id: orderId, customerId, profileId } = order;
  const answer = { status: 'Approved', answeredBy, answeredAt: ctx.now } as const;
  const { id: feeId } = await ctx.db
    .insertInto('orderFees')
    .values({ customerId, profileId, orderId, raisedAt: ctx.now, ...fee, ...answer })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.emit('fee.approved', { feeId, orderId, profileId });
}

export async function addFee(
  ctx: UserContext,
  order: OrderRow,
  { label, amount }: Pick<OrderFee, 'label' | 'amount'>,
): Promise<number> {
  const { id: orderId, customerId, profileId } = order;
  if (!isOpen(order)) throw conflict('This order is not open');
  if ((await feesOf(ctx, { orderId })).length >= MAX_FEES)
    throw conflict(`An order can have at most ${MAX_FEES} fees`);
  const amountCents = toCents(amount);
  const raised = { status: 'Pending', raisedBy: ctx.actor.id, raisedAt: ctx.now } as const;
  const { id: feeId } = await ctx.db
    .insertInto('orderFees')
    .values({ customerId, profileId, orderId, label, amountCents, ...raised })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordProgress(ctx, profileOfOrder(order));
  await ctx.publish('fee.raised', {
    profile: profileOfOrder(order),
    details: { orderId, feeId, amountCents },
  });
  return feeId;
}

export async function settleFee(
  ctx: UserContext,
  feeId: number,
  status: Exclude<OrderFee['status'], 'Pending'>,
): Promise<void> {
  const row = await ctx.db
    .selectFrom('orderFees')
    .select(['orderId', 'profileId', 'amountCents'])
    .where('id', '=', feeId)
    .executeTakeFirst();
  const { orderId, profileId, amountCents } = found(row, 'Fee');
  const isAnswer = status !== 'Withdrawn';
  if (isAnswer) await requireVisibleOrder(ctx, orderId);
  if (isAnswer && ctx.scope.audience === 'Firm')
    throw forbidden("Only the customer's own users can answer a fee");
  const profile = await requireProfileToChange(ctx.db, profileId);
  const settled = await ctx.db
    .updateTable('orderFees')
    .set({ status, ...(isAnswer && { answeredBy: ctx.actor.id, answeredAt: ctx.now }) })
    .where((fee) => fee.and({ id: feeId, status: 'Pending' }))
    .returning('id')
    .executeTakeFirst();
  if (!settled) throw conflict('This fee is no longer waiting for an answer');
  await recordProgress(ctx, profile);
  await ctx.audit(`fee.${status.toLowerCase()}`, {
    profile,
    details: { orderId, feeId, amountCents },
  });
  if (status === 'Approved') await ctx.emit('fee.approved', { feeId, orderId, profileId });
}
