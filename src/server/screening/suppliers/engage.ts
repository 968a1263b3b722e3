import type { Insertable } from 'kysely';
import { streamlineLevel } from '../../../contract/catalog/services/catalog.ts';
import { whyUnfit } from '../../../contract/catalog/vendors/fit.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { sendOrders } from '../../../contract/screening/work-queue/batches.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { type RouteStep, stepsFor } from '../../catalog/routing/index.ts';
import { placeOfKey } from '../../catalog/services/index.ts';
import { type Counterpart, findCounterpart, workingPeopleOf } from '../../catalog/vendors/index.ts';
import { addNote, type OrderRow } from '../../orders/orders/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { answerTo, buildOnce } from '../../platform/db/prepared.ts';
import type { VendorOrders } from '../../platform/db/schema.gen.ts';
import { handleInSteps } from '../../platform/http/route.ts';
import { atOnce, perform, type Worker } from '../../platform/jobs/job.ts';
import { conflict, found } from '../../platform/problems.ts';
import {
  assign,
  eachOrder,
  ENDINGS,
  holdOrderFile,
  type OrderFile,
  orderFileOf,
  type OrderService,
  requireWork,
  routeOnward,
  serviceOf,
  writeSlip,
} from '../work-queue/index.ts';
import { enqueueCall } from './calls.ts';
import { SUPPLIERS } from './modules/all.ts';
import { searchFor } from './search.ts';
import type { Search } from './supplier.ts';

// Chooses who gets an order next: each supplier of its route in turn, and last the firm's queue.

/** The supplier whose database gave the lead that this order confirms, if it confirms its own. */
async function sourceOfLead({ db }: Context, order: OrderRow): Promise<number | undefined> {
  const source = await db
    .selectFrom('foundRecords')
    .innerJoin('vendorOrders', 'vendorOrders.orderId', 'foundRecords.orderId')
    .innerJoin('vendors', 'vendors.id', 'vendorOrders.vendorId')
    .select('vendors.id')
    .where((row) =>
      row.and({ confirmingOrderId: order.id, confirmsLeads: true, ending: 'Answered' }),
    )
    .executeTakeFirst();
  return source?.id;
}

const stepOf = (steps: readonly RouteStep[], vendorId: number): RouteStep =>
  steps.find((step) => step.vendorId === vendorId) ?? { vendorId, costCents: null, days: null };

async function routeOf(ctx: Context, order: OrderRow, service: OrderService): Promise<RouteStep[]> {
  const steps = await stepsFor(ctx.db, service.serviceId, order.jurisdiction);
  if (!order.isAutomatic) return steps;
  const source = await sourceOfLead(ctx, order);
  // A lead whose county is unknown stays with the firm, unless its own source knows where to look.
  const lacksCounty =
    streamlineLevel(service) === 'County' && !placeOfKey(order.jurisdiction ?? '').county;
  return [...(source ? [stepOf(steps, source)] : []), ...(lacksCounty ? [] : steps)];
}

async function objectionOf(
  ctx: Context,
  account: Counterpart,
  order: OrderRow,
  service: OrderService,
): Promise<string | null> {
  if (!account.isActive) return `${account.name} is paused`;
  if (account.type === 'Researcher' && (await workingPeopleOf(ctx.db, account.id)).length === 0)
    return `Nobody at ${account.name} can sign in yet`;
  const supplier = SUPPLIERS[account.type];
  return (
    whyUnfit(account.type, { ...service, name: service.serviceName }) ??
    supplier.declines?.(await searchFor(ctx, supplier, order, service)) ??
    null
  );
}

/** An order that is free to be routed has a result only if a reviewer sent that back. */
const wasSentBack = ({ enteredOutcome }: OrderFile): boolean => enteredOutcome !== null;

const insertAttempt = buildOnce<Insertable<VendorOrders>>()((db, row) =>
  db.insertInto('vendorOrders').values(row).returning(['id', 'turn']),
);

