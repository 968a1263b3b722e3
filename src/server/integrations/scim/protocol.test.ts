import { expect, test } from '../../../../test/support/fixtures.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import { unique } from '../../../../test/support/unique.ts';
import { directoryFor, scimPerson } from '../../../../test/support/scim.ts';

const ENTERPRISE = 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User';

test('a directory discovers what is supported', async ({ given, portal }) => {
  const { send } = await directoryFor(given, portal, await given.customer());

  expect(await send('GET', '/ServiceProviderConfig')).toMatchObject({
    type: expect.stringContaining('application/scim+json'),
    body: { patch: { supported: true }, bulk: { supported: false }, filter: { maxResults: 200 } },
  });
  expect((await send('GET', '/ResourceTypes')).body.Resources).toMatchObject([
    { endpoint: '/Users' },
    { endpoint: '/Groups' },
  ]);
  expect((await send('GET', '/Schemas')).body.totalResults).toBe(3);
  expect((await send('GET', `/Schemas/${ENTERPRISE}`)).body.attributes).toMatchObject([
    { name: 'department' },
  ]);
  expect((await send('GET', '/Users/nobody')).body).toEqual({
    schemas: ['urn:ietf:params:scim:api:messages:2.0:Error'],
    status: '404',
    detail: 'User not found',
  });
});

test("Okta's requests take a user and a group through their whole life", async ({
  given,
  portal,
}) => {
  const { send, patch, find, stored, hire } = await directoryFor(
    given,
    portal,
    await given.customer(),
  );
  const person = {
    ...scimPerson(),
    locale: 'en-US',
    externalId: '00u1',
    groups: [],
    password: 'placeholder',
  };
  expect(await find('Users', `userName eq "${person.userName}"`)).toMatchObject({
    totalResults: 0,
    startIndex: 1,
    itemsPerPage: 0,
    Resources: [],
  });

  const { status, location, body: user } = await send('POST', '/Users', person);
  const path = `/Users/${user.id}`;
  expect([status, location, user.password]).toEqual([201, user.meta.location, undefined]);
  expect(user).toMatchObject({
    userName: person.userName,
    active: true,
    externalId: '00u1',
    meta: { location: expect.stringContaining(path) },
  });
  expect(await lettersTo(portal, person.userName)).toMatchObject([
    { subject: expect.stringContaining('invitation') },
  ]);
  expect(await send('POST', '/Users', person)).toMatchObject({
    status: 409,
    body: { scimType: 'uniqueness' },
  });
  await send('PUT', path, {
    ...user,
    title: 'Recruiter',
    name: { givenName: 'Noor', middleName: '', familyName: 'Vance' },
  });
  expect(await stored(Number(user.id))).toMatchObject({ lastName: 'Vance', status: 'Invited' });
  expect((await send('PUT', path, { ...user, active: false })).body).toMatchObject({
    active: false,
  });
  const back = (await patch(path, { op: 'replace', value: { active: true } })).body;
  expect([back.active, back.title]).toEqual([true, undefined]);
  expect(await lettersTo(portal, person.userName)).toHaveLength(2);

  const { body: group } = await send('POST', '/Groups', { displayName: 'Hiring', members: [] });
  const [at, other] = [`/Groups/${group.id}`, String(await hire())];
  const members = async () => (await send('GET', at)).body.members;
  await patch(at, { op: 'replace', value: { id: group.id, displayName: 'Talent' } });
  await send('PUT', at, {
    displayName: 'Talent',
    members: [{ value: user.id, display: person.userName }],
  });
  expect((await send('GET', path)).body.groups).toEqual([{ value: group.id, display: 'Talent' }]);
  await patch(
    at,
    { op: 'remove', path: `members[value eq "${user.id}"]` },
    { op: 'add', path: 'members', value: [{ value: other }] },
  );
  expect(await members()).toEqual([{ value: other }]);
  await patch(at, {
    op: 'replace',
    path: 'members',
    value: [{ value: user.id }, { value: group.id }],
  });
  expect(await members()).toEqual([{ value: user.id }]);
  expect([(await send('DELETE', at)).status, (await send('GET', at)).status]).toEqual([204, 404]);
});

