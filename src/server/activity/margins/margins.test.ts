import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { buying } from '../../../../test/support/buying.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { recordOf } from '../../../../test/support/records.ts';
import { getMargins } from '../../../contract/activity/margins/margins.ts';
import {
  listPromiseScores,
  listScorecards,
} from '../../../contract/activity/margins/scorecards.ts';
import { recordTransaction } from '../../../contract/billing/invoices/billing.ts';
import {
  listCatalog,
  updateCatalogItem,
} from '../../../contract/catalog/services/catalog-editing.ts';
import { MarginGroup } from '../../../contract/platform/choices.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { toCents } from '../../../contract/platform/fields.ts';
import { CUSTOMER_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import {
  approveAmendment,
  proposeAmendment,
  sendResultBack,
} from '../../../contract/screening/work-queue/review.ts';
import { getWorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { issueInvoice } from '../../billing/invoices/issue.ts';

/** Each test works in a month of its own, so that it sees no other test's orders. */
async function inMonth(portal: Portal, given: Given, month: string) {
  portal.clock.set(`${month}-07T15:00:00Z`);
  const scene = await buying(portal, given);
  const period = { From: `${month}-01`, To: `${month}-28` };
  const margins = (By: MarginGroup) => scene.staff.call(getMargins, { query: { ...period, By } });
  return { ...scene, period, margins };
}

test("a month's margin agrees to the cent with its invoice and the supplier's bill, however it is grouped", async ({
  portal,
  given,
}) => {
  const { staff, customer, vendor, order, answer, say, upload, margins, period } = await inMonth(
    portal,
    given,
    '2041-01',
  );
  const { orders } = await order('PKG-BASIC', 'FEDERAL');
  const [failed] = (await order('FEDERAL')).orders;
  await say(failed!.id, 'order.failed');
  const works = await Promise.all(
    orders.map(({ id }) => staff.call(getWorkOrder, { params: { id } })),
  );
  const bought = works.filter(({ isWithVendor }) => isWithVendor);
  for (const one of bought)
    await answer(
      one,
      one.kind === 'AddressTrace'
        ? { details: { kind: 'AddressTrace', names: [], addresses: [] } }
        : undefined,
    );
  portal.clock.set('2041-01-28T15:00:00Z');
  const invoice = (await portal.system.transaction((ctx) =>
    issueInvoice(ctx, customer.id, { through: period.To }),
  ))!;
  await staff.call(recordTransaction, {
    params: { id: invoice.id },
    body: { kind: 'Credit', amount: 1.5, madeOn: period.To, note: 'Late' },
  });
  const prices = { AddressTrace: 0.85, Database: 2.4, Court: 7 };
  const bill = await upload(
    [
      'Order,Amount',
      ...bought.map(({ orderNumber, kind }) => `${orderNumber},${prices[kind as 'Court']}`),
    ].join('\n'),
  );

  expect([invoice.totalCents, bill.total, bill.sums.Matches.amount]).toEqual([4799, 10.25, 10.25]);
  for (const by of MarginGroup.options) {
    const { items, ...totals } = await margins(by);
    expect(totals).toMatchObject({
      invoiced: 47.99,
      credited: 1.5,
      total: { orders: 5, revenue: 46.49, cost: 10.25, margin: 36.24 },
    });
    expect(items.reduce((sum, { margin }) => sum + toCents(margin), 0)).toBe(3624);
  }
  const trace = (await staff.call(listCatalog, {})).items.find(
    ({ serviceNumber }) => serviceNumber === 'SSN-TRACE',
  )!;
  const reprice = (cost: number, version: number) =>
    staff.call(updateCatalogItem, { params: { id: trace.id }, body: { ...trace, cost, version } });
  const { version } = await reprice(50, trace.version);
  onTestFinished(async () => {
    await reprice(trace.cost, version);
  });
  const rows = async (by: MarginGroup) =>
    (await margins(by)).items.map(({ name, revenue, cost }) => [name, revenue, cost]);
  // The package's $19.99 is shared as 5 to 12 to 6, as the prices then stood.
  expect(await rows('Service')).toEqual([
    ['Federal criminal search', 28, 7],
    ['National criminal search', 10.43, 2.4],
    ['Sex offender registry', 5.21, 0],
    ['SSN trace', 4.35, 0.85],
    ['Credits', -1.5, 0],
  ]);
  expect(await rows('Supplier')).toEqual([
    [vendor.name, 28.78, 10.25],
    ['The firm itself', 19.21, 0],
    ['Credits', -1.5, 0],
  ]);
});

test("a customer's transaction can read no cost, even with a query that asks for it", async ({
  portal,
  given,
}) => {
  const { customer, order, answer, upload } = await buying(portal, given);
  const [search] = (await order('FEDERAL')).orders;
  await answer(search!);
  await upload(`Order,Amount\n${search!.orderNumber},7`);
  const { rows } = await portal.database.pool.query(`
    select distinct table_name as name from information_schema.columns
    where table_schema = 'public' and (column_name ~ '(cost|quoted)_cents' or table_name like 'supplier_bill%')`);
  const seen = (scope: Scope) =>
    portal
      .callerFor({ ...portal.system, scope })
      .transaction(({ db }) =>
        Promise.all(
          rows.map(
            async ({ name }) =>
              (await sql`select 1 from ${sql.table(name)} limit 1`.execute(db)).rows.length,
          ),
        ),
      );

  expect(await seen(portal.system.scope)).toEqual([1, 1, 1, 1]);
  expect(await seen({ audience: 'Customer', customerIds: [customer.id] })).toEqual([0, 0, 0, 0]);
  const strongest = { role: 'CustomerAdmin', permissions: CUSTOMER_PERMISSIONS } as const;
  const costly = portal.endpoints.filter(({ path }) =>
    /\/(routes|margins|supplier-bills|scorecards)\b/.test(path),
  );
  expect(costly.length).toBeGreaterThan(10);
  expect(costly.filter(({ access }) => isPermitted(access, strongest))).toEqual([]);
});

test('a scorecard counts late, lost, sent back and corrected work against whoever did it', async ({
  portal,
  given,
}) => {
  const { staff, vendor, order, answer, say, period } = await inMonth(portal, given, '2041-03');
  const profiles = [
    await order('FEDERAL'),
    await order('FEDERAL'),
    await order('FEDERAL'),
    await order('FEDERAL'),
  ];
  const [quick, doubtful, slow, silent] = profiles.map(({ orders }) => orders[0]!);
  await answer(quick!);
  await answer(doubtful!, {
    outcome: 'Finding',
    records: [recordOf(profiles[1]!.name, { birthDateOnRecord: null })],
  });
  await staff.call(sendResultBack, {
    params: { id: doubtful!.id },
    body: { note: 'Get the birth date' },
  });
  await say(slow!.id, 'order.delayed', { delayReason: 'SourceSlow', expectedOn: '2041-03-20' });
  portal.clock.set('2041-03-14T15:00:00Z');
  await portal.runWorker('withdraw-from-silent');
  await answer(slow!);
  await given.result(silent!);
  const params = { id: quick!.id };
  const { amendments } = await staff.call(proposeAmendment, {
    params,
    body: { outcome: 'UnableToVerify', reason: 'Wrong court' },
  });
  await (
    await given.staff()
  ).call(approveAmendment, { params: { ...params, amendmentId: amendments[0]!.id } });

  expect((await staff.call(listScorecards, { query: period })).items).toMatchObject([
    {
      name: vendor.name,
      results: 3,
      medianDays: 0,
      onTime: 0.5,
      hitRate: expect.closeTo(1 / 3),
      sentBack: 1,
      corrected: 1,
      lost: 1,
    },
    { isStaff: true, results: 1, medianDays: 5, onTime: 0 },
  ]);
  expect((await staff.call(listPromiseScores, { query: period })).items).toMatchObject([
    { orders: 3, withinADay: 0, kept: expect.closeTo(1 / 3) },
  ]);
  await expect(
    staff.call(listScorecards, { query: { From: '2030-01-01', To: period.To } }),
  ).rejects.toMatchObject({ status: 422 });
});
