import { onTestFinished } from 'vitest';
import { clientOf } from '../../../../test/support/client.ts';
import { expect, test as base } from '../../../../test/support/fixtures.ts';
import type { Given } from '../../../../test/support/given.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { recordOf } from '../../../../test/support/records.ts';
import { route } from '../../../../test/support/routes.ts';
import { unique } from '../../../../test/support/unique.ts';
import { raiseFee } from '../../../contract/catalog/services/fees.ts';
import {
  createVendor,
  listVendors,
  replaceVendorSecret,
  updateVendor,
} from '../../../contract/catalog/vendors/vendors.ts';
import { PROFILE_LIMITS } from '../../../contract/orders/orders/limits.ts';
import { listOrderNotes } from '../../../contract/orders/orders/order-notes.ts';
import { getOrderResult, ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import type { Endpoint } from '../../../contract/platform/endpoint.ts';
import type { SignatureHeaders } from '../../../contract/platform/signed.ts';
import { correctIdentity } from '../../../contract/profiles/profiles/edit.ts';
import { callBack, requestSubject } from '../../../contract/screening/suppliers/vendor-protocol.ts';
import { clearOrders } from '../../../contract/screening/work-queue/batches.ts';
import {
  getWorkOrder,
  listQueue,
  takeOrder,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { cancelProfile } from '../../../contract/screening/workflow/actions.ts';
import { after, before } from '../../platform/clock.ts';
import { isSigned, newSigningSecret, sign } from '../../platform/crypto/signatures.ts';

const SSN = '801-11-1001';
const clear = { result: { outcome: 'Clear' } };

/** A vendor on loopback that fulfills the national search, and one transmitted order for it. */
async function arrange(portal: Portal, given: Given) {
  await portal.runJobs();
  const [receiver, staff, customer] = [
    await startReceiver(),
    await given.staff(),
    await given.customer(),
  ];
  const vendor = await staff.call(createVendor, { body: { name: unique(), url: receiver.url } });
  await route(portal, 'NATIONAL', [vendor]);
  const profile = await given.transmitted(customer, ['NATIONAL'], { ssn: SSN });
  const params = { id: profile.orders[0]!.id };

  function say(
    type: string,
    data = {},
    options: { id?: string; secret?: string; timestamp?: string } = {},
  ) {
    const now = portal.clock.now();
    const { id = unique(), secret = vendor.secret, timestamp = now } = options;
    const to: Endpoint = type === 'subject.requested' ? requestSubject : callBack;
    const body = { type, timestamp, data: { orderId: params.id, ...data } };
    const headers = sign([secret], id, JSON.stringify(body), now);
    return clientOf(portal).call(to, { params: { id: vendor.id }, headers, body } as never);
  }
  const order = () => staff.call(getWorkOrder, { params });
  const queue = async () =>
    (await staff.call(listQueue, { query: { 'Filter.CustomerIds': [customer.id] } })).items;
  const heard = () => receiver.received.map(({ body }) => JSON.parse(body).type);
  return { receiver, staff, customer, vendor, profile, params, say, order, queue, heard };
}

const test = base.extend<{ scene: Awaited<ReturnType<typeof arrange>> }>({
  scene: async ({ portal, given }, provide) => provide(await arrange(portal, given)),
});

test('an order goes out signed and without its subject, and its result comes back once', async ({
  portal,
  scene,
}) => {
  const { receiver, vendor, profile, params, say, order, queue, staff } = scene;
  await portal.runJobs();
  await portal.runWorker('send-to-vendor', { orderId: params.id, profileId: profile.id });
  const { id: attemptId } = (await order()).attempts[0]!;
  await portal.runWorker('deliver-to-vendor', { attemptId, turn: 0, lane: vendor.id });

  const [{ headers, body }, ...more] = receiver.received as [(typeof receiver.received)[0]];
  expect(more).toEqual([]);
  expect(isSigned([vendor.secret], headers as SignatureHeaders, body, portal.clock.now())).toBe(
    true,
  );
  expect(JSON.parse(body).data).toMatchObject({ orderId: params.id, serviceNumber: 'NATIONAL' });
  expect(body).not.toMatch(/801111001|1988|Alex/);
  expect(await order()).toMatchObject({ isWithVendor: true, status: ORDER_STATUS.InProgress });
  expect(await queue()).toEqual([]);

  expect(await say('subject.requested', {}, { id: 'ask' })).toMatchObject({
    name: profile.name,
    ssn: '801111001',
  });
  await expect(say('subject.requested', {}, { id: 'ask' })).rejects.toMatchObject({ status: 409 });
  const answers = await Promise.all([1, 2, 3].map(() => say('order.completed', clear)));

  expect(answers).toEqual(expect.arrayContaining([{ effect: 'Applied' }]));
  expect(JSON.stringify(answers).match(/Ignored/g)).toHaveLength(2);
  expect(await say('order.failed')).toEqual({ effect: 'Ignored' });
  expect(await staff.call(getOrderResult, { params })).toMatchObject({ outcome: 'Clear' });
  await expect(say('subject.requested')).rejects.toMatchObject({ status: 409 });
});

test('an acceptance is audited once, however often its job runs', async ({ portal, scene }) => {
  const { vendor, profile, params, order } = scene;
  await portal.runJobs();
  const { id: attemptId } = (await order()).attempts[0]!;
  for (const turn of [0, 1])
    await portal.runWorker('deliver-to-vendor', { attemptId, turn, lane: vendor.id });

  expect(
    await portal.db
      .selectFrom('auditEvents')
      .select(['customerId', 'audience', 'actorId', 'details'])
      .where('profileId', '=', profile.id)
      .where('action', '=', 'order.sent-to-vendor')
      .execute(),
  ).toEqual([
    {
      customerId: scene.customer.id,
      audience: 'Firm',
      actorId: null,
      details: { orderId: params.id, vendorId: vendor.id },
    },
  ]);
});

test('a result that its profile has no room for is kept as leads, and the order stays open', async ({
  portal,
  scene,
}) => {
  const { profile, params, say, order, staff } = scene;
  const limits = { ...PROFILE_LIMITS };
  onTestFinished(() => void Object.assign(PROFILE_LIMITS, limits));
  Object.assign(PROFILE_LIMITS, { records: 1 });
  await portal.runJobs();
  const records = ['CR-1001', 'CR-2002'].map((caseNumber) =>
    recordOf(profile.name, { caseNumber }),
  );

  expect(await say('order.completed', { result: { outcome: 'Finding', records } })).toEqual({
    effect: 'Applied',
  });
  await portal.runJobs();

  const { status, attempts } = await order();
  expect(status).toBe(ORDER_STATUS.New);
  expect(attempts).toMatchObject([
    { ending: 'Assisted', note: expect.stringContaining('second profile') },
  ]);
  expect(JSON.stringify(attempts[0]!.leads)).toMatch(/CR-1001.*Petty theft.*CR-2002/);
  expect(JSON.stringify(attempts[0]!.leads)).not.toContain('1988');
  const { items } = await staff.call(clearOrders, {
    body: { orderIds: [params.id], isSearched: true },
  });
  expect(items).toMatchObject([{ succeeded: false }]);
});

test("a vendor's result passes the release gate, and a bad one can be sent again", async ({
  portal,
  scene,
}) => {
  const { profile, say, order } = scene;
  await portal.runJobs();
  const namesake = recordOf(profile.name, { birthDateOnRecord: '1950-01-01' });

  await expect(
    say('order.completed', { result: { outcome: 'Finding', summary: 'A felony' } }, { id: 'one' }),
  ).rejects.toMatchObject({ status: 422 });
  await say(
    'order.completed',
    { result: { outcome: 'Finding', records: [namesake] } },
    { id: 'one' },
  );

  expect(await order()).toMatchObject({
    result: { outcome: 'Clear', records: [] },
    entry: { decisions: [{ verdict: 'Withheld' }] },
  });
});

test('delays that arrive out of order, or after the result, change nothing', async ({
  portal,
  scene,
}) => {
  const { say, staff, params } = scene;
  await portal.runJobs();
  const now = portal.clock.now();
  const delay = (days: number) => ({
    delayReason: 'SourceSlow',
    expectedOn: after(now, { days }).slice(0, 10),
  });

  await say('order.delayed', delay(20));
  const stale = await say('order.delayed', delay(30), { timestamp: before(now, { hours: 1 }) });
  await say('order.completed', clear);
  const late = await say('order.delayed', delay(40));

  expect([stale, late]).toEqual([{ effect: 'Ignored' }, { effect: 'Ignored' }]);
  expect((await staff.call(listOrderNotes, { params })).items).toMatchObject([delay(20)]);
});

test("a wrong signature, and another vendor's order, are refused", async ({ portal, scene }) => {
  const { say, staff, vendor, receiver } = scene;
  await portal.runJobs();
  await expect(say('subject.requested', {}, { secret: newSigningSecret() })).rejects.toMatchObject({
    status: 401,
  });

  Object.assign(
    vendor,
    await staff.call(createVendor, { body: { name: unique(), url: receiver.url } }),
  );
  await expect(say('subject.requested')).rejects.toMatchObject({ status: 404 });
  await expect(say('order.completed', clear)).rejects.toMatchObject({ status: 404 });
  expect(JSON.stringify(await staff.call(listVendors))).not.toContain('whsec_');
});

test('a replaced secret works for a day, or not at all', async ({ portal, scene }) => {
  const { say, staff, vendor } = scene;
  await portal.runJobs();
  const replace = (keepsOldSecret: boolean) =>
    staff.call(replaceVendorSecret, { params: { id: vendor.id }, body: { keepsOldSecret } });

  const { secret } = await replace(true);
  expect(await say('subject.requested')).toHaveProperty('name');
  portal.clock.advance({ hours: 25 });
  await expect(say('subject.requested')).rejects.toMatchObject({ status: 401 });
  expect(await say('subject.requested', {}, { secret })).toHaveProperty('name');
  await replace(false);
  await expect(say('subject.requested', {}, { secret })).rejects.toMatchObject({ status: 401 });
});

test.for([
  { status: 503, attempts: 6, vendorEnding: 'Unreachable' },
  { status: 400, attempts: 1, vendorEnding: 'Refused' },
])(
  'after $attempts answers of $status, the order is in the queue',
  async ({ status, attempts, vendorEnding }, { portal, scene }) => {
    scene.receiver.answerWith(status);
    await portal.runJobs();

    expect(scene.receiver.received).toHaveLength(attempts);
    expect(new Set(scene.receiver.received.map(({ headers }) => headers['webhook-id'])).size).toBe(
      1,
    );
    expect(await scene.queue()).toMatchObject([{ vendorEnding, status: ORDER_STATUS.New }]);
  },
);

test('an order that its vendor fails falls to the queue', async ({ portal, scene }) => {
  await portal.runJobs();
  await scene.say('order.failed');
  expect(await scene.queue()).toMatchObject([{ vendorEnding: 'Failed', status: ORDER_STATUS.New }]);
});

test('a silent vendor loses the order once it is overdue, and its late result is ignored', async ({
  portal,
  scene,
}) => {
  await portal.runJobs();
  await portal.runWorker('withdraw-from-silent');
  expect(await scene.queue()).toEqual([]);

  portal.clock.advance({ days: 7 });
  await portal.runWorker('withdraw-from-silent');
  await portal.runJobs();

  expect(await scene.say('order.completed', clear)).toEqual({ effect: 'Ignored' });
  expect(await scene.queue()).toMatchObject([{ vendorEnding: 'Silent' }]);
  expect(scene.heard()).toEqual(['order.created', 'order.withdrawn']);
});

test.for(['Taken', 'Cancelled', 'Paused', 'Corrected'] as const)(
  'a vendor is told to stop: %s',
  async (vendorEnding, { portal, scene }) => {
    const { staff, params, profile, vendor } = scene;
    await portal.runJobs();
    await {
      Taken: () => staff.call(takeOrder, { params }),
      Cancelled: () =>
        staff.call(cancelProfile, {
          params: { id: profile.id },
          body: { invoiceCustomer: false, authorizedBy: 'Pat' },
        }),
      Corrected: () =>
        staff.call(correctIdentity, {
          params: { id: profile.id },
          body: { birthDate: '1988-02-04', reason: 'Saw the passport' },
        }),
      Paused: () =>
        staff.call(updateVendor, {
          params: { id: vendor.id },
          body: { ...vendor, isActive: false },
        }),
    }[vendorEnding]();
    await portal.runJobs();

    expect(await scene.order()).toMatchObject({ vendorEnding, isWithVendor: false, result: null });
    expect(scene.heard()).toEqual(['order.created', 'order.withdrawn']);
    await expect(scene.say('subject.requested')).rejects.toMatchObject({
      status: vendorEnding === 'Paused' ? 401 : 409,
    });
  },
);

test('a result that an unanswered fee holds up is kept in review', async ({ portal, scene }) => {
  const { params, say, order, staff } = scene;
  await portal.runJobs();
  await staff.call(raiseFee, { params, body: { label: 'Court fee', amount: 5 } });
  expect(await say('order.completed', clear)).toEqual({ effect: 'Applied' });
  expect(await order()).toMatchObject({ awaitsReview: true, result: null });
});
