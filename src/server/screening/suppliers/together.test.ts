import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { labResult } from '../../../../test/support/drug-tests.ts';
import { expect, test as base } from '../../../../test/support/fixtures.ts';
import type { Given } from '../../../../test/support/given.ts';
import { isOnPostgres } from '../../../../test/support/new-installation.ts';
import { ordering } from '../../../../test/support/ordering.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { recordOf } from '../../../../test/support/records.ts';
import { route } from '../../../../test/support/routes.ts';
import { unique } from '../../../../test/support/unique.ts';
import { createVendor } from '../../../contract/catalog/vendors/vendors.ts';
import { PROFILE_LIMITS } from '../../../contract/orders/orders/limits.ts';
import { addServices } from '../../../contract/orders/orders/orders.ts';
import { callBack, requestSubject } from '../../../contract/screening/suppliers/vendor-protocol.ts';
import type { Caller } from '../../platform/context.ts';
import { newSigningSecret, sign } from '../../platform/crypto/signatures.ts';
import { EMPTY_SCOPE } from '../../platform/db/isolation.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { vendorRoutes } from './receive.ts';

const SERVICES = ['FEDERAL', 'NATIONAL', 'SEX-OFFENDER'];
const CLEAR = { outcome: 'Clear' };
const IP = '192.0.2.7';

type Sent = [
  orderId: number,
  result?: object,
  options?: { id?: string; secret?: string; ip?: string },
];

async function arrange(portal: Portal, given: Given) {
  await portal.runJobs();
  const [staff, customer] = [await given.staff(), await given.customer()];
  const { url } = await startReceiver();
  const vendor = await staff.call(createVendor, { body: { name: unique(), url } });
  for (const service of [...SERVICES, 'DRUG']) await route(portal, service, [vendor]);

  /** Goes straight to the handler, so that messages which are sent together surely arrive so. */
  function say(
    ...[orderId, result, { id = unique(), secret = vendor.secret, ip = IP } = {}]: Sent
  ) {
    const [to, type] = result
      ? [callBack, 'order.completed']
      : [requestSubject, 'subject.requested'];
    const timestamp = portal.clock.now();
    const body = { type, timestamp, data: { orderId, result } };
    const bytes = Buffer.from(JSON.stringify(body));
    const { inSteps } = vendorRoutes.find(({ endpoint }) => endpoint === to) as {
      inSteps: (caller: Caller, input: object) => Promise<unknown>;
    };
    const { log } = portal.system;
    return inSteps(
      portal.callerFor({ actor: null, scope: EMPTY_SCOPE, client: { ip, host: null }, log }),
      {
        params: { id: vendor.id },
        headers: sign([secret], id, bytes.toString(), timestamp),
        body: to.body.parse(body),
        exchange: { bytes },
      },
    );
  }
  const together = async (...all: Sent[]) =>
    (await Promise.allSettled(all.map((sent) => say(...sent)))).map((outcome) =>
      outcome.status === 'fulfilled' ? outcome.value : outcome.reason.status,
    );
  /** With its orders at the supplier, which has asked whom to search. */
  async function screening() {
    const profile = await given.transmitted(customer, SERVICES);
    await portal.runJobs();
    const ids = profile.orders.map(({ id }) => id) as [number, number, number];
    for (const id of ids) await say(id);
    return { ...profile, ids };
  }
  const audited = (profileId: number, action: string) =>
    portal.db
      .selectFrom('auditEvents')
      .select(['details', 'ipAddress', sql<string>`xmin::text`.as('transaction')])
      .where((row) => row.and({ profileId, action }))
      .orderBy('id')
      .execute();
  const stateOf = async (profileId: number) => ({
    ...(await portal.db
      .selectFrom('profiles')
      .select(['status', 'result', 'flagged', 'ordersCount', 'completedOrdersCount'])
      .where('id', '=', profileId)
      .executeTakeFirstOrThrow()),
    orders: await portal.db
      .selectFrom('orders')
      .leftJoin('orderResults', 'orderResults.orderId', 'orders.id')
      .leftJoin('vendorOrders', 'vendorOrders.orderId', 'orders.id')
      .select(['status', 'isAutomatic', 'outcome', 'ending'])
      .where('orders.profileId', '=', profileId)
      .orderBy('orders.id')
      .execute(),
    versions: await portal.db
      .selectFrom('reportVersions')
      .select(['reason', 'overallResult'])
      .where('profileId', '=', profileId)
      .execute(),
  });
  return { customer, vendor, say, together, screening, audited, stateOf };
}

