import * as calls from '../../../contract/integrations/connections/connections.ts';
import { getUserProfile, listUsers } from '../../../contract/accounts/users/users.ts';
import { clientOf } from '../../../../test/support/client.ts';
import { connected } from '../../../../test/support/connections.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { listAuditEvents } from '../../../contract/activity/audit/audit.ts';
import { decline } from '../../../contract/compliance/applicant-site/visit.ts';
import { sendApplicantRequests } from '../../../contract/compliance/consent/invitations.ts';
import { listOrderedServices } from '../../../contract/orders/orders/orders.ts';
import { listProfiles } from '../../../contract/profiles/search/list.ts';
import { findUserByLogin } from '../../accounts/user-directory/index.ts';
import { unique } from '../../../../test/support/unique.ts';
import { createProfile } from '../../../contract/profiles/profiles/create.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';

const person = (customerId: number) => ({
  body: { customerId, applicant: { firstName: 'Dana', lastName: unique() } },
});

test('a service account works for one customer, under its own name, after its creator has left', async ({
  portal,
  given,
}) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  const creator = await given.user([customer, other], { role: 'CustomerAdmin' });
  const permissions = ['Profiles.View', 'Profiles.Edit', 'Profiles.Create'] as const;
  const { key, accountId } = await creator.call(calls.createConnection, {
    body: { customerId: customer.id, kind: 'Api', name: 'Payroll', permissions: [...permissions] },
  });
  await portal.db
    .updateTable('users')
    .set({ status: 'Suspended' })
    .where('id', '=', creator.id)
    .execute();
  portal.clock.advance({ years: 3 });
  const program = clientOf(portal, key);

  const profile = await program.call(createProfile, person(customer.id));
  expect(profile.enteredBy).toBe('Payroll (service account)');
  await expect(program.call(createProfile, person(other.id))).rejects.toMatchObject({
    status: 404,
  });
  await expect(
    program.call(listOrderedServices, { params: { profileId: profile.id } }),
  ).rejects.toMatchObject({ status: 403 });
  const { items } = await (
    await given.admin(customer)
  ).call(listAuditEvents, { query: { 'Filter.ActorId': accountId } });
  expect(items).toMatchObject([{ action: 'profile.created', actor: 'Payroll (service account)' }]);
});

test('a service account is nobody: it has no sign-in, and is in no list of users', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const { key, accountId, admin } = await connected(given, portal, customer);
  const staff = await given.staff();
  const { login } = await portal.db
    .selectFrom('users')
    .select('login')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();

  expect(await findUserByLogin(portal.db, login)).toBeUndefined();
  for (const endpoint of portal.endpoints.filter(
    ({ path, access }) => path.startsWith('/user-api/') && access !== 'public',
  )) {
    const params = Object.fromEntries(
      Object.keys(endpoint.params?.shape ?? {}).map((name) => [name, accountId]),
    );
    expect((await clientOf(portal, key).send(endpoint, { params })).statusCode, endpoint.path).toBe(
      403,
    );
  }
  for (const user of [admin, staff]) {
    const { items } = await user.call(listUsers, {
      query: { 'Filter.Keyword': 'service account' },
    });
    expect(items).toEqual([]);
    expect((await user.send(getUserProfile, { params: { id: accountId } })).statusCode).toBe(404);
  }
});

test('nobody gives a connection more than they have, or gets the key of one that has more', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const { body, params } = await connected(given, portal, customer);
  const lesser = await given.user(customer, { role: 'CustomerAdmin' });
  const inOffice = await given.user(customer, { role: 'CustomerAdmin', ipRanges: ['127.0.0.0/8'] });
  const modest = { ...body, permissions: ['Profiles.View' as const] };

  expect((await lesser.send(calls.createConnection, { body })).statusCode).toBe(403);
  expect((await lesser.send(calls.updateConnection, { params, body: modest })).statusCode).toBe(
    403,
  );
  expect(
    (await lesser.send(calls.replaceConnectionKey, { params, body: { keepsOldKey: true } }))
      .statusCode,
  ).toBe(403);
  expect((await lesser.call(calls.getConnection, { params })).mayChange).toBe(false);
  const own = await lesser.call(calls.createConnection, { body: modest });
  expect(
    (await lesser.send(calls.updateConnection, { params: { id: own.id }, body })).statusCode,
  ).toBe(403);
  await expect(inOffice.call(calls.createConnection, { body: modest })).rejects.toMatchObject({
    errors: { ipRanges: [expect.any(String)] },
  });
  const { key } = await inOffice.call(calls.createConnection, {
    body: { ...modest, ipRanges: ['127.0.0.2'] },
  });
  expect((await clientOf(portal, key).send(listProfiles)).statusCode).toBe(403);
});

