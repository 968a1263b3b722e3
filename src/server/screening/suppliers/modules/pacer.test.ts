import { clientOf } from '../../../../../test/support/client.ts';
import { pacerParty } from '../../../../../test/support/data-services.ts';
import { expect, test } from '../../../../../test/support/fixtures.ts';
import { supplying } from '../../../../../test/support/supplying.ts';
import { unique } from '../../../../../test/support/unique.ts';
import { pacerIndexesOf } from '../../../../contract/catalog/vendors/fit.ts';
import { callBack } from '../../../../contract/screening/suppliers/vendor-protocol.ts';
import { clearOrders } from '../../../../contract/screening/work-queue/batches.ts';
import { takeOrder } from '../../../../contract/screening/work-queue/work-queue.ts';
import { sign } from '../../../platform/crypto/signatures.ts';
import { queriesFor } from './pacer-names.ts';

const named = (firstName: string, lastName: string) => ({
  firstName,
  middleName: null,
  lastName,
  suffix: null,
});
const parties = (count: number) => Array.from({ length: count }, (_, number) => pacerParty(number));

test('no rows clears the order, at the fee on the receipt', async ({ portal, given }) => {
  const { outside, attempts, report, outcomes } = await supplying(portal, given, 'Pacer');
  outside.index.parties.push(
    pacerParty(1, { jurisdictionType: 'cv' }),
    pacerParty(2, { lastName: 'Roe' }),
  );
  await portal.runJobs();

  expect(await outcomes()).toEqual(['Clear']);
  expect(await attempts()).toMatchObject([{ ending: 'Answered', costCents: 10 }]);
  expect(await report()).toContain('PACER Case Locator, criminal cases');
});

test('every page is paid for once, with one sign-in, and its rows are leads that no batch can clear', async ({
  portal,
  given,
}) => {
  const { outside, attempts, work, staff, orderId } = await supplying(portal, given, 'Pacer');
  outside.index.parties.push(...parties(60));
  await portal.runJobs();
  const [first] = await attempts();
  await portal.runWorker('deliver-to-vendor', {
    attemptId: first!.id,
    turn: 0,
    lane: first!.vendorId,
  });

  expect(outside.received.map(({ url }) => url.search)).toEqual(['', '?page=0', '?page=1']);
  expect(first).toMatchObject({ ending: 'Assisted', costCents: 20 });
  const { attempts: shown, entry } = await work(0);
  expect([shown[0]!.leads.length, entry]).toEqual([60, null]);
  await staff.call(takeOrder, { params: { id: orderId } });
  const { items } = await staff.call(clearOrders, {
    body: { orderIds: [orderId], isSearched: true },
  });
  expect(items).toMatchObject([
    { succeeded: false, reasons: [expect.stringContaining('left leads')] },
  ]);
});

test("the next supplier's clear waits for a reviewer, since it never saw the leads", async ({
  portal,
  given,
}) => {
  const { outside, work, next, orderId } = await supplying(portal, given, 'Pacer');
  outside.index.parties.push(pacerParty(1));
  await portal.runJobs();
  const data = { orderId, result: { outcome: 'Clear' } };
  const body = { type: 'order.completed', timestamp: portal.clock.now(), data };
  const headers = sign([next.secret], unique(), JSON.stringify(body), body.timestamp);
  await clientOf(portal).call(callBack, { params: { id: next.id }, headers, body } as never);
  expect(await work(0)).toMatchObject({ awaitsReview: true, result: null });
});

test('a very common name stops after three pages, and says so', async ({ portal, given }) => {
  const { outside, work } = await supplying(portal, given, 'Pacer');
  outside.index.parties.push(...parties(400));
  await portal.runJobs();
  expect(outside.billed).toHaveLength(3);
  expect((await work(0)).attempts[0]!.note).toMatch(/400 rows, so it stopped/);
});

test('a row under one half of a double surname keeps the order from being cleared', async ({
  portal,
  given,
}) => {
  const person = { applicant: { firstName: 'Alexandra', lastName: 'García-López' } };
  const { outside, attempts } = await supplying(portal, given, 'Pacer', { person });
  outside.index.parties.push(pacerParty(1, { lastName: 'Garcia Lopez', firstName: 'Alejandra' }));
  await portal.runJobs();
  expect((await attempts())[0]).toMatchObject({ ending: 'Assisted', costCents: 20 });
});

test('an expired token is replaced', async ({ portal, given }) => {
  const { outside, customer } = await supplying(portal, given, 'Pacer');
  await portal.runJobs();
  outside.index.token += 1;
  await given.transmitted(customer, ['FEDERAL']);
  await portal.runJobs();
  expect(outside.billed).toHaveLength(2);
  expect(outside.received.filter(({ url }) => url.pathname.endsWith('cso-auth'))).toHaveLength(2);
});

test.for([
  [{ password: 'wrong' }, '', /Invalid username/],
  [{}, 'You will not have PACER search privileges', /search privileges/],
] as const)(
  'a sign-in that is refused under the status 200 clears nothing',
  async ([credentials, notice, note], { portal, given }) => {
    const { outside, work } = await supplying(portal, given, 'Pacer', { credentials });
    outside.index.notice = notice;
    await portal.runJobs();
    expect(await work(0)).toMatchObject({
      entry: null,
      attempts: [{ ending: 'Refused', note: expect.stringMatching(note) }, {}],
    });
  },
);

test.for([
  [named('Katherine', 'Doe'), ['doe'], 'kat'],
  [named('José', 'Muñoz de la Peña'), ['munoz', 'pena'], 'jos'],
  [named('Al', 'O’Neil'), ["o'neil", 'o neil', 'oneil'], 'al'],
  [named('Mary-Jo', 'Van Dyke'), ['van dyke', 'vandyke', 'dyke'], 'mar'],
  [named('Al', 'O Brien'), ['o brien', "o'brien", 'obrien', 'brien'], 'al'],
  [named('Al', 'OBRIEN'), ['obrien', "o'brien", 'o brien'], 'al'],
  [named('Al', 'Damico'), ['damico', "d'amico", 'd amico'], 'al'],
  [named('Al', 'Davis'), ['davis'], 'al'],
  [named('JoAnn', 'Mcdonald'), ['mc donald', 'mcdonald', 'donald'], 'jo'],
  [named('DAndre', 'DeLaCruz'), ['de la cruz', 'delacruz', 'cruz'], 'd'],
  [named('Al', 'Roe-O’Neil'), ['roe', "o'neil", 'o neil', 'oneil'], 'al'],
] as const)('%j is searched in each spelling', ([name, lastNames, firstName]) => {
  expect(queriesFor(name)).toEqual(lastNames.map((lastName) => ({ lastName, firstName })));
});

test.for([
  ['Federal criminal search', ['cr']],
  ['Bankruptcy search', ['bk']],
  ['Federal civil and criminal', ['cr', 'cv']],
  ['National criminal search', []],
  ['Bankruptcies, liens and judgments', []],
  ['Federal and state criminal', []],
] as const)('%s searches the indexes %j', ([name, indexes]) => {
  expect(
    pacerIndexesOf({ name, type: 'Simple', kind: 'Court', feature: null, watchlist: null }),
  ).toEqual(indexes);
});
