import { clientOf } from '../../../../test/support/client.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { lettersTo, mailedToken } from '../../../../test/support/letters.ts';
import { browserOf } from '../../../../test/support/sign-in.ts';
import { unique } from '../../../../test/support/unique.ts';
import { directoryFor, EVERYTHING, scimPerson } from '../../../../test/support/scim.ts';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../../../../test/support/push.ts';
import { PASSWORD } from '../../../../test/support/given.ts';
import { activateAccount } from '../../../contract/accounts/auth/account.ts';
import { getMe } from '../../../contract/accounts/auth/sign-in.ts';
import {
  changeUserLifecycle,
  createUser,
  setUserCustomers,
} from '../../../contract/accounts/users/users.ts';
import { listAuditEvents } from '../../../contract/activity/audit/audit.ts';
import { PUSH_UNAUTHORIZED } from '../../../contract/activity/notifications/push.ts';
import { listDirectoryUsers } from '../../../contract/integrations/scim/directory.ts';

test.for(['PATCH', 'PUT', 'DELETE'] as const)(
  'after a %s the last administrator, who connected it, has no sign-in, token, key or socket',
  async (method, { given, portal }) => {
    const { admin, send, setActive, stored } = await directoryFor(
      given,
      portal,
      await given.customer(),
    );
    const browser = browserOf(portal);
    const tokens = await browser.signIn(admin.email, PASSWORD);
    const socket = await connect(portal, { token: tokens.access_token });
    await socket.first(1);

    // The PUT's profile is invalid, which must not keep them in.
    const body = method === 'PUT' ? { userName: '', emails: 'none', active: false } : undefined;
    const { status } = await (method === 'PATCH'
      ? setActive(admin.id, false)
      : send(method, `/Users/${admin.id}`, body));
    expect(status).toBe(method === 'DELETE' ? 204 : 200);
    expect(await Promise.race([socket.closed, setTimeout(5000, 'open', { ref: false })])).toBe(
      PUSH_UNAUTHORIZED,
    );
    expect((await clientOf(portal, tokens.access_token).send(getMe)).statusCode).toBe(401);
    expect((await browser.refresh(tokens.refresh_token)).statusCode).toBe(400);
    expect((await stored(admin.id)).status).toBe('Suspended');
    expect(
      await portal.db.selectFrom('apiKeys').select('id').where('userId', '=', admin.id).execute(),
    ).toEqual([]);
  },
);

test('a rehire comes back with their password and their groups, but not their old keys', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { setActive, group, stored, admin, accountId } = await directoryFor(
    given,
    portal,
    customer,
  );
  const user = await given.user(customer);
  await group([user.id], EVERYTHING);
  await setActive(user.id, false);
  await setActive(user.id, true);

  expect(await stored(user.id)).toMatchObject({
    status: 'Active',
    role: 'CustomerAdmin',
    sees: 'All',
  });
  expect((await (await given.signedIn(user)).send(getMe)).statusCode).toBe(200);
  expect((await user.send(getMe)).statusCode).toBe(401);
  const { items } = await admin.call(listAuditEvents, { query: { 'Filter.ActorId': accountId } });
  expect(items.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['user.adopted', 'user.suspended', 'user.unsuspended']),
  );
});

test("an address that returns after a DELETE may be a new person's, so it starts from an invitation", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { send, hire, stored } = await directoryFor(given, portal, customer);
  const user = await given.user(customer);
  await send('DELETE', `/Users/${user.id}`);

  expect(await hire(user.email)).toBe(user.id);
  expect(await stored(user.id)).toMatchObject({ status: 'Invited', permissions: [] });
  const activationToken = await mailedToken(portal, user.email);
  const password = 'Seven-Amber-Kettles-91';
  expect((await browserOf(portal).submit(user.email, PASSWORD)).statusCode).toBeGreaterThanOrEqual(
    400,
  );
  await clientOf(portal).call(activateAccount, { body: { activationToken, password } });
  expect((await browserOf(portal).signIn(user.email, password)).access_token).toBeTruthy();
});

test('a directory cannot lift a suspension by hand', async ({ given, portal }) => {
  const customer = await given.customer();
  const { setActive, admin, stored } = await directoryFor(given, portal, customer);
  const { id } = await given.user(customer);
  await setActive(id, false);
  for (const action of ['unsuspend', 'suspend'] as const)
    await admin.call(changeUserLifecycle, { params: { id, action }, query: {} });
  await setActive(id, false);

  expect((await setActive(id, true)).body).toMatchObject({ status: '400', scimType: 'mutability' });
  expect((await stored(id)).status).toBe('Suspended');
});