const test = base.extend<{ scene: Awaited<ReturnType<typeof arrange>> }>({
  scene: async ({ portal, given }, provide) => provide(await arrange(portal, given)),
});

const [APPLIED, IGNORED] = [{ effect: 'Applied' }, { effect: 'Ignored' }];
const finding = (name: string, more = {}) => ({
  outcome: 'Finding',
  records: [recordOf(name, more)],
});
const transactionsIn = (rows: { transaction: string }[]) =>
  new Set(rows.map(({ transaction }) => transaction)).size;

test.for([
  ['all clear', () => [CLEAR, CLEAR, CLEAR], 'Completed', 'Clear'],
  ["a court's record", (name: string) => [finding(name), CLEAR, CLEAR], 'Completed', 'Finding'],
  ["a database's lead", (name: string) => [CLEAR, finding(name), CLEAR], 'InProgress', null],
  [
    "a namesake's record",
    (name: string) => [finding(name, { birthDateOnRecord: '1950-01-01' }), CLEAR, CLEAR],
    'Completed',
    'Clear',
  ],
] as const)(
  'results that arrive together take one transaction, and end as they do one by one: %s',
  async ([, resultsFor, status, result], { scene }) => {
    const { say, together, screening, audited, stateOf } = scene;
    const [apart, joint] = [await screening(), await screening()];
    for (const [at, one] of resultsFor(apart.name).entries()) await say(apart.ids[at]!, one);
    const sent = resultsFor(joint.name).map((one, at): Sent => [joint.ids[at]!, one]);
    expect(await together(...sent)).toEqual([APPLIED, APPLIED, APPLIED]);

    expect(await stateOf(joint.id)).toMatchObject({ status, result });
    expect(await stateOf(joint.id)).toEqual(await stateOf(apart.id));
    const completions = await audited(joint.id, 'order.completed');
    expect(completions).toHaveLength((await audited(apart.id, 'order.completed')).length);
    expect(transactionsIn(completions)).toBe(1);
  },
);

test('a copy, and a second result for one order, are ignored within a group', async ({ scene }) => {
  const { id, ids, name } = await scene.screening();
  const first: Sent = [ids[0], finding(name), { id: unique() }];
  expect(await scene.together(first, first, [ids[0], CLEAR], [ids[1], CLEAR])).toEqual([
    APPLIED,
    IGNORED,
    IGNORED,
    APPLIED,
  ]);
  expect((await scene.stateOf(id)).orders.map(({ outcome }) => outcome)).toEqual([
    'Finding',
    'Clear',
    null,
  ]);
});

test('a bad message fails alone, and can be sent again', async ({ scene }) => {
  const { id, ids } = await scene.screening();
  const again = { id: unique() };
  expect(
    await scene.together(
      [ids[0], CLEAR],
      [ids[1], { outcome: 'Finding', summary: 'A felony' }, again],
      [ids[2], CLEAR, { secret: newSigningSecret() }],
    ),
  ).toEqual([APPLIED, 422, 401]);
  expect(await scene.stateOf(id)).toMatchObject({ completedOrdersCount: 1, result: null });

  await scene.together([ids[1], CLEAR, again], [ids[2], CLEAR]);
  expect(await scene.stateOf(id)).toMatchObject({ status: 'Completed', result: 'Clear' });
});

test("a profile's limit counts the records of the whole group", async ({ scene }) => {
  const { id, ids, name } = await scene.screening();
  const limits = { ...PROFILE_LIMITS };
  onTestFinished(() => void Object.assign(PROFILE_LIMITS, limits));
  Object.assign(PROFILE_LIMITS, { records: 1 });

  await scene.together([ids[0], finding(name)], [ids[1], finding(name, { caseNumber: 'CR-2002' })]);
  const { orders } = await scene.stateOf(id);
  expect(orders.map(({ ending }) => ending)).toEqual(['Answered', 'Assisted', null]);
});