/** If the order is promised sooner than this supplier can answer, the customer is told of the delay. */
async function begin(
  ctx: Context,
  { order, service }: Pick<Search, 'order' | 'service'>,
  account: Counterpart,
  { costCents, days }: RouteStep,
  isFirstChoice: boolean,
): Promise<void> {
  const { db, now } = ctx;
  const allowed = days ?? (isFirstChoice ? null : service.turnaroundDays);
  const dueOn = allowed === null ? null : addBusinessDays(await firmToday(ctx), allowed);
  if (!isFirstChoice) {
    await db
      .updateTable('vendorOrders')
      .set({ isLatest: false })
      .where('orderId', '=', order.id)
      .execute();
    if (dueOn && dueOn > (order.expectedOn ?? ''))
      await addNote(ctx, order, { kind: 'Delay', delayReason: 'SourceSlow', expectedOn: dueOn });
  }
  const insert = insertAttempt(db, {
    customerId: order.customerId,
    orderId: order.id,
    vendorId: account.id,
    startedAt: now,
    dueOn,
    firstDueOn: dueOn ?? order.expectedOn,
    quotedCents: costCents,
  });
  const attempt = found((await answerTo(db, insert))[0], 'Order');
  if (account.type === 'Researcher') await writeSlip(ctx, order, attempt.id);
  await enqueueCall(ctx, attempt, account);
}

export const engageNext = async (ctx: Context, orderId: number): Promise<void> =>
  engage(ctx, await holdOrderFile(ctx.db, orderId));

async function engage(ctx: Context, file: OrderFile): Promise<void> {
  const { order, attempts: earlier } = file;
  if (order.status !== ORDER_STATUS.New) return;
  const service = await serviceOf(ctx.db, order);
  const steps = await routeOf(ctx, order, service);
  if (steps.length === 0) return;
  const last = earlier.at(-1);
  if (last && !(last.ending && ENDINGS[last.ending].goesOn)) return;
  // The search is paid for already, and the next supplier would not be told of the reviewer's doubt.
  if (last && wasSentBack(file)) return;
  // The donor may have given a specimen already, and a second laboratory would ask for another.
  if (service.kind === 'Drug' && earlier.some(({ acceptedAt }) => acceptedAt)) return;
  for (const step of steps) {
    if (earlier.some(({ vendorId }) => vendorId === step.vendorId)) continue;
    const account = found(await findCounterpart(ctx, { id: step.vendorId }), 'Supplier');
    if (!(await objectionOf(ctx, account, order, service)))
      return begin(ctx, { order, service }, account, step, !last);
  }
}

/** Staff choose the supplier. If it fails, the rest of the route follows. */
export async function sendTo(ctx: UserContext, orderId: number, vendorId: number): Promise<void> {
  const order = await requireWork(ctx, orderId, 'Assign');
  const service = await serviceOf(ctx.db, order);
  const account = found(await findCounterpart(ctx, { id: vendorId }), 'Supplier');
  const file = await orderFileOf(ctx.db, orderId);
  const theirs = file.attempts.filter((one) => one.vendorId === vendorId);
  if (theirs.some(({ ending }) => !ending)) throw conflict(`${account.name} has this order`);
  if (theirs.length > 0 && !SUPPLIERS[account.type].takesRepeats)
    throw conflict(`${account.name} has had this order, and is not asked twice`);
  const objection = await objectionOf(ctx, account, order, service);
  if (objection) throw conflict(objection);
  await assign(ctx, orderId, null);
  const steps = await stepsFor(ctx.db, service.serviceId, order.jurisdiction);
  const isPaidFor = theirs.some(({ costCents }) => costCents) && wasSentBack(file);
  const step = { ...stepOf(steps, vendorId), ...(isPaidFor && { costCents: 0 }) };
  await begin({ ...ctx, actor: null }, { order, service }, account, step, false);
}

export const engagingWorkers: Worker[] = [
  atOnce(
    'order.transmitted',
    'send-to-vendor',
    async (ctx, { orderId, profileId }) =>
      engage(ctx, await holdOrderFile(ctx.db, orderId, profileId)),
    { isSelfContained: true },
  ),
  perform(routeOnward, (caller, { orderId }) =>
    caller.transaction((ctx) => engageNext(ctx, orderId)),
  ),
];

export const sendingRoute = handleInSteps(sendOrders, (caller, { body }) =>
  eachOrder(caller, body.orderIds, (ctx, { id }) => sendTo(ctx, id, body.vendorId)),
);
