import { TRUEWORK_KEYS, trueworkReport } from '../../../../../test/support/data-services.ts';
import { expect, test } from '../../../../../test/support/fixtures.ts';
import { supplying } from '../../../../../test/support/supplying.ts';
import { sendOrders } from '../../../../contract/screening/work-queue/batches.ts';
import { takeOrder } from '../../../../contract/screening/work-queue/work-queue.ts';

async function ordered(portal: Portal, given: Given, changes = {}) {
  const scene = await supplying(portal, given, 'Truework', changes);
  await portal.runJobs();
  async function hook(token = TRUEWORK_KEYS.webhookToken) {
    const { statusCode } = await portal.http.inject({
      method: 'POST',
      url: new URL(scene.vendor.webhookUrl!).pathname,
      headers: { 'x-truework-token': token },
      payload: {
        hook: { event: 'order.completed' },
        data: { order_id: scene.outside.orders[0]!.id },
      },
    });
    return statusCode;
  }
  return { ...scene, hook };
}

test('a repeated webhook completes the order once, and pay stays out of the portal', async ({
  portal,
  given,
}) => {
  const { outside, hook, result, work, attempts, customer } = await ordered(portal, given);
  expect(outside.billed[0]!.body).toMatchObject({
    type: 'employment',
    reseller_originating_party: { originating_party: customer.name },
  });
  outside.settle('completed', [trueworkReport()]);

  expect([await hook('wrong'), await hook(), await hook()]).toEqual([401, 200, 200]);
  await portal.runJobs();
  expect(await hook()).toBe(200);
  await portal.runJobs();

  expect(await result(0)).toMatchObject({
    outcome: 'Clear',
    details: { title: 'Dispatcher', isCurrent: true },
  });
  expect(await attempts()).toMatchObject([{ ending: 'Answered', costCents: 250 }]);
  expect(JSON.stringify(await work(0))).not.toContain('71234');
});

test('a result whose webhook is lost is fetched within the hour, and a difference is a finding', async ({
  portal,
  given,
}) => {
  const { outside, poll, result } = await ordered(portal, given, {
    fields: { startDate: '2015-01-01' },
  });
  await poll();
  outside.settle('completed', [trueworkReport()]);
  await poll();
  expect(await result(0)).toMatchObject({
    outcome: 'Finding',
    summary: expect.stringContaining('Start date differs'),
  });
});

test.for([
  ['another person', [trueworkReport({ first_name: 'Pat' })], /not the applicant's/],
  [
    'another employer',
    [trueworkReport({}, { employer: { name: 'Apex Staffing' } })],
    /another employer/,
  ],
  ['a dispute', [trueworkReport({}, { disputes: [{ id: '1' }] })], /disputed/],
  ['old data', [trueworkReport({}, { current_as_of: '2022-01-01' })], /days old/],
  ['a rehire', [trueworkReport({ original_hired_date: '2012-01-09' })], /more than once/],
  ['no status', [trueworkReport({ status: null })], /plainly/],
  ['a start in the future', [trueworkReport({ hired_date: '2099-01-01' })], /in the future/],
  ['two reports', [trueworkReport(), trueworkReport({ hired_date: '2011-01-01' })], /several/],
] as const)(
  'a report with %s is a lead, and no result',
  async ([, reports, note], { portal, given }) => {
    const { outside, poll, work } = await ordered(portal, given);
    outside.settle('completed', [...reports]);
    await poll();

    const { attempts, entry } = await work(0);
    expect(entry).toBeNull();
    expect(attempts[0]).toMatchObject({ ending: 'Assisted', note: expect.stringMatching(note) });
    expect(attempts[0]!.leads).toHaveLength(reports.length);
  },
);

test('no match at Truework is no finding', async ({ portal, given }) => {
  const { outside, poll, attempts, outcomes } = await ordered(portal, given);
  outside.settle('canceled', [], 'no-match');
  await poll();
  expect(await outcomes()).toEqual([null]);
  expect(await attempts()).toMatchObject([{ ending: 'Failed', costCents: 0 }, { ending: null }]);
});

test('an order that is taken back is canceled at Truework', async ({ portal, given }) => {
  const { outside, staff, orderId } = await ordered(portal, given);
  await staff.call(takeOrder, { params: { id: orderId } });
  await portal.runJobs();
  expect(outside.orders[0]!.verification_requests).toMatchObject([
    { state: { canonical_value: 'canceled' } },
  ]);
});

test('Truework is passed over without an SSN, and for an employer who must not be contacted', async ({
  portal,
  given,
}) => {
  const { outside, orderId, attempts, next, staff, vendor } = await supplying(
    portal,
    given,
    'Truework',
    { person: { ssn: null } },
  );
  await portal.db
    .updateTable('orders')
    .set({ forbidsContact: true })
    .where('id', '=', orderId)
    .execute();
  const { items } = await staff.call(sendOrders, {
    body: { orderIds: [orderId], vendorId: vendor.id },
  });
  await portal.runJobs();

  expect(items[0]!.reasons).toEqual(['The applicant forbids contact with this employer']);
  expect(outside.received).toEqual([]);
  expect(await attempts()).toMatchObject([{ vendorId: next.id }]);
});
