import { sql } from 'kysely';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { newService, ordering, ordersOf } from '../../../../test/support/ordering.ts';
import { getAttention } from '../../../contract/activity/dashboard/dashboards.ts';
import {
  answerFee,
  listWorkFees,
  raiseFee,
  setJurisdictionFee,
  withdrawFee,
} from '../../../contract/catalog/services/fees.ts';
import {
  addServices,
  createOrder,
  getOrderPrice,
  getQuote,
} from '../../../contract/orders/orders/orders.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { cancelProfile } from '../../../contract/screening/workflow/actions.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';

test("a county's fee replaces its state's, is quoted, and freezes on transmit", async ({
  given,
}) => {
  const { id, serviceNumber, name } = await newService(given);
  const staff = await given.staff();
  const setFee = (county: string | null, amount: number) =>
    staff.call(setJurisdictionFee, {
      params: { id },
      body: { state: 'TX', county, label: 'Court fee', amount },
    });
  await setFee(null, 2);
  await setFee('harris county', 7.5);
  await setFee('Dallas', 0);
  await expect(setFee('Cook', 1)).rejects.toMatchObject({ status: 422 });

  const { profile, admin, order, owner, transmit } = await ordering(
    given,
    await given.customer(),
    serviceNumber,
  );
  const priceIn = (query = {}) => admin.call(getOrderPrice, { params: owner, query });
  expect(await priceIn()).toEqual({ cost: 20, isIncluded: false, fee: null });
  expect((await priceIn({ state: 'TX' })).fee).toEqual({ label: 'Court fee', amount: 2 });
  expect((await priceIn({ state: 'TX', county: 'harris' })).fee).toMatchObject({ amount: 7.5 });
  for (const county of ['Harris', 'Travis', 'Dallas']) await order({ state: 'TX', county });
  expect(await admin.call(getQuote, { params: { profileId: profile.id } })).toMatchObject({
    total: 69.5,
    lines: [
      { name, quantity: 3, cost: 60 },
      { name: 'Court fee (Harris, Texas)', cost: 7.5 },
      { name: 'Court fee (Travis, Texas)', cost: 2 },
    ],
  });
  await setFee('Harris', 8);
  await expect(transmit(69.5)).rejects.toMatchObject({ code: 'PriceChanged' });
  await transmit(70);
  await setFee('Harris', 99);
  expect((await ordersOf(admin, profile.id)).map(({ fees }) => fees)).toMatchObject([
    [{ amount: 8, status: 'Approved', wasQuoted: true }],
    [{ amount: 2 }],
    [],
  ]);
});

test("an order's price is known before it is added, within and beyond its package", async ({
  given,
}) => {
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const { id: profileId } = await given.profile(customer);
  const { items } = await admin.call(addServices, {
    params: { profileId },
    body: { serviceNumbers: ['PKG-STANDARD'] },
  });
  const serviceId = items[0]!.services.find(({ serviceNumber }) => serviceNumber === 'COUNTY')!.id;
  const params = { profileId, serviceId };
  const seen = [];
  for (const county of ['Harris', 'Travis', 'Dallas', 'Bexar']) {
    const price = await admin.call(getOrderPrice, { params, query: {} });
    const order = await admin.call(createOrder, {
      body: { ...params, fields: { state: 'TX', county } },
    });
    expect(price.cost).toBe(order.cost);
    expect(await admin.call(getOrderPrice, { params, query: { orderId: order.id } })).toEqual(
      price,
    );
    seen.push(price.isIncluded);
  }
  expect([seen[0], seen[3]]).toEqual([true, false]);
});

