import { isDeepStrictEqual } from 'node:util';
import { sql, type Updateable } from 'kysely';
import { NewEntry } from '../../../contract/orders/checks/entry.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import {
  beginningOrders,
  isOpen,
  profileOfOrder,
  setOrderStatus,
} from '../../orders/orders/index.ts';
import { auditingRows } from '../../platform/audit.ts';
import { after } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { prepare, written } from '../../platform/db/prepared.ts';
import type { VendorOrders } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import type { EnqueueOptions } from '../../platform/jobs/job.ts';
import { withoutSsns } from '../../platform/log.ts';
import { checked, reasonsOf, Refusal } from '../../platform/problems.ts';
import {
  type AttemptRow,
  ENDINGS,
  endVendorOrder,
  enqueueWithdrawal,
  enterResult,
  loadOrderContext,
  type OrderContext,
  replyOf,
  requireSoundEntry,
  SealedReply,
  settleEntries,
  type VendorOrderRow,
  whyNoRoom,
} from '../work-queue/index.ts';
import { leadsIn } from './entry-as-leads.ts';
import type { Reply, Supplier } from './supplier.ts';

/** Six tries in about three hours. After that the next supplier is the quicker way. */
const RETRY_SECONDS = [5, 60, 300, 1800, 7200];
const LONGEST_WAIT_SECONDS = 7200;

export const POLLED_EVERY = { hours: 1 };
const POLLED_AFTER_FAILURE = { minutes: 2 };

async function change(
  { db }: Context,
  { id }: AttemptRow,
  values: Updateable<VendorOrders>,
): Promise<void> {
  await writeAhead(db, db.updateTable('vendorOrders').set(values).where('id', '=', id));
}

async function keepLeads(
  ctx: Context,
  attempt: VendorOrderRow,
  { leads = [], note }: Pick<Reply, 'leads' | 'note'>,
): Promise<void> {
  if (leads.length === 0 && !note) return;
  const cipher = await profileCipher(ctx, attempt.order.profileId);
  const all = [...replyOf(cipher, attempt).leads, ...leads];
  const sealedReply = cipher.seal(SealedReply, {
    note: note ? withoutSsns(note) : null,
    leads: [...new Map(all.map((lead) => [JSON.stringify(lead), lead])).values()],
  });
  await change(ctx, attempt, { sealedReply });
}

/**
 * Gives what is left for `settleEntries`. A supplier may not send a result twice, so one that its
 * profile has no room for is kept as leads.
 */
export async function takeResult(
  ctx: Context,
  attempt: VendorOrderRow,
  work: OrderContext,
  given: NewEntry,
): Promise<OrderContext[]> {
  const entry = requireSoundEntry(ctx, work, given);
  const note = await whyNoRoom(ctx, work, entry);
  if (note) {
    await keepLeads(ctx, attempt, { leads: leadsIn(entry, work.subject), note });
    await endVendorOrder(ctx, attempt.order, 'Assisted');
    return [];
  }
  // While a result is with the medical review officer, the order must look unanswered.
  if (!(await enterResult(ctx, work, given))) return [];
  await endVendorOrder(ctx, attempt.order, 'Answered');
  return [work];
}

/** A result that the rules of its kind refuse has been paid for, so it is kept as a lead. */
async function handIn(
  ctx: Context,
  attempt: VendorOrderRow,
  reply: Reply & { is: 'Answered' },
): Promise<void> {
  const work = await loadOrderContext(ctx, attempt.order);
  let entry: NewEntry;
  try {
    entry = checked(NewEntry, reply.entry);
    requireSoundEntry(ctx, work, entry);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const note = `Its answer could not be used as it stands: ${reasonsOf(error).join('. ')}`;
    await keepLeads(ctx, attempt, { leads: reply.leads, note });
    return endVendorOrder(ctx, attempt.order, 'Assisted');
  }
  await settleEntries(ctx, await takeResult(ctx, attempt, work, entry));
}

const SENT = 'order.sent-to-vendor';

async function accept(ctx: Context, { order, vendorId }: VendorOrderRow): Promise<void> {
  await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
  await ctx.audit(SENT, {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id, vendorId },
  });
}

