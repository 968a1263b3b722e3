import { expect, test } from '../../../../test/support/fixtures.ts';
import * as fc from 'fast-check';
import { lettersTo } from '../../../../test/support/letters.ts';
import { directoryFor, EVERYTHING } from '../../../../test/support/scim.ts';
import { getUserProfile, setUserPermissions } from '../../../contract/accounts/users/users.ts';
import { updateConnection } from '../../../contract/integrations/connections/connections.ts';
import { getDirectory, takeOverDirectory } from '../../../contract/integrations/scim/directory.ts';
import { CUSTOMER_PERMISSIONS, ProfileSight } from '../../../contract/platform/permissions.ts';
import { insertSite } from '../../accounts/customers/index.ts';
import type { GroupAccess } from '../../../contract/integrations/scim/directory.ts';
import { type Grant, grantOf, sumOf } from './grants.ts';

const NOTHING = { role: 'CustomerUser', permissions: [], sees: 'Own' };

test('groups add up to what they are mapped to, and without a mapped one a user has the least', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { hire, group, stored, send, admin } = await directoryFor(given, portal, customer);
  const site = (name: string) =>
    portal.system.transaction(async (ctx) => (await insertSite(ctx, customer.id, name)).id);
  const [north, south, id] = [await site('North'), await site('South'), await hire()];
  const first = await group([id]);
  expect(await stored(id)).toMatchObject(NOTHING);

  await first.map({
    role: 'CustomerUser',
    permissions: ['Profiles.View'],
    sees: 'Sites',
    siteIds: [north],
  });
  const second = await group([id], {
    role: 'CustomerUser',
    permissions: ['Reports.View'],
    sees: 'Sites',
    siteIds: [south],
  });
  const both = {
    role: 'CustomerUser',
    permissions: ['Profiles.View', 'Reports.View'],
    siteIds: [north, south],
  };
  expect(await stored(id)).toMatchObject(both);
  const top = await group([id], EVERYTHING);
  expect(await stored(id)).toMatchObject(EVERYTHING);
  await send('DELETE', top.path);
  expect(await stored(id)).toMatchObject(both);

  expect((await admin.call(getUserProfile, { params: { id } })).followsDirectory).toBe(true);
  await admin.call(setUserPermissions, { params: { id }, body: ['PII.ViewSSIN'] });
  await portal.runWorker('catch-up-directories');
  expect(await stored(id)).toMatchObject(both);
  await second.remove(id);
  await first.map(null);
  expect(await stored(id)).toMatchObject(NOTHING);
  await admin.call(setUserPermissions, { params: { id }, body: ['Reports.View'] });
  await portal.runWorker('catch-up-directories');
  expect((await stored(id)).permissions).toEqual(['Reports.View']);
});

test('an adopted user keeps their access until they are in a mapped group, and whoever connected it always does', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { hire, group, stored, admin } = await directoryFor(given, portal, customer);
  const user = await given.user(customer);
  expect(await hire(user.email.toUpperCase())).toBe(user.id);
  const everyone = await group([user.id, admin.id]);
  expect(await stored(user.id)).toMatchObject({
    permissions: user.permissions,
    sees: 'All',
    lastName: 'Castellan',
  });

  await everyone.map({
    role: 'CustomerUser',
    permissions: ['Profiles.View'],
    sees: 'Own',
    siteIds: [],
  });
  expect((await stored(user.id)).permissions).toEqual(['Profiles.View']);
  expect(await stored(admin.id)).toMatchObject(EVERYTHING);
});

