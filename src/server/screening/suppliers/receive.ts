import { LRUCache } from 'lru-cache';
import type { SignatureHeaders } from '../../../contract/platform/signed.ts';
import {
  callBack,
  requestSubject,
  type VendorCallback,
  type VendorSubject,
} from '../../../contract/screening/suppliers/vendor-protocol.ts';
import { findCounterpart } from '../../catalog/vendors/index.ts';
import { openFields, profileOfOrder } from '../../orders/orders/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { isSigned } from '../../platform/crypto/signatures.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { type Exchange, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, found, unauthorized } from '../../platform/problems.ts';
import { markCollected, setAppointment } from '../drug-tests/index.ts';
import { leadsFor } from '../release-gate/index.ts';
import {
  delayVendorOrder,
  endVendorOrder,
  holdOrderFile,
  loadOrderContext,
  openAttemptIn,
  type OrderContext,
  type OrderFile,
  orderFileOf,
  requireNearDate,
  settleEntries,
  type VendorOrderRow,
} from '../work-queue/index.ts';
import { takeResult } from './store-reply.ts';

interface Received<Body = { readonly data: { readonly orderId: number } }> {
  readonly params: { readonly id: number };
  readonly headers: SignatureHeaders;
  readonly body: Body;
  readonly exchange: Exchange;
}

type Admitted = VendorOrderRow & { readonly work: OrderContext };

const insertMessage = prepare<[vendorId: number, messageId: string, now: string]>()(
  (db, vendorId, messageId, receivedAt) =>
    db
      .insertInto('vendorMessages')
      .values({ vendorId, messageId, receivedAt })
      .onConflict((clash) => clash.doNothing())
      .returning('messageId'),
);

/** The profile of each order that a supplier has lately asked about. */
const profileIds = new LRUCache<number, number>({ max: 10_000 });

/** Gives nothing for a message that was handled before, or whose order the vendor no longer has. */
async function admit(
  ctx: Context,
  received: Received,
  fileOf: (db: Db, orderId: number) => Promise<OrderFile>,
): Promise<Admitted | undefined> {
  const { params, headers, body, exchange } = received;
  const vendor = await findCounterpart(ctx, params);
  const isKnown = vendor?.isActive && vendor.type === 'Protocol';
  if (!isKnown || !isSigned(vendor.secrets, headers, exchange.bytes, ctx.now))
    throw unauthorized('The signature is wrong, or its time is more than five minutes off');
  const { orderId } = body.data;
  const [file, [isNew]] = await Promise.all([
    fileOf(ctx.db, orderId),
    insertMessage(ctx.db, vendor.id, headers['webhook-id'], ctx.now),
  ]);
  found(
    file.attempts.find(({ vendorId }) => vendorId === vendor.id),
    'Order',
  );
  profileIds.set(orderId, file.order.profileId);
  const attempt = openAttemptIn(file);
  if (!isNew || attempt?.vendorId !== vendor.id) return undefined;
  return { ...attempt, work: await loadOrderContext(ctx, attempt.order) };
}

/** A search of records gets both identifiers, to tell the subject from a namesake. */
async function disclose(
  ctx: Context,
  { order, vendorId, dueOn, work }: Admitted,
): Promise<VendorSubject> {
  const { subject, cipher, requires, kind, resultKind, serviceNumber } = work;
  const needed = resultKind === 'Records' ? (['ssn', 'birthDate'] as const) : requires;
  const identifier = (name: 'ssn' | 'birthDate'): string | null =>
    needed.includes(name) ? subject.identifiers[name] : null;
  await ctx.audit('order.disclosed-to-vendor', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id, vendorId, fields: needed },
  });
  return {
    ...subject,
    serviceNumber,
    kind,
    resultKind,
    leads: (await leadsFor(ctx, cipher, order)).map(({ record }) => record),
    expectedOn: dueOn ?? order.expectedOn ?? '',
    ssn: identifier('ssn'),
    birthDate: identifier('birthDate'),
    fields: Object.fromEntries(openFields(cipher, order).map(({ name, value }) => [name, value])),
  };
}

/** Telling the subject changes nothing of the profile, so it need not wait its turn. */
const discloseAll = (stranger: Caller<null>, take: () => Received[]): Promise<VendorSubject[]> =>
  stranger.unconfined((ctx) =>
    Promise.all(
      take().map(async (received) => {
        const vendorOrder = await admit(ctx, received, orderFileOf);
        if (vendorOrder) return disclose(ctx, vendorOrder);
        throw conflict('This message was used before, or you no longer have the order');
      }),
    ),
  );

/** Gives false for a delay that tells nothing new, or that was written before the last one. */
async function apply(
  ctx: Context,
  vendorOrder: Admitted,
  sent: VendorCallback,
  entered: OrderContext[],
): Promise<boolean> {
  const { order } = vendorOrder;
  if (sent.type === 'order.failed') {
    await endVendorOrder(ctx, order, 'Failed');
  } else if (sent.type === 'order.completed') {
    entered.push(...(await takeResult(ctx, vendorOrder, vendorOrder.work, sent.data.result)));
  } else if (sent.type === 'order.scheduled') {
    await setAppointment(ctx, order, sent.data, 'data.');
  } else if (sent.type === 'order.collected') {
    await markCollected(ctx, order, sent.data.collectedOn, 'data.');
  } else {
    requireNearDate(ctx.now, sent.data.expectedOn, 'data.expectedOn');
    return delayVendorOrder(ctx, vendorOrder, sent.data, new Date(sent.timestamp).toISOString());
  }
  return true;
}

/** A profile's results often arrive together, and then its report is decided only once. */
const applyAll = (
  stranger: Caller<null>,
  take: () => Received<VendorCallback>[],
): Promise<boolean[]> =>
  stranger.unconfined(async (ctx) => {
    const [applied, entered]: [boolean[], OrderContext[]] = [[], []];
    for (const received of take()) {
      const vendorOrder = await admit(ctx, received, (db, orderId) =>
        holdOrderFile(db, orderId, profileIds.get(orderId)),
      );
      applied.push(!!vendorOrder && (await apply(ctx, vendorOrder, received.body, entered)));
    }
    await settleEntries(ctx, entered);
    return applied;
  });

export const vendorRoutes: Route[] = [
  handleInSteps(requestSubject, (stranger, received) =>
    stranger.inGroup(discloseAll, received.params.id, received),
  ),

  handleInSteps(callBack, async (stranger, received) => {
    const profileId = profileIds.get(received.body.data.orderId);
    const isApplied = await stranger.inGroup(applyAll, profileId, received);
    return { effect: isApplied ? 'Applied' : 'Ignored' } as const;
  }),
];
