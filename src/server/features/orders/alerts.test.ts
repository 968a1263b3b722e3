import { expect, test } from '../../../../test/support/fixtures.ts';
import { ordersOf } from '../../../../test/support/ordering.ts';
import { addWorkNote, canRemoveAlerts, removeAlerts } from '../../../contract/order-notes.ts';

test('alerts are removed in bulk from the profiles that have them', async ({ given }) => {
  const customer = await given.customer();
  const alerted = await given.transmitted(customer, ['NATIONAL', 'FEDERAL']);
  const quiet = await given.transmitted(customer);
  const [admin, staff] = [await given.admin(customer), await given.staff()];
  for (const { id } of alerted.orders)
    await staff.call(addWorkNote, { params: { id }, body: { kind: 'Request', text: 'Spelling?' } });
  expect(await ordersOf(admin, alerted.id)).toMatchObject([
    { hasQuestion: true },
    { hasQuestion: true },
  ]);

  const query = { profileIds: [alerted.id, quiet.id] };
  expect(await admin.call(canRemoveAlerts, { query })).toEqual({
    canRemove: true,
    profileIds: [alerted.id],
  });
  expect((await admin.call(removeAlerts, { query })).items).toMatchObject([
    { succeeded: true },
    { succeeded: false, reasons: ['This profile has no service alert'] },
  ]);
  expect(await admin.call(canRemoveAlerts, { query })).toEqual({
    canRemove: false,
    profileIds: [],
  });
});
