import { onTestFinished, vi } from 'vitest';
import { clientOf } from '../../../../test/support/client.ts';
import { startProtocolSupplier } from '../../../../test/support/data-services.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { givenOf } from '../../../../test/support/given.ts';
import { newService, ordering } from '../../../../test/support/ordering.ts';
import { startPortal } from '../../../../test/support/portal.ts';
import { unique } from '../../../../test/support/unique.ts';
import { setRoute } from '../../../contract/catalog/routing/routes.ts';
import { createVendor, updateVendor } from '../../../contract/catalog/vendors/vendors.ts';
import { listOrderNotes } from '../../../contract/orders/orders/order-notes.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { callBack, requestSubject } from '../../../contract/screening/suppliers/vendor-protocol.ts';
import { sendOrders } from '../../../contract/screening/work-queue/batches.ts';
import { getWorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';
import { sign } from '../../platform/crypto/signatures.ts';

/** A county search with three suppliers on loopback: for Harris County, for Texas and by default. */
async function arrange(portal: Portal, given: Given) {
  const [service, staff, customer] = [
    await newService(given, { kind: 'Court' }),
    await given.staff(),
    await given.customer({ timeZone: 'UTC' }),
  ];
  const suppliers = [];
  for (const [state, county, cost, days] of [
    ['TX', 'Harris', 6.5, 1],
    ['TX', null, 9, 4],
    [null, null, 12, 6],
  ] as const) {
    const outside = await startProtocolSupplier();
    const vendor = await staff.call(createVendor, { body: { name: unique(), url: outside.url } });
    await staff.call(setRoute, {
      body: { serviceId: service.id, state, county, steps: [{ vendorId: vendor.id, cost, days }] },
    });
    suppliers.push({ ...vendor, outside });
  }
  async function search(state: string, county: string) {
    const { order, transmit, admin } = await ordering(given, customer, service.serviceNumber);
    const params = { id: (await order({ state, county })).id };
    await transmit();
    await portal.runJobs();
    const work = () => staff.call(getWorkOrder, { params });
    const holders = async () =>
      (await work()).attempts.map(({ vendorName, ending }) => [vendorName, ending]);
    return { params, admin, work, holders };
  }
  const [harris, texas, anywhere] = suppliers;
  return { service, staff, customer, harris: harris!, texas: texas!, anywhere: anywhere!, search };
}

test('an order goes to the supplier of its county, else of its state, else to the default', async ({
  portal,
  given,
}) => {
  const { search, harris, texas, anywhere } = await arrange(portal, given);
  const orders = [
    await search('TX', 'Harris'),
    await search('TX', 'Travis'),
    await search('OH', 'Lake'),
  ];
  const works = await Promise.all(orders.map(({ work }) => work()));

  expect(works.map(({ vendorName }) => vendorName)).toEqual([
    harris.name,
    texas.name,
    anywhere.name,
  ]);
  const today = portal.clock.now().slice(0, 10);
  expect(works.map(({ expectedOn }) => businessDaysBetween(today, expectedOn))).toEqual([1, 4, 6]);
});

test('when the charges fail beside the routing, jobs do both, and each only once', async ({
  portal,
  given,
}) => {
  const { search, harris } = await arrange(portal, given);
  const charging = vi.spyOn(portal.queue.workerNamed('charge-orders'), 'atOnce');
  charging.mockRejectedValueOnce(new Error('Not now'));
  const { params, holders } = await search('TX', 'Harris');

  expect(charging).toHaveBeenCalledOnce();
  expect(await holders()).toEqual([[harris.name, null]]);
  const charges = portal.db.selectFrom('charges').select('kind').where('orderId', '=', params.id);
  expect(await charges.execute()).toEqual([{ kind: 'Order' }]);
});

test('each takes over from one that fails or is late, the customer hears of it, and the queue is last', async ({
  portal,
  given,
}) => {
  const { search, harris, texas, anywhere } = await arrange(portal, given);
  texas.outside.troubles.push('Refuse');
  const { work, holders, admin, params } = await search('TX', 'Harris');
  async function wait(days: number) {
    portal.clock.advance({ days });
    await portal.runWorker('withdraw-from-silent');
    await portal.runJobs();
  }

  await wait(6);
  expect(await holders()).toEqual([
    [harris.name, 'Silent'],
    [texas.name, 'Refused'],
    [anywhere.name, null],
  ]);
  expect(harris.outside.received.map(({ body }) => body.type)).toEqual([
    'order.created',
    'order.withdrawn',
  ]);
  expect((await work()).daysLate).toBeGreaterThan(0);
  expect((await admin.call(listOrderNotes, { params })).items[0]).toMatchObject({
    kind: 'Delay',
    expectedOn: (await work()).attempts[2]!.dueOn,
  });

  await wait(14);
  expect(await work()).toMatchObject({
    isWithVendor: false,
    status: ORDER_STATUS.New,
    vendorEnding: 'Silent',
  });
});

test('a supplier that lost an order can no longer read or answer it, though another has it', async ({
  portal,
  given,
}) => {
  const { search, harris } = await arrange(portal, given);
  harris.outside.troubles.push('Refuse');
  const { params, work } = await search('TX', 'Harris');
  function say(to: Endpoint, type: string, data = {}) {
    const body = { type, timestamp: portal.clock.now(), data: { orderId: params.id, ...data } };
    const headers = sign([harris.secret], unique(), JSON.stringify(body), body.timestamp);
    return clientOf(portal).call(to, { params: { id: harris.id }, headers, body } as never);
  }

  await expect(say(requestSubject, 'subject.requested')).rejects.toMatchObject({ status: 409 });
  expect(await say(callBack, 'order.completed', { result: { outcome: 'Clear' } })).toEqual({
    effect: 'Ignored',
  });
  expect(await work()).toMatchObject({ isWithVendor: true, entry: null });
});

test('a paused supplier is passed over, and its open orders go on', async ({ portal, given }) => {
  const { search, staff, harris, texas } = await arrange(portal, given);
  const first = await search('TX', 'Harris');
  await staff.call(updateVendor, {
    params: { id: harris.id },
    body: { name: harris.name, url: harris.url, isActive: false },
  });
  const second = await search('TX', 'Harris');

  expect(await first.holders()).toEqual([
    [harris.name, 'Paused'],
    [texas.name, null],
  ]);
  expect(await second.holders()).toEqual([[texas.name, null]]);
});

test('staff can send an order to another supplier, but not to one that has had it', async ({
  portal,
  given,
}) => {
  const { search, staff, harris, anywhere } = await arrange(portal, given);
  const { params, holders } = await search('TX', 'Harris');
  const send = async ({ id }: { id: number }) =>
    (await staff.call(sendOrders, { body: { orderIds: [params.id], vendorId: id } })).items[0];

  expect(await send(anywhere)).toMatchObject({ succeeded: true });
  expect(await send(harris)).toMatchObject({
    succeeded: false,
    reasons: [expect.stringContaining('not asked twice')],
  });
  await portal.runJobs();
  expect(await holders()).toEqual([
    [harris.name, 'Taken'],
    [anywhere.name, null],
  ]);
});

test("a promise learns from its own route's history, and starts anew with another supplier", async ({
  portal,
  given,
}) => {
  const { search, service, staff, harris, anywhere } = await arrange(portal, given);
  const today = portal.clock.now().slice(0, 10);
  const row = {
    serviceId: service.id,
    jurisdiction: 'TX/Harris',
    vendorId: harris.id,
    completedOn: today,
    businessDays: 9,
  };
  await portal.db
    .insertInto('turnarounds')
    .values(Array.from({ length: 10 }, () => row))
    .execute();
  const promised = async () =>
    businessDaysBetween(today, (await (await search('TX', 'Harris')).work()).expectedOn);

  expect(await promised()).toBe(9);
  await staff.call(setRoute, {
    body: {
      serviceId: service.id,
      state: 'TX',
      county: 'Harris',
      steps: [{ vendorId: anywhere.id, days: 2 }],
    },
  });
  expect(await promised()).toBe(2);
});

test(
  'twelve suppliers that hang delay no other, and each gets only its own number of calls at once',
  { tags: ['slow'] },
  async () => {
    const portal = await startPortal();
    onTestFinished(portal.close);
    const given = givenOf(portal);
    const [staff, customer] = [await given.staff(), await given.customer()];
    const [hanging, healthy] = [await startProtocolSupplier(), await startProtocolSupplier()];
    hanging.troubles.push(...Array.from({ length: 99 }, () => 'Hang' as const));
    for (const outside of [...Array.from({ length: 12 }, () => hanging), healthy]) {
      const vendor = await staff.call(createVendor, {
        body: { name: unique(), url: outside.url, callsAtOnce: 2 },
      });
      await portal.db.deleteFrom('supplierRoutes').execute();
      await portal.database.pool.query(
        "insert into supplier_routes select id, '', 1, $1 from services where service_number in ('FEDERAL', 'NATIONAL', 'SEX-OFFENDER')",
        [vendor.id],
      );
      const { id: profileId, orders } = await given.transmitted(customer, [
        'FEDERAL',
        'NATIONAL',
        'SEX-OFFENDER',
      ]);
      for (const { id } of orders)
        await portal.runWorker('send-to-vendor', { orderId: id, profileId });
    }

    await portal.queue.work(portal.system);
    await expect.poll(() => healthy.billed.length, { timeout: 12_000 }).toBe(3);
    expect(hanging.billed).toHaveLength(24);
  },
);