test('a person certifies before a connection may transmit', async ({ portal, given }) => {
  const customer = await given.customer();
  await expect(
    connected(given, portal, customer, 'Api', { certifies: false }),
  ).rejects.toMatchObject({ errors: { certifies: [expect.any(String)] } });
  const { change, admin } = await connected(given, portal, customer);

  expect((await change({ certifies: false })).certification?.by).toBe(`Test ${admin.lastName}`);
  expect((await change({ permissions: ['Profiles.View'] })).certification).toBeNull();
  await expect(change({ certifies: false })).rejects.toMatchObject({ status: 422 });
});

test('a key is stored only sealed, and ends with its replacement, a pause or the connection', async ({
  portal,
  given,
}) => {
  const {
    admin,
    params,
    key: first,
    change,
  } = await connected(given, portal, await given.customer());
  const statuses = (...keys: string[]) =>
    Promise.all(
      keys.map(async (key) => (await clientOf(portal, key).send(listProfiles)).statusCode),
    );
  const replace = async (keepsOldKey: boolean) =>
    (await admin.call(calls.replaceConnectionKey, { params, body: { keepsOldKey } })).key;

  const second = await replace(true);
  expect(await statuses(first, second)).toEqual([200, 200]);
  portal.clock.advance({ hours: 24, minutes: 1 });
  expect(await statuses(first, second)).toEqual([401, 200]);
  const third = await replace(false);
  expect(await statuses(second, third)).toEqual([401, 200]);
  const row = await portal.db
    .selectFrom('connections')
    .selectAll()
    .where('id', '=', params.id)
    .executeTakeFirstOrThrow();
  expect(row.sealedKey.includes(third)).toBe(false);
  expect(JSON.stringify(await change({ isActive: false }))).not.toContain(third);
  expect(await statuses(third)).toEqual([401]);
  await change({ isActive: true });
  expect(await statuses(third)).toEqual([200]);
  await admin.call(calls.deleteConnection, { params });
  expect(await statuses(third)).toEqual([401]);
});

test('the log of calls names routes and fields, and never what was sent', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const connection = await connected(given, portal, customer);
  const program = clientOf(portal, connection.key);
  const { id, name } = await program.call(createProfile, person(customer.id));
  await program.call(getProfile, { params: { id } });
  await program.send(createProfile, { body: { ...person(customer.id).body, emailAddress: name } });

  expect(await connection.calls()).toMatchObject([
    {
      method: 'POST',
      route: '/gateway-api/v1/profiles',
      status: 422,
      code: 'InvalidInput',
      fields: ['emailAddress'],
    },
    { method: 'GET', route: '/gateway-api/v1/profiles/{id}', status: 200, code: null },
    { method: 'POST', status: 200 },
  ]);
  portal.clock.advance({ days: 31 });
  await portal.runWorker('trim-connection-logs');
  expect(await connection.calls()).toEqual([]);
});

test("administrators hear of what a connection's profile needs from a person", async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const { key, admin, accountId } = await connected(given, portal, customer);
  const emailAddress = `${unique()}@example.com`;
  await clientOf(portal, key).call(sendApplicantRequests, {
    body: { profile: { ...person(customer.id).body, emailAddress }, serviceNumbers: ['FEDERAL'] },
  });
  await (await visitorAt(portal, emailAddress)).call(decline);
  await portal.runJobs();

  const told = await portal.db
    .selectFrom('notifications')
    .select(['userId', 'kind'])
    .where('userId', 'in', [admin.id, accountId])
    .execute();
  expect(told).toEqual([{ userId: admin.id, kind: 'ConsentRefused' }]);
});