test('each result is audited with the address that it came from', async ({ scene }) => {
  const { id, ids } = await scene.screening();
  await scene.together([ids[0], CLEAR], [ids[1], CLEAR, { ip: '192.0.2.8' }]);
  const rows = await scene.audited(id, 'order.completed');
  expect(
    rows.toSorted((one, other) => one.ipAddress!.localeCompare(other.ipAddress!)),
  ).toMatchObject([
    { details: { orderId: ids[0] }, ipAddress: IP },
    { details: { orderId: ids[1] }, ipAddress: '192.0.2.8' },
  ]);
});

test("a drug test in a group is still released in nobody's name", async ({
  portal,
  given,
  scene,
}) => {
  const { profile, admin, order, transmit } = await ordering(given, scene.customer, 'DRUG');
  const drug = await order({ zipCode: '43215' });
  const { items } = await admin.call(addServices, {
    params: { profileId: profile.id },
    body: { serviceNumbers: ['NATIONAL'] },
  });
  const search = items.at(-1)!.orders[0]!;
  await transmit();
  await portal.runJobs();
  await scene.together([search.id], [drug.id]);

  await scene.together([search.id, CLEAR], [drug.id, labResult('Negative')]);
  const rows = await scene.audited(profile.id, 'order.completed');
  expect(rows.map(({ ipAddress }) => ipAddress)).toEqual([null, null]);
});

test('subjects that are asked for together are each the right one, and each audited', async ({
  scene,
}) => {
  const [one, other] = [await scene.screening(), await scene.screening()];
  expect(await scene.together([one.ids[0]], [other.ids[1]], [one.ids[2]])).toMatchObject([
    { name: one.name, serviceNumber: SERVICES[0] },
    { name: other.name, serviceNumber: SERVICES[1] },
    { name: one.name, serviceNumber: SERVICES[2] },
  ]);
  const told = async ({ id }: { id: number }) =>
    (await scene.audited(id, 'order.disclosed-to-vendor')).slice(SERVICES.length);
  const rows = [...(await told(one)), ...(await told(other))];
  expect(rows).toMatchObject(
    [one.ids[0], one.ids[2], other.ids[1]].map((orderId) => ({ details: { orderId } })),
  );
  expect(transactionsIn(rows)).toBe(1);

  const copy: Sent = [one.ids[0], undefined, { id: unique() }];
  const answers = await scene.together(copy, copy, [
    one.ids[1],
    undefined,
    { secret: newSigningSecret() },
  ]);
  expect(answers.filter((answer) => typeof answer === 'number')).toEqual([409, 401]);
});

async function delivering(portal: Portal, given: Given, customer: Parameters<Given['draft']>[0]) {
  const profiles = [
    await given.transmitted(customer, SERVICES),
    await given.transmitted(customer, SERVICES),
  ] as const;
  const jobs = await portal.discardJobs();
  return { profiles, deliver: () => jobs.map(({ name, data }) => portal.runWorker(name, data)) };
}

test('orders that go out together are each accepted and audited once', async ({
  portal,
  given,
  scene,
}) => {
  const { profiles, deliver } = await delivering(portal, given, scene.customer);
  await Promise.all(deliver());
  for (const { id, orders } of profiles) {
    const rows = await scene.audited(id, 'order.sent-to-vendor');
    expect(rows).toHaveLength(orders.length);
    expect(rows.map(({ details }) => details)).toEqual(
      expect.arrayContaining(orders.map((one) => ({ orderId: one.id, vendorId: scene.vendor.id }))),
    );
  }
});

test.runIf(isOnPostgres)(
  "a busy profile holds up only its own orders' acceptance",
  async ({ portal, given, scene }) => {
    const { profiles, deliver } = await delivering(portal, given, scene.customer);
    const accepted = () =>
      Promise.all(
        profiles.map(async ({ id }) => (await scene.audited(id, 'order.sent-to-vendor')).length),
      );
    const running = await portal.system.transaction(async ({ db }) => {
      await requireProfileToChange(db, profiles[0].id);
      const jobs = deliver();
      await expect.poll(accepted, { timeout: 10_000 }).toEqual([0, 3]);
      return jobs;
    });
    await Promise.all(running);
    expect(await accepted()).toEqual([3, 3]);
  },
);