test('it grants no more than its administrator has now, whoever edits it, until another takes it over', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { hire, group, stored, admin, params, body, setActive } = await directoryFor(
    given,
    portal,
    customer,
  );
  const greater = await given.user(customer, {
    role: 'CustomerAdmin',
    permissions: EVERYTHING.permissions,
  });
  const [early, late, last] = [await hire(), await hire(), await hire()];
  const [top, other] = [await group([early], EVERYTHING), await group()];
  await greater.call(setUserPermissions, { params: { id: admin.id }, body: ['Profiles.View'] });
  await greater.call(updateConnection, { params, body: { ...body, name: 'Edited' } });

  await top.add(late);
  expect((await stored(late)).permissions).toEqual(['Profiles.View']);
  expect(await stored(early)).toMatchObject(EVERYTHING);
  await expect(other.map(EVERYTHING, greater)).rejects.toMatchObject({ status: 422 });
  await expect(other.map(null, admin)).rejects.toMatchObject({ status: 403 });
  await expect(admin.call(takeOverDirectory, { params })).rejects.toMatchObject({ status: 403 });
  await setActive(early, false);
  await setActive(early, true);
  expect((await stored(early)).permissions).toEqual(['Profiles.View']);

  await setActive(admin.id, false);
  await top.add(last);
  expect(await stored(last)).toMatchObject(NOTHING);
  expect(await lettersTo(portal, greater.email)).toMatchObject([
    { subject: expect.stringContaining('needs an administrator') },
  ]);
  expect(await greater.call(getDirectory, { params })).toMatchObject({
    canGrant: false,
    grantable: [],
  });
  await greater.call(takeOverDirectory, { params });
  for (const id of [early, late, last]) expect(await stored(id)).toMatchObject(EVERYTHING);
});

test("users take their administrator's IP ranges, and not those of the directory's servers", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const { hire, group, stored, admin, change } = await directoryFor(given, portal, customer);
  await change({ ipRanges: ['127.0.0.1'] });
  const roaming = await hire();
  await portal.db
    .updateTable('users')
    .set({ ipRanges: ['127.0.0.0/8'] })
    .where('id', '=', admin.id)
    .execute();
  const confined = await hire();
  await group([roaming, confined], EVERYTHING);

  expect(await stored(roaming)).toMatchObject({ ...NOTHING, ipRanges: [] });
  expect(await stored(confined)).toMatchObject({ ...EVERYTHING, ipRanges: ['127.0.0.0/8'] });
});

test("a mapping keeps the rules of users' access", async ({ given, portal }) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  const { map } = await (await directoryFor(given, portal, customer)).group();
  const { id: theirSite } = await portal.system.transaction((ctx) =>
    insertSite(ctx, other.id, 'East'),
  );
  const plain: GroupAccess = { role: 'CustomerUser', permissions: [], sees: 'Own', siteIds: [] };

  for (const change of [
    { role: 'CustomerAdmin' },
    { permissions: ['Invoices.View'] },
    { permissions: ['Profiles.Edit'] },
    { permissions: ['Operations.Configure'] },
    { sees: 'Sites', siteIds: [theirSite] },
  ] satisfies Partial<GroupAccess>[])
    await expect(map({ ...plain, ...change }), JSON.stringify(change)).rejects.toMatchObject({
      status: 422,
    });
});

test('no mix of groups gives more than they want, or anything new above the ceiling', () => {
  const permissions = fc.subarray([...CUSTOMER_PERMISSIONS]);
  const grant = fc
    .record({
      isAdmin: fc.boolean(),
      permissions,
      sees: fc.constantFrom(...ProfileSight.options),
      siteIds: fc.subarray([1, 2, 3], { minLength: 1 }),
    })
    .map(({ isAdmin, ...rest }) =>
      sumOf([{ ...rest, role: isAdmin && rest.sees === 'All' ? 'CustomerAdmin' : 'CustomerUser' }]),
    );
  const powers = (one: Grant) => {
    const places = { All: ['own', 1, 2, 3, 'all'], Sites: ['own', ...one.siteIds], Own: ['own'] }[
      one.sees
    ];
    const uses = [...places, ...(one.role === 'CustomerAdmin' ? ['admin'] : [])];
    return ['role', ...one.permissions].flatMap((permission) =>
      uses.map((use) => `${permission} ${use}`),
    );
  };
  fc.assert(
    fc.property(grant, grant, fc.option(permissions), (wanted, held, grantable) => {
      const allowed = grantable ? ['role', ...grantable] : [];
      const got = powers(grantOf(wanted, held, grantable));
      expect(got.filter((one) => !powers(wanted).includes(one))).toEqual([]);
      expect(
        got.filter((one) => !powers(held).includes(one) && !allowed.includes(one.split(' ')[0]!)),
      ).toEqual([]);
      expect(grantOf(wanted, held, CUSTOMER_PERMISSIONS)).toEqual(wanted);
    }),
    { seed: 7, numRuns: 300 },
  );
});
