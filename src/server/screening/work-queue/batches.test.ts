import { getDocumentProxy } from 'unpdf';
import { delayOrder } from '../../../contract/orders/orders/order-notes.ts';
import { checking } from '../../../../test/support/checks.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { recordOf } from '../../../../test/support/records.ts';
import {
  assignOrders,
  clearOrders,
  printCourtList,
  takeOrders,
} from '../../../contract/screening/work-queue/batches.ts';
import { listQueue } from '../../../contract/screening/work-queue/work-queue.ts';

const county = (name: string, state = 'TX'): [string, Record<string, string>] => [
  'COUNTY',
  { state, county: name },
];
const idsOf = (items: { id: number }[]) => items.map(({ id }) => id);

test('the queue is searched and filtered by place', async ({ given }) => {
  const { researcher, customer } = await checking(given, [
    county('Harris'),
    county('Travis'),
    county('Cook', 'IL'),
  ]);
  const places = async (query: object) =>
    (
      await researcher.call(listQueue, { query: { 'Filter.CustomerIds': [customer.id], ...query } })
    ).items.map(({ place }) => place);
  expect(await places({ 'Filter.Keyword': 'harris county' })).toEqual(['Harris, Texas']);
  expect(await places({ 'Filter.Places': ['TX'] })).toEqual(['Harris, Texas', 'Travis, Texas']);
  expect(await places({ 'Filter.Places': ['IL/Cook'] })).toEqual(['Cook, Illinois']);
});

test("searches are printed and cleared together, but not a colleague's or another kind", async ({
  given,
}) => {
  const scene = await checking(given, [
    county('Harris'),
    county('Travis'),
    ['DRIVING', { state: 'TX', licenseNumber: '12345678' }],
  ]);
  const { researcher, reviewer } = scene;
  const orderIds = idsOf(await scene.orders());
  const print = (ids: number[]) => researcher.call(printCourtList, { query: { orderIds: ids } });
  await expect(print(orderIds)).rejects.toThrow('is not a search of records');
  const list = await pdfText(await print(orderIds.slice(0, 2)));
  expect(list).toMatch(/Harris, Texas.*Doe, Alex \d\d\/\d\d\/\d{4}.*Travis, Texas/);
  expect(list).not.toContain(scene.customer.shortName);
  await reviewer.call(assignOrders, {
    body: { orderIds: [orderIds[1]!], assigneeId: reviewer.id },
  });
  expect(
    (await researcher.call(takeOrders, { body: { orderIds: orderIds.slice(1) } })).items,
  ).toMatchObject([{ succeeded: false }, { succeeded: true }]);
  const body = { orderIds, yearsSearched: 7, isSearched: true };
  await expect(
    researcher.call(clearOrders, { body: { ...body, court: 'Harris County Court' } }),
  ).rejects.toMatchObject({ status: 422 });

  const { items } = await researcher.call(clearOrders, { body });

  expect(items.map(({ reasons }) => reasons[0])).toEqual([
    undefined,
    expect.stringMatching(/has this order/),
    expect.stringMatching(/Only a search of records/),
  ]);
  expect(await scene.outcomes()).toEqual(['Clear', null, null]);
  expect(await scene.report()).toContain('last 7 years');
});

test("the court list's columns line up from one place to the next", async ({ given }) => {
  const scene = await checking(given, [county('Harris'), ['FEDERAL'], county('Cook', 'IL')]);
  const orders = await scene.orders();
  const file = await scene.researcher.call(printCourtList, { query: { orderIds: idsOf(orders) } });

  const pdf = await getDocumentProxy(new Uint8Array(Buffer.from(file.content, 'base64')));
  const { items } = await (await pdf.getPage(1)).getTextContent();
  const lefts = items.flatMap((item) =>
    'str' in item && /^(Order|\d{8})$/.test(item.str.trim()) ? [item.transform[4]] : [],
  );
  expect(lefts).toEqual([lefts[0], lefts[0], lefts[0], lefts[0]]);
});

test("a search that must confirm a database's record is never cleared in a batch", async ({
  given,
}) => {
  const scene = await checking(given, [['NATIONAL']]);
  await scene.enter(0, {
    outcome: 'Finding',
    records: [recordOf('Alex Doe', { courtState: 'TX' })],
  });
  const { items } = await scene.researcher.call(clearOrders, {
    body: { orderIds: idsOf(await scene.orders()), isSearched: true },
  });
  expect([items.map(({ succeeded }) => succeeded), await scene.outcomes()]).toEqual([
    [false, false],
    [null, null],
  ]);
});

test('a delay does not make an order any less late', async ({ given, portal }) => {
  const { researcher, customer, at, work } = await checking(given, [county('Harris')]);
  const promised = Date.parse((await work(0)).expectedOn);
  portal.clock.advance({ days: 20 });
  const { daysLate } = await work(0);
  const expectedOn = new Date(promised + 90 * 86_400_000).toISOString().slice(0, 10);

  await researcher.call(delayOrder, {
    params: await at(0),
    body: { delayReason: 'SourceClosed', expectedOn },
  });

  const { items } = await researcher.call(listQueue, {
    query: { 'Filter.View': 'Overdue', 'Filter.CustomerIds': [customer.id] },
  });
  expect(daysLate).toBeGreaterThan(10);
  expect(items).toMatchObject([
    { daysLate, expectedOn, delayReason: 'SourceClosed', place: 'Harris, Texas' },
  ]);
});