test('a user who also works for another customer loses only this one, and is otherwise left alone', async ({
  given,
  portal,
}) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  const { send, setActive, group, stored, change } = await directoryFor(given, portal, customer);
  const user = await given.user([customer, other]);
  const before = await stored(user.id);
  await group([user.id], EVERYTHING);
  await send('PUT', `/Users/${user.id}`, scimPerson());
  expect(await stored(user.id)).toEqual(before);

  expect((await setActive(user.id, false)).body.active).toBe(false);
  expect(await stored(user.id)).toEqual({ ...before, customerIds: [other.id] });
  expect((await user.send(getMe)).statusCode).toBe(200);
  await setActive(user.id, true);
  expect(await stored(user.id)).toEqual(before);
  await setActive(user.id, false);
  await change({ permissions: ['Profiles.View'] });
  expect((await setActive(user.id, true)).body.detail).toContain('more access');
  const staff = await given.staff();
  for (const body of [[customer.id, other.id], [other.id]])
    await staff.call(setUserCustomers, { params: { id: user.id }, body });
  expect((await setActive(user.id, true)).status).toBe(404);
});

test("staff, service accounts, and other customers' and directories' users are out of reach", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { send, setActive, group, stored, admin, accountId, hire } = await directoryFor(
    given,
    portal,
    customer,
  );
  const second = await directoryFor(given, portal, customer);
  const ids = [
    (await given.staff()).id,
    (await given.user(await given.customer())).id,
    await second.hire(),
    accountId,
  ];
  const { path } = await group(ids, EVERYTHING);

  expect((await send('GET', path)).body.members).toEqual([]);
  expect((await second.send('GET', path)).status).toBe(404);
  expect((await send('GET', '/Users')).body.Resources).toMatchObject([{ id: String(admin.id) }]);
  const mine = await hire();
  for (const id of ids) {
    const before = await stored(id);
    const at = `/Users/${id}`;
    for (const { status } of [
      await send('GET', at),
      await send('PUT', at, scimPerson()),
      await setActive(id, false),
      await send('DELETE', at),
    ])
      expect(status).toBe(404);
    if (before.email) {
      expect((await send('POST', '/Users', scimPerson(before.email))).status).toBe(409);
      expect((await send('PUT', `/Users/${mine}`, scimPerson(before.email))).status).toBe(409);
    }
    expect(await stored(id)).toEqual(before);
  }
});

test('a new address in the directory never moves an account, even a suspended one', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { send, setActive, stored, admin, params } = await directoryFor(given, portal, customer);
  const [working, leaver] = [await given.user(customer), await given.user(customer)];
  const invited = await admin.call(createUser, {
    body: {
      firstName: 'Ada',
      lastName: 'Quill',
      email: `${unique()}@example.com`,
      userType: 'CustomerAdmin',
      customerIds: [customer.id],
    },
  });
  await setActive(leaver.id, false);

  for (const { id, login } of [working, leaver, invited]) {
    const person = scimPerson();
    expect((await send('PUT', `/Users/${id}`, person)).body.userName).toBe(person.userName);
    expect((await stored(id)).login).toBe(login);
    expect(await lettersTo(portal, person.userName)).toEqual([]);
    const { items } = await admin.call(listDirectoryUsers, { params, query: {} });
    expect(items.find((one) => one.id === id)?.unappliedEmail).toBe(person.userName);
  }
});

test("invitations past the hour's limit wait, and are sent later", async ({ given, portal }) => {
  const { hire, accountId } = await directoryFor(given, portal, await given.customer());
  const bucket = portal.system.keys.lookupHash('limit user links', String(accountId));
  const resetsAt = new Date(Date.parse(portal.clock.now()) + 3_600_000).toISOString();
  await portal.db.insertInto('rateLimits').values({ bucket, used: 300, resetsAt }).execute();
  const email = `${unique()}@example.com`;
  await hire(email);

  expect(await lettersTo(portal, email)).toEqual([]);
  portal.clock.advance({ minutes: 61 });
  await portal.runWorker('catch-up-directories');
  await portal.runWorker('catch-up-directories');
  expect(await lettersTo(portal, email)).toHaveLength(1);
});

test('whoever administers both customers is told that a shared leaver can still sign in', async ({
  given,
  portal,
}) => {
  const [customer, sister, stranger] = [
    await given.customer(),
    await given.customer(),
    await given.customer(),
  ];
  const { setActive, admin } = await directoryFor(given, portal, customer);
  const ofBoth = await given.user([customer, sister], { role: 'CustomerAdmin' });
  const ofStranger = await given.admin(stranger);
  const { id } = await given.user([customer, sister, stranger]);
  await setActive(id, false);
  await setActive(id, false);

  const letters = await lettersTo(portal, ofBoth.email);
  expect(letters).toMatchObject([{ subject: expect.stringContaining('can still sign in') }]);
  expect([
    letters[0]!.text.includes(sister.shortName),
    letters[0]!.text.includes(stranger.shortName),
  ]).toEqual([true, false]);
  expect([await lettersTo(portal, admin.email), await lettersTo(portal, ofStranger.email)]).toEqual(
    [[], []],
  );
});
