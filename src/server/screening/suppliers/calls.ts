import { receiveSupplierEvent } from '../../../contract/catalog/vendors/vendors.ts';
import { type Counterpart, findCounterpart } from '../../catalog/vendors/index.ts';
import { isOpen, profileOfOrder } from '../../orders/orders/index.ts';
import { after } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle } from '../../platform/http/route.ts';
import {
  type EnqueueOptions,
  every,
  type InLane,
  job,
  perform,
  type Worker,
} from '../../platform/jobs/job.ts';
import { found, unauthorized } from '../../platform/problems.ts';
import {
  type AttemptRow,
  endVendorOrder,
  holdOrderFile,
  type OrderFile,
  orderFileOfAttempt,
  replyOf,
  serviceOf,
  tellOfWithdrawal,
  type VendorOrderRow,
} from '../work-queue/index.ts';
import { SUPPLIERS } from './modules/all.ts';
import { searchFor } from './search.ts';
import { POLLED_EVERY, storeBareAcceptance, storeReply } from './store-reply.ts';
import type { Call } from './supplier.ts';

// Makes the calls of an attempt. Each has a short transaction before it and one after it, and
// none is open while the supplier takes its time.

type Turn = { attemptId: number; turn: number };

/** Each supplier has a lane of its own, so one that hangs delays no other. */
const callSupplier = job<Turn & InLane>('deliver-to-vendor');

export const enqueueCall = (
  ctx: Context,
  { id, turn }: Pick<AttemptRow, 'id' | 'turn'>,
  account: Pick<Counterpart, 'id' | 'callsAtOnce'>,
  options?: EnqueueOptions,
): Promise<void> =>
  ctx.enqueue(
    callSupplier,
    { attemptId: id, turn, lane: account.id, laneWidth: account.callsAtOnce },
    options,
  );

const attemptIn = ({ order, attempts }: OrderFile, id: number): VendorOrderRow => ({
  ...found(
    attempts.find((one) => one.id === id),
    'Order',
  ),
  order,
});

/** Holds the attempt's order, and then reads the attempt as it stands. */
export const holdAttempt = async (
  { db }: Context,
  { id, orderId }: Pick<AttemptRow, 'id' | 'orderId'>,
): Promise<VendorOrderRow> => attemptIn(await holdOrderFile(db, orderId), id);

const readAttempt = async (db: Db, id: number): Promise<VendorOrderRow> =>
  attemptIn(await orderFileOfAttempt(db, id), id);

async function callFor(ctx: Context, attempt: VendorOrderRow, account: Counterpart): Promise<Call> {
  const { id, order, reference, sealedReply } = attempt;
  const { adapters, settings, clock, publicUrl } = ctx;
  return {
    ...(await searchFor(ctx, SUPPLIERS[account.type], order, await serviceOf(ctx.db, order))),
    account,
    dueOn: attempt.dueOn ?? order.expectedOn ?? '',
    key: ctx.keys
      .lookupHash('supplier attempt', `${id} ${attempt.startedAt}`)
      .toString('hex', 0, 16),
    reference,
    hasLeads:
      sealedReply !== null &&
      replyOf(await profileCipher(ctx, order.profileId), attempt).leads.length > 0,
    outside: { adapters, settings, clock, publicUrl },
  };
}

interface Due {
  readonly call: Call;
  readonly isPoll: boolean;
}

async function prepare(
  ctx: Context,
  attempt: VendorOrderRow,
  account: Counterpart,
  turn: number,
): Promise<Due | undefined> {
  const { order, vendorId, acceptedAt, calledAt } = attempt;
  if (attempt.ending || !isOpen(order)) return undefined;
  const supplier = SUPPLIERS[account.type];
  const isPoll = 'poll' in supplier && Boolean(acceptedAt ?? calledAt);
  if (!account.isActive || (!isPoll && (acceptedAt || attempt.turn !== turn))) return undefined;
  if (!isPoll && calledAt) {
    await endVendorOrder(ctx, order, 'Unanswered');
    return undefined;
  }
  if (!isPoll && supplier.isPaidByCall)
    await ctx.db
      .updateTable('vendorOrders')
      .set({ calledAt: ctx.now })
      .where('id', '=', attempt.id)
      .execute();
  if (!isPoll && supplier.needs && turn === 0) {
    await ctx.audit('order.disclosed-to-vendor', {
      profile: profileOfOrder(order),
      audience: 'Firm',
      details: { orderId: order.id, vendorId, fields: supplier.needs },
    });
  }
  return { call: await callFor(ctx, attempt, account), isPoll };
}

