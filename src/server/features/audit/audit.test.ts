import { read, utils } from '@e965/xlsx';
import { sql } from 'kysely';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { exportAuditEvents, listAuditEvents } from '../../../contract/audit.ts';
import { setBillingTerms } from '../../../contract/billing.ts';
import { describeAction } from './words.ts';

const eventsFor = async ({ call }, query = {}) =>
  (await call(listAuditEvents, { query: { PageSize: 500, ...query } })).items;

test("a customer's admin sees neither the firm's own rows nor who its staff are", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  await given.completed(customer);
  await portal.system.transaction((ctx) =>
    ctx.audit('thing.kept-back', { customerId: customer.id, audience: 'Firm' }, {}),
  );
  const admin = await given.admin(customer);
  const all = await eventsFor(await given.staff(), { 'Filter.CustomerIds': [customer.id] });
  const own = await eventsFor(admin);
  const researcher = all.find(({ action }) => action === 'order.completed').actor;

  expect(all[0]).toMatchObject({ description: 'Thing kept back', isFirmOnly: true });
  expect(own.map(({ id }) => id)).toEqual(all.filter((one) => !one.isFirmOnly).map(({ id }) => id));
  expect(JSON.stringify(own)).not.toContain(researcher);
  expect(own.find(({ action }) => action === 'order.completed').ipAddress).toBeNull();
  expect(await eventsFor(admin, { 'Filter.Actor': researcher })).toEqual([]);

  const limited = { role: 'CustomerAdmin', permissions: ['Profiles.View'] } as const;
  const orders = { 'Filter.Kinds': ['Orders'] };
  expect(await eventsFor(admin, orders)).not.toEqual([]);
  expect(await eventsFor(await given.user(customer, limited), orders)).toEqual([]);
});

test("filters narrow the list and the export alike, by the customer's days", async ({
  given,
  portal,
}) => {
  const customer = await given.customer({ timeZone: 'America/Denver', dateFormat: 'dd/MM/yyyy' });
  const admin = await given.admin(customer);
  portal.clock.set('2031-03-02T05:30:00Z');
  const { profileNumber } = await given.profile(customer);
  portal.clock.set('2031-03-02T07:30:00Z');
  await given.profile(customer);
  const query = { 'Filter.DateRange.Start': '2031-03-01', 'Filter.DateRange.End': '2031-03-01' };

  const listed = await eventsFor(admin, query);
  const { content } = await admin.call(exportAuditEvents, { query });

  expect(listed).toMatchObject([{ description: 'Profile created', profileNumber }]);
  expect(await eventsFor(admin, { 'Filter.ProfileNumber': profileNumber })).toEqual(listed);
  expect(utils.sheet_to_json(read(content).Sheets['Audit trail'])).toMatchObject([
    { When: '01/03/2031 10:30 PM MST', Who: `Test ${admin.lastName}`, Profile: profileNumber },
  ]);
  expect((await eventsFor(admin, { 'Filter.Actor': admin.lastName }))[0].description).toBe(
    'Audit trail exported',
  );
});

test('past 10,000 events the list says so and the export refuses', async ({ given, portal }) => {
  const customer = await given.customer();
  const { call } = await given.admin(customer);
  await sql`insert into audit_events (occurred_at, action, customer_id, audience, details)
    select now(), 'thing.done', ${customer.id}, 'Customer', '{}' from generate_series(1, 10001)`.execute(
    portal.db,
  );

  expect(await call(listAuditEvents, { query: {} })).toMatchObject({
    totalCount: 10_000,
    hasMore: true,
  });
  await expect(call(exportAuditEvents, { query: {} })).rejects.toMatchObject({ status: 413 });
});

test.for([
  ['adverse-action.notice-sent', [], 'Adverse action notice sent'],
  ['api-key.revoked', [], 'API key revoked'],
  ['sign-in.failed', [], 'Sign-in failed'],
  ['profile.edited', ['ssn', 'nationalId', 'folderId'], 'Profile edited: SSN, national ID, folder'],
] as const)('%s reads as words', ([action, fields, words]) => {
  expect(describeAction(action, fields, null)).toBe(words);
});

test('what concerns money is of the kind Billing, and not Other', async ({ given }) => {
  const customer = await given.customer();
  const [staff, admin] = [await given.staff(), await given.admin(customer)];
  const body = { billingCycle: 'Weekly', paymentDays: 14, paysAtTransmit: false } as const;
  await staff.call(setBillingTerms, { params: { id: customer.id }, body });

  expect(await eventsFor(admin, { 'Filter.Kinds': ['Billing'] })).toMatchObject([
    { action: 'customer.billing-terms-changed' },
  ]);
  expect(await eventsFor(admin, { 'Filter.Kinds': ['Other'] })).toEqual([]);
});
