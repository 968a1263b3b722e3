import { expect, test } from '../../../../test/support/fixtures.ts';
import {
  addWorkNote,
  delayOrder,
  listOrderNotes,
  listWorkNotes,
  removeServiceAlert,
  replyToOrder,
} from '../../../contract/orders/orders/order-notes.ts';
import { getOrderResult, listOrderedServices } from '../../../contract/orders/orders/orders.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { after } from '../../platform/clock.ts';

test('a delay shows which search, why and the new date, while finished parts stay readable', async ({
  given,
  portal,
}) => {
  const inDays = (days: number) => after(portal.clock.now(), { days }).slice(0, 10);
  const customer = await given.customer();
  const { id, orders } = await given.transmitted(customer, ['SSN-TRACE', 'FEDERAL']);
  const [admin, researcher] = [await given.admin(customer), await given.staff()];
  const delay = (order: { id: number }, expectedOn: string) =>
    researcher.call(delayOrder, {
      params: { id: order.id },
      body: { delayReason: 'SourceClosed', expectedOn },
    });
  await given.result(orders[0]!);

  await expect(delay(orders[1]!, inDays(1))).rejects.toMatchObject({ status: 422 });
  await delay(orders[1]!, inDays(300));
  await delay(orders[1]!, inDays(30));

  expect(await admin.call(getProfile, { params: { id } })).toMatchObject({
    expectedOn: inDays(30),
  });
  const { items } = await admin.call(listOrderedServices, { params: { profileId: id } });
  expect(items.map((service) => service.orders[0])).toMatchObject([
    { delayReason: null },
    { delayReason: 'SourceClosed', expectedOn: inDays(30) },
  ]);
  expect((await admin.call(getOrderResult, { params: { id: orders[0]!.id } })).outcome).toBe(
    'Clear',
  );
  for (const days of [-2, 30, 367])
    await expect(delay(orders[1]!, inDays(days))).rejects.toMatchObject({ status: 422 });
  await expect(delay(orders[0]!, inDays(40))).rejects.toMatchObject({ status: 409 });
});

test("a request raises an alert until it is answered or removed, and attempts stay the firm's", async ({
  given,
}) => {
  const customer = await given.customer();
  const { id, orders, services } = await given.transmitted(customer);
  const [admin, researcher] = [await given.admin(customer), await given.staff()];
  const params = { id: orders[0]!.id };
  const ask = () =>
    researcher.call(addWorkNote, { params, body: { kind: 'Request', text: 'Which branch?' } });
  const hasAlert = async () =>
    (await admin.call(getProfile, { params: { id } })).flags.serviceAlerts;

  await researcher.call(addWorkNote, { params, body: { kind: 'Attempt', text: 'No answer' } });
  expect(await hasAlert()).toBe(false);
  await ask();
  expect(await hasAlert()).toBe(true);
  await admin.call(replyToOrder, { params, body: { text: 'The north one' } });
  expect(await hasAlert()).toBe(false);

  expect((await admin.call(listOrderNotes, { params })).items).toMatchObject([
    { kind: 'Reply', text: 'The north one', author: `Test ${admin.lastName}` },
    { kind: 'Request', author: null },
  ]);
  expect((await researcher.call(listOrderNotes, { params })).items).toHaveLength(3);
  const onlyFulfils = await given.staff({ permissions: ['Operations.Fulfil'] });
  expect((await onlyFulfils.call(listWorkNotes, { params })).items).toHaveLength(3);
  await ask();
  await admin.call(removeServiceAlert, { params: { id, serviceId: services[0]!.id } });
  expect(await hasAlert()).toBe(false);
});