test("Entra's requests work, in its older form and its newer one", async ({ given, portal }) => {
  const { send, patch, find, stored, hire } = await directoryFor(
    given,
    portal,
    await given.customer(),
  );
  expect(await find('Users', `userName eq "${crypto.randomUUID()}"`)).toMatchObject({
    totalResults: 0,
  });
  const [userName, email] = [`Staff_${unique()}`, `${unique()}@example.com`];
  const { body: user } = await send('POST', '/Users', {
    ...scimPerson(email),
    userName,
    roles: [],
    [ENTERPRISE]: { department: 'Sales' },
  });
  const path = `/Users/${user.id}`;
  expect(JSON.stringify(user)).not.toContain('null');
  for (const filter of [
    `USERNAME Eq "${userName.toUpperCase()}"`,
    `emails[type eq "work"].value eq "${email}"`,
    `id eq "${user.id}" and active eq true`,
  ])
    expect((await find('Users', filter)).Resources, filter).toEqual([user]);
  expect((await find('Users', `id eq "${user.id}" and manager eq "7"`)).totalResults).toBe(0);

  const moved = `${unique()}@example.com`;
  const { body: changed } = await patch(
    path,
    { op: 'Replace', path: 'emails[type eq "work"].value', value: moved },
    { op: 'Add', path: 'emails[type eq "other"].Value', value: 'alias@example.com' },
    { op: 'Add', path: 'addresses[type eq "work"].postalCode', value: '43215' },
    { op: 'Add', path: '__proto__.polluted', value: 'yes' },
    {
      op: 'replace',
      value: { 'name.familyName': 'Okafor', [`${ENTERPRISE}:department`]: 'People' },
    },
  );
  expect(changed).toMatchObject({
    name: { givenName: 'Noor', familyName: 'Okafor' },
    emails: [{ value: moved }],
    [ENTERPRISE]: { department: 'People' },
  });
  expect({}).not.toHaveProperty('polluted');
  expect(await stored(Number(user.id))).toMatchObject({ login: moved });
  expect(
    (await patch(path, { op: 'Remove', path: `${ENTERPRISE}:department` })).body[ENTERPRISE],
  ).toBeUndefined();
  expect((await patch(path, { op: 'Replace', path: 'active', value: 'False' })).body.active).toBe(
    false,
  );
  expect((await patch(path, { op: 'Replace', path: 'title', value: 'Gone' })).body.active).toBe(
    false,
  );
  expect((await patch(path, { op: 'Replace', path: 'active', value: 'True' })).body.active).toBe(
    true,
  );

  const displayName = String.raw`CORP\Recruiters`;
  const { body: group } = await send('POST', '/Groups', { displayName, externalId: 'g1' });
  const [at, other] = [`/Groups/${group.id}`, String(await hire())];
  const value = [{ $ref: null, value: user.id }];
  expect(
    (await patch(at, { op: 'Add', path: 'members', value: [...value, { value: other }] })).status,
  ).toBe(204);
  expect(
    (await find('Groups', `id eq "${group.id}" and members[value eq "${user.id}"]`)).totalResults,
  ).toBe(1);
  const named = await send(
    'GET',
    `/Groups?excludedAttributes=members&filter=${encodeURIComponent(`displayName eq ${JSON.stringify(displayName)}`)}`,
  );
  expect(Object.keys(named.body.Resources[0])).toEqual([
    'schemas',
    'id',
    'externalId',
    'displayName',
    'meta',
  ]);
  await patch(
    at,
    { op: 'Remove', path: 'members', value },
    { op: 'Remove', path: 'members', value: [] },
  );
  expect((await send('GET', at)).body.members).toEqual([{ value: other }]);
  expect((await send('POST', '/Groups', { displayName: displayName.toLowerCase() })).status).toBe(
    409,
  );
  expect([(await send('DELETE', path)).status, (await send('GET', path)).status]).toEqual([
    204, 404,
  ]);
});

test('lists are paged in a steady order, and show the attributes asked for', async ({
  given,
  portal,
}) => {
  const { send, hire, admin } = await directoryFor(given, portal, await given.customer());
  const ids = [admin.id, await hire(), await hire()].map(String);
  const page = async (query: string) => (await send('GET', `/Users?${query}`)).body;

  expect(await page('startIndex=2&count=1')).toMatchObject({
    totalResults: 3,
    startIndex: 2,
    itemsPerPage: 1,
    Resources: [{ id: ids[1] }],
  });
  expect(await page('startIndex=-4&count=99999&aadOptscim062020')).toMatchObject({
    startIndex: 1,
    Resources: ids.map((id) => ({ id })),
  });
  expect(await page('count=-1')).toMatchObject({ totalResults: 3, Resources: [] });
  expect((await page('startIndex=3&attributes=name.givenName')).Resources).toEqual([
    { schemas: expect.any(Array), id: ids[2], name: { givenName: 'Noor' } },
  ]);
});

test('bad requests get the error that SCIM has for them, and change nothing', async ({
  given,
  portal,
}) => {
  const { send, patch, find, hire, stored } = await directoryFor(
    given,
    portal,
    await given.customer(),
  );
  const id = await hire();
  const rename = { op: 'replace', path: 'name.familyName', value: 'Changed' };

  for (const filter of [
    'userName co "a"',
    'password eq "a"',
    'userName eq',
    `userName eq "${'\n'.repeat(60)}`,
    '('.repeat(1001),
  ])
    expect(await find('Users', filter), filter).toMatchObject({
      status: '400',
      scimType: 'invalidFilter',
    });
  for (const [operation, scimType] of [
    [{ op: 'remove' }, 'noTarget'],
    [{ op: 'replace', path: 'emails[type eq', value: 'x' }, 'invalidPath'],
    [{ op: 'replace', path: 'active', value: 'maybe' }, 'invalidValue'],
    [{ op: 'remove', path: 'userName' }, 'invalidValue'],
    [{ op: 'move', path: 'title', value: 'x' }, 'invalidValue'],
  ] as const)
    expect((await patch(`/Users/${id}`, rename, operation)).body, scimType).toMatchObject({
      status: '400',
      scimType,
    });
  expect((await stored(id)).lastName).toBe('Castellan');
  expect((await send('POST', '/Users', { userName: 'no-address' })).body.detail).toContain(
    'email address',
  );
  expect(
    (await send('POST', '/Users', { userName: `${unique()}@example.com` })).body.detail,
  ).toContain('givenName');
});

test('a new resource is located even where the caller leaves out its meta', async ({
  given,
  portal,
}) => {
  const { send } = await directoryFor(given, portal, await given.customer());
  const { location, body } = await send('POST', '/Groups?attributes=displayName', {
    displayName: 'Payroll',
  });
  expect([body.meta, location]).toEqual([
    undefined,
    (await send('GET', `/Groups/${body.id}`)).body.meta.location,
  ]);
});