test.for([
  [true, 'Approved'],
  [false, 'Declined'],
] as const)(
  'a later fee holds its order until it is answered: %s',
  async ([approved, status], { given, portal }) => {
    const customer = await given.customer();
    const { id: profileId, orders } = await given.transmitted(customer, ['FEDERAL']);
    const [admin, staff] = [await given.admin(customer), await given.staff()];
    const params = { id: orders[0]!.id };
    await staff.call(takeOrder, { params });
    const fee = await staff.call(raiseFee, {
      params,
      body: { label: 'Archive fee', amount: 12.25 },
    });
    const complete = () => staff.call(enterResult, { params, body: { outcome: 'Clear' } });
    await expect(complete()).rejects.toMatchObject({ code: 'FeeUnanswered' });

    await portal.runJobs();
    expect(JSON.stringify(portal.mail.filter(({ to }) => to === admin.email))).toContain('$12.25');

    const query = { CustomerIds: [customer.id] };
    const concerns = await Promise.all(
      [admin, staff].map(({ call }) => call(getAttention, { query })),
    );
    expect(concerns.map(({ items }) => items.some(({ id }) => id === 'Fee'))).toEqual([
      true,
      false,
    ]);

    const answer = { params: { id: fee.id }, body: { approved } };
    await expect(staff.call(answerFee, answer)).rejects.toMatchObject({ status: 403 });
    const both = await Promise.all([admin.send(answerFee, answer), admin.send(answerFee, answer)]);
    expect(both.filter(({ statusCode }) => statusCode === 409)).toHaveLength(1);
    await complete();
    expect(await ordersOf(admin, profileId)).toMatchObject([
      { outcome: 'Clear', fees: [{ status, answeredBy: `Test ${admin.lastName}` }] },
    ]);
  },
);

test('a fee is withdrawn by the firm, or with its canceled profile', async ({ given }) => {
  const { id, orders } = await given.transmitted(await given.customer());
  const { call } = await given.staff();
  const params = { id: orders[0]!.id };
  const raise = () => call(raiseFee, { params, body: { label: 'Fee', amount: 1 } });
  await call(withdrawFee, { params: { id: (await raise()).id } });
  await raise();
  await call(cancelProfile, {
    params: { id },
    body: { invoiceCustomer: false, authorizedBy: 'The customer' },
  });
  expect(await call(listWorkFees, { params })).toMatchObject({
    canRaise: false,
    items: [{ status: 'Withdrawn' }, { status: 'Withdrawn' }],
  });
  await expect(raise()).rejects.toMatchObject({ status: 409 });
});

test("a place's own history sets the expected date once it has ten orders", async ({
  given,
  portal,
}) => {
  const { id: serviceId, serviceNumber } = await newService(given);
  const customer = await given.customer({ timeZone: 'UTC' });
  const today = portal.clock.now().slice(0, 10);
  const rows = [1, 6, 6, 6, 6, 6, 8, 20, 40].map((businessDays) => ({
    serviceId,
    jurisdiction: 'TX/Harris',
    completedOn: today,
    businessDays,
  }));
  await portal.system.transaction(({ db }) => db.insertInto('turnarounds').values(rows).execute());
  async function search(county: string) {
    const { order, transmit } = await ordering(given, customer, serviceNumber);
    const { id } = await order({ state: 'TX', county });
    return { id, days: businessDaysBetween(today, (await transmit()).expectedOn!) };
  }
  const tenth = await search('Harris');
  expect(tenth.days).toBe(3);
  await given.result(tenth);
  expect((await search('Harris')).days).toBe(8);
  expect((await search('Travis')).days).toBe(3);
});

test('an expected date reads only the latest fifty of a long history', async ({
  given,
  portal,
}) => {
  const { id } = await newService(given);
  const { days, read } = await portal.system.transaction(async ({ db }) => {
    await sql`insert into turnarounds (service_id, jurisdiction, completed_on, business_days)
      select ${id}, '', date '2025-01-01' + n / 10, n / 10 from generate_series(0, 2999) as n`.execute(
      db,
    );
    const count = sql<{ rows: number }>`select seq_tup_read + idx_tup_fetch as rows
      from pg_stat_xact_user_tables where relname = 'turnarounds'`;
    const [before, latest, after] = await Promise.all([
      count.execute(db),
      sql<{
        days: number[];
      }>`select latest_turnarounds(${id}, '', null, '2024-01-01', 50) as days`.execute(db),
      count.execute(db),
    ]);
    return { days: latest.rows[0]!.days, read: after.rows[0]!.rows - before.rows[0]!.rows };
  });
  expect([days.length, Math.min(...days), read]).toEqual([50, 295, 50]);
});