const acceptOpenAttempts = prepare<[attempts: string, now: string]>()((db, attempts, now) =>
  written(
    db,
    sql<{ id: number }>`
    with held as (
      select given.id from json_to_recordset(${attempts}) as given (id integer, profile integer),
        lateral (select from profiles where id = given.profile for no key update skip locked) as free),
    accepted as (
      update vendor_orders set turn = turn + 1, called_at = null, accepted_at = ${now}
      where id = any(array(select id from held)) and ending is null and accepted_at is null
      returning id, order_id, vendor_id),
    begun as (${beginningOrders(sql`select order_id from accepted`)}),
    audited as (${auditingRows(
      SENT,
      now,
      sql`
      select customer_id, profile_id, jsonb_build_object('orderId', order_id, 'vendorId', vendor_id)
      from begun join accepted on order_id = begun.id order by order_id`,
    )})
    select id from accepted`,
  ),
);

const acceptAll = (caller: Caller<null>, take: () => VendorOrderRow[]): Promise<boolean[]> =>
  caller.reading(async ({ db, now }) => {
    const attempts = take().map(({ id, order }) => ({ id, profile: order.profileId }));
    const accepted = await acceptOpenAttempts(db, JSON.stringify(attempts), now);
    return attempts.map(({ id }) => accepted.some((one) => one.id === id));
  });

/**
 * Most replies only say that the order was taken. One statement stores those as `storeReply` would,
 * and waits for no profile. It gives false if there is more to do, or if the profile is busy.
 */
export async function storeBareAcceptance(
  caller: Caller<null>,
  attempt: VendorOrderRow,
  supplier: Supplier,
  reply: Reply,
): Promise<boolean> {
  if ('poll' in supplier || !isDeepStrictEqual(reply, { is: 'Accepted' })) return false;
  return caller.inGroup(acceptAll, attempt.vendorId, attempt);
}

/** Stores what a call gave, and acts on it. It gives when to submit again, if that is due. */
export async function storeReply(
  ctx: Context,
  attempt: VendorOrderRow,
  supplier: Supplier,
  reply: Reply,
  isPoll: boolean,
): Promise<EnqueueOptions | null> {
  const { now } = ctx;
  const { order, ending, acceptedAt, failedAttempts } = attempt;
  const isFailure = reply.is === 'Busy' || reply.is === 'Lost';
  // The order may exist at the supplier, so it is looked for there and never sent again.
  const isInDoubt = isFailure && (isPoll || (reply.is === 'Lost' && supplier.isPaidByCall));
  const isTaken = reply.is === 'Accepted' || reply.is === 'Answered';
  const isOwed = reply.is === 'Answered' || reply.is === 'Assisted';
  await change(ctx, attempt, {
    turn: attempt.turn + Number(!isPoll),
    reference: reply.reference,
    calledAt: isInDoubt ? undefined : null,
    acceptedAt: isTaken ? (acceptedAt ?? now) : undefined,
    failedAttempts: isFailure && !isPoll ? failedAttempts + 1 : undefined,
    pollAt:
      'poll' in supplier && !ending && (isInDoubt || reply.is === 'Accepted')
        ? after(now, isInDoubt ? POLLED_AFTER_FAILURE : POLLED_EVERY)
        : undefined,
    costCents:
      reply.costCents === undefined
        ? ending && isOwed && !attempt.costCents
          ? attempt.quotedCents
          : undefined
        : (attempt.costCents ?? 0) + reply.costCents,
  });

  // The order was taken back during the call, so the first withdrawal may have come too early.
  if (ending && ENDINGS[ending].isWithdrawn && reply.is === 'Accepted' && !isPoll)
    await enqueueWithdrawal(ctx, attempt);
  if (ending || !isOpen(order)) return null;

  if (reply.is === 'Answered') {
    await handIn(ctx, attempt, reply);
    return null;
  }
  await keepLeads(ctx, attempt, reply);
  if (reply.is === 'Unfinished') return {};
  if (reply.is === 'Accepted') {
    if (!acceptedAt) await accept(ctx, attempt);
  } else if (reply.is !== 'Busy' && reply.is !== 'Lost') {
    await endVendorOrder(ctx, order, reply.is);
  } else if (isInDoubt) {
    if (!('poll' in supplier)) await endVendorOrder(ctx, order, 'Unanswered');
  } else {
    const wait = RETRY_SECONDS[failedAttempts];
    const asked = (reply.is === 'Busy' && Number(reply.retryAfter)) || 0;
    if (wait)
      return { delaySeconds: Math.max(wait, Math.min(Math.ceil(asked), LONGEST_WAIT_SECONDS)) };
    await endVendorOrder(ctx, order, 'Unreachable');
  }
  return null;
}
