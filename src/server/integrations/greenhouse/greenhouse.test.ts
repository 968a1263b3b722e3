import { expect, test } from '../../../../test/support/fixtures.ts';
import { hiringWith } from '../../../../test/support/hiring.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { addPosition } from '../../../contract/profiles/positions/positions.ts';
import { setFieldRules } from '../../accounts/customers/index.ts';

test('a callback to another host is refused, and starts nothing', async ({ portal, given }) => {
  const { system, profiles, calls } = await hiringWith(given, portal, 'Greenhouse');
  const request = await system.requestFor('Basic');
  const url = new URL(new URL(request.url).pathname, (await startReceiver()).url).href;

  await expect(system.start({ ...request, url })).rejects.toMatchObject({ status: 422 });
  expect(await profiles()).toEqual([]);
  expect((await calls())[0]).toMatchObject({ status: 422, fields: ['url'] });
});

test('a stored callback is checked again before the key goes to it', async ({ portal, given }) => {
  const { system, started, sign, settle, deliveries } = await hiringWith(
    given,
    portal,
    'Greenhouse',
  );
  const stage = await started();
  const moved = await startReceiver();
  Object.assign(portal.system.settings, { GREENHOUSE_URL: moved.url });
  await sign(stage);
  await settle();

  expect([system.received, moved.received, await deliveries()]).toMatchObject([
    [],
    [],
    [{ state: 'Skipped' }],
  ]);
});

test("a status is given only to its own connection, and Greenhouse's complaints are taken", async ({
  portal,
  given,
}) => {
  const stage = await (await hiringWith(given, portal, 'Greenhouse')).started();
  const { system } = await hiringWith(given, portal, 'Greenhouse');
  for (const id of [stage.id, '98765'])
    expect((await system.send('GET', `/test_status?partner_interview_id=${id}`)).status).toBe(404);
  const complaint = {
    api_call: 'test_status',
    errors: ['No link'],
    candidate_email: 'complained@example.com',
  };
  for (const path of ['/response_error', '/request_errors'])
    expect(await system.call('POST', path, complaint)).toEqual({ status: 200 });
  expect(portal.logLines.join('')).not.toContain(complaint.candidate_email);
});

test('a phone number is kept only if it is one', async ({ portal, given }) => {
  const { started, profileOf } = await hiringWith(given, portal, 'Greenhouse');
  const phoneOf = async (phone_number: string) =>
    (await profileOf(await started('Basic', { candidate: { phone_number } }))).phoneNumber;
  expect([await phoneOf('+1 (202) 555-0147'), await phoneOf('ask me')]).toEqual([
    '2025550147',
    null,
  ]);
});

test("what the customer's profiles require must come from a position or a setting", async ({
  portal,
  given,
}) => {
  const { system, customer, admin, change, body, started, profileOf } = await hiringWith(
    given,
    portal,
    'Greenhouse',
  );
  await admin.call(addPosition, {
    body: { customerId: customer.id, name: 'Driver', packageNumber: 'PKG-BASIC' },
  });
  await portal.system.transaction((ctx) =>
    setFieldRules(ctx, customer.id, {
      requiredFields: ['jobPosition', 'accountingCode'],
      hiddenFields: [],
    }),
  );

  expect(await system.choices()).toMatchObject([{ name: 'Driver (Basic, job in Houston, TX)' }]);
  await expect(started('Driver')).rejects.toThrow('Accounting code');
  await expect(change({ settings: { accountingCode: 'OPS' } })).rejects.toThrow('Choose the state');
  await change({ settings: { ...body.settings, accountingCode: 'OPS' } });
  expect((await profileOf(await started('Driver'))).applicant).toMatchObject({
    jobPosition: 'Driver',
    accountingCode: 'OPS',
  });
});