interface Planned {
  readonly read: VendorOrderRow;
  readonly account: Counterpart;
  /** Null for a call that must be prepared in a transaction. */
  readonly prepared: Due | undefined | null;
}

async function plan(ctx: Context, { attemptId, turn, lane }: Turn & InLane): Promise<Planned> {
  const [read, known] = await Promise.all([
    readAttempt(ctx.db, attemptId),
    findCounterpart(ctx, { id: lane }),
  ]);
  const account = found(known, 'Supplier');
  // A call that is free and names nobody leaves nothing to write beforehand.
  const { isPaidByCall, needs } = SUPPLIERS[account.type];
  const prepared = (isPaidByCall ?? needs) ? null : await prepare(ctx, read, account, turn);
  return { read, account, prepared };
}

const planAll = (caller: Caller<null>, take: () => (Turn & InLane)[]): Promise<Planned[]> =>
  caller.reading((ctx) => Promise.all(take().map((one) => plan(ctx, one))));

async function makeCall(caller: Caller<null>, data: Turn & InLane): Promise<void> {
  const { read, account, prepared } = await caller.inGroup(planAll, data.lane, data);
  const supplier = SUPPLIERS[account.type];
  const due =
    prepared === null
      ? await caller.transaction(async (ctx) =>
          prepare(ctx, await holdAttempt(ctx, read), account, data.turn),
        )
      : prepared;
  if (!due) return;
  const { call, isPoll } = due;
  const reply = await (isPoll && supplier.poll ? supplier.poll(call) : supplier.submit(call));
  if (await storeBareAcceptance(caller, read, supplier, reply)) return;
  await caller.transaction(async (ctx) => {
    const attempt = await holdAttempt(ctx, read);
    const again = await storeReply(ctx, attempt, supplier, reply, isPoll);
    if (again) await enqueueCall(ctx, { ...attempt, turn: attempt.turn + 1 }, account, again);
  });
}

/** One try is enough: a supplier that misses it finds its later messages ignored. */
const withdraw = perform(tellOfWithdrawal, async (caller, { attemptId }) => {
  const call = await caller.transaction(async (ctx) => {
    const attempt = await holdAttempt(ctx, await readAttempt(ctx.db, attemptId));
    const account = found(await findCounterpart(ctx, { id: attempt.vendorId }), 'Supplier');
    return 'cancel' in SUPPLIERS[account.type] ? callFor(ctx, attempt, account) : undefined;
  });
  if (call) await SUPPLIERS[call.account.type].cancel?.(call);
});

/** Asks for the results whose webhook never came. */
const pollDue = every('*/5 * * * *', 'poll-suppliers', (caller) =>
  caller.transaction(async (ctx) => {
    const due = await ctx.db
      .updateTable('vendorOrders')
      .from('vendors')
      .set({ pollAt: after(ctx.now, POLLED_EVERY) })
      .whereRef('vendors.id', '=', 'vendorId')
      .where('ending', 'is', null)
      .where('pollAt', '<=', ctx.now)
      .returning(['vendorOrders.id', 'turn', 'vendorId', 'callsAtOnce'])
      .execute();
    for (const attempt of due)
      await enqueueCall(ctx, attempt, { ...attempt, id: attempt.vendorId });
  }),
);

export const callingWorkers: Worker[] = [perform(callSupplier, makeCall), withdraw, pollDue];

export const eventRoute = handle(receiveSupplierEvent, (stranger, { params, exchange }) =>
  stranger.unconfined(async (ctx) => {
    const account = await findCounterpart(ctx, params);
    const supplier = account?.isActive ? SUPPLIERS[account.type] : undefined;
    if (!account || !supplier?.callback) throw unauthorized('The token is wrong');
    const reference = supplier.callback(account, exchange.request.headers, exchange.bytes);
    const attempt = await ctx.db
      .selectFrom('vendorOrders')
      .select(['id', 'turn'])
      .where((row) => row.and({ vendorId: account.id, reference: reference ?? '' }))
      .where('ending', 'is', null)
      .executeTakeFirst();
    if (attempt) await enqueueCall(ctx, attempt, account);
    return { effect: attempt ? 'Applied' : 'Ignored' } as const;
  }),
);
