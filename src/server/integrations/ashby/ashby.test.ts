import { expect, test } from '../../../../test/support/fixtures.ts';
import { ASHBY_KEY } from '../../../../test/support/hiring-systems.ts';
import { hiringWith } from '../../../../test/support/hiring.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { DEFAULT_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import { getConnection } from '../../../contract/integrations/connections/connections.ts';
import { INVITING } from '../../../contract/integrations/hiring/definition.ts';
import { addPosition } from '../../../contract/profiles/positions/positions.ts';

test('a cancellation in Ashby stops the screening once, and a new start is a new one', async ({
  portal,
  given,
}) => {
  const { system, sign, profiles, settle } = await hiringWith(given, portal, 'Ashby');
  const request = await system.requestFor('Basic');
  const first = await system.start(request);
  await sign(first);
  await system.cancel(first);
  const second = await system.start(request);
  await system.cancel(first);
  await settle();

  expect(first).toMatchObject({ isOpen: false, status: expect.stringContaining('canceled') });
  expect([second.isOpen, system.received]).toEqual([true, []]);
  expect(await profiles()).toMatchObject([{ status: 'Cancelled' }, { status: 'Invite' }]);
});

test('a screening goes on while another application waits for it', async ({ portal, given }) => {
  const { system, started, profiles } = await hiringWith(given, portal, 'Ashby');
  const request = await system.requestFor('Basic');
  const [one, other] = [await system.start(request), await started('Basic', request)];
  await system.cancel(one);
  expect([one.isOpen, await profiles()]).toMatchObject([false, [{ status: 'Invite' }]]);
  await system.cancel(other);
  expect(await profiles()).toMatchObject([{ status: 'Cancelled' }]);
});

const askedOf = async (portal: Portal, { id }: { id: number }) =>
  (
    await portal.db
      .selectFrom('notifications')
      .select('userId')
      .where((row) => row.and({ profileId: id, kind: 'CancellationAsked' }))
      .execute()
  ).map(({ userId }) => userId);

test('without the permission, a cancellation stops what has not been transmitted', async ({
  portal,
  given,
}) => {
  const { system, started, sign, profiles } = await hiringWith(given, portal, 'Ashby', {
    permissions: [...INVITING],
  });
  const [invited, signed] = [await started(), await started()];
  await sign(signed);
  await system.cancel(invited);
  await system.cancel(signed);
  expect([invited.status, signed.status]).toEqual(
    Array(2).fill('Not finished: the screening was canceled'),
  );
  expect(await profiles()).toMatchObject([{ status: 'Cancelled' }, { status: 'Cancelled' }]);
});

test('without the permission, searches that have begun are left to someone who may cancel them', async ({
  portal,
  given,
}) => {
  const { system, started, sign, profiles, settle, admin, paramsOf } = await hiringWith(
    given,
    portal,
    'Ashby',
    { permissions: [...INVITING, 'Profiles.SubmitDraft'] },
  );
  const [staff, clerk] = [
    await given.staff(),
    await given.staff({ permissions: ['Profiles.View'] }),
  ];
  const stranger = await given.admin(await given.customer());
  async function askedAtCancel() {
    const stage = await started();
    await sign(stage);
    await system.cancel(stage);
    await system.cancel(stage);
    await settle();
    expect(stage).toMatchObject({ isOpen: false, status: expect.stringContaining('goes on') });
    return askedOf(portal, await paramsOf(stage));
  }

  expect(await askedAtCancel()).toEqual([admin.id]);
  await portal.db
    .updateTable('users')
    .set({ permissions: [...DEFAULT_PERMISSIONS.CustomerAdmin] })
    .where('id', '=', admin.id)
    .execute();
  const asked = await askedAtCancel();
  expect(asked).toEqual(expect.arrayContaining([staff.id, admin.id]));
  expect([asked.includes(clerk.id), asked.includes(stranger.id)]).toEqual([false, false]);
  expect((await lettersTo(portal, staff.email)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('no longer wanted'),
  ]);
  expect(await profiles()).toMatchObject([{ status: 'InProgress' }, { status: 'InProgress' }]);
});

test('starting again withdraws the request to cancel', async ({ portal, given }) => {
  const { system, sign, profiles, settle, admin } = await hiringWith(given, portal, 'Ashby', {
    permissions: [...INVITING, 'Profiles.SubmitDraft'],
  });
  const request = await system.requestFor('Basic');
  const first = await system.start(request);
  await sign(first);
  const told = async () =>
    (await lettersTo(portal, admin.email)).map(({ subject }) => subject.split(':')[0]);

  await system.cancel(first);
  const second = await system.start(request);
  expect(await told()).toEqual([]);

  await system.cancel(second);
  await settle();
  const third = await system.start(request);
  await system.start(request);
  await settle();
  const [profile, ...others] = await profiles();
  await portal.runWorker('notify-of-cancellation-request', { profileId: profile!.id });

  expect(await told()).toEqual(['A screening is no longer wanted', 'A screening is wanted again']);
  expect([profile!.status, third.status, others]).toEqual(['InProgress', 'Started', []]);
  const inbox = portal.db
    .selectFrom('notifications')
    .select('kind')
    .where((row) => row.and({ profileId: profile!.id, inInbox: true }));
  expect(await inbox.execute()).toEqual([{ kind: 'CancellationWithdrawn' }]);
});

test('a refusal under status 200 is a failure, and is retried', async ({ portal, given }) => {
  const { system, started, sign, seen, deliveries, admin, params } = await hiringWith(
    given,
    portal,
    'Ashby',
  );
  const stage = await started();
  system.failWith([200, { success: false, errors: ['missing_endpoint_permission'] }]);
  await sign(stage);
  await seen(stage);
  expect(await deliveries()).toMatchObject([
    { state: 'Pending', attempts: [{ status: 200, isRefused: true }] },
  ]);
  system.failWith(null);
  portal.clock.advance({ minutes: 2 });

  expect((await seen(stage)).status).toBe('Started');
  expect(JSON.stringify(await admin.call(getConnection, { params }))).not.toContain(ASHBY_KEY);
});

test("the job's place comes from the custom fields, then a position of the job's name, then the default", async ({
  portal,
  given,
}) => {
  const { system, admin, customer, profileOf } = await hiringWith(given, portal, 'Ashby');
  await admin.call(addPosition, {
    body: { customerId: customer.id, name: 'Night nurse', jobLocation: { state: 'IL' } },
  });
  const { fields } = await system.call('POST', '/assessment.customField.list', {});
  const [state, city] = fields.map(({ id }: { id: string }) => id);
  const request = await system.requestFor('Basic');
  const startedFor = async (name: string, additional_fields?: object) => {
    const stage = await system.start({
      ...(await system.requestFor('Basic')),
      job: { name },
      additional_fields,
    });
    return (await profileOf(stage)).applicant;
  };

  expect(fields[0].possible_values).toContainEqual({ key: 'NY', value: 'New York' });
  expect([
    await startedFor('night nurse', { [state]: 'NY', [city]: 'Buffalo' }),
    await startedFor('night nurse', {}),
    await startedFor('Cook'),
  ]).toMatchObject([
    { jobPosition: 'Night nurse', jobLocation: { state: 'NY', city: 'Buffalo' } },
    { jobPosition: 'Night nurse', jobLocation: { state: 'IL', city: null } },
    { jobPosition: 'Cook', jobLocation: { state: 'TX', city: 'Houston' } },
  ]);
  await expect(startedFor('Cook', { [city]: 'Buffalo' })).rejects.toThrow(
    'Job location: Choose the state too',
  );
  await system.start(request);
  await expect(system.start({ ...request, additional_fields: { [state]: 'CA' } })).rejects.toThrow(
    'another place',
  );
});

test('an application that moves to a job in another place does not get the first screening', async ({
  portal,
  given,
}) => {
  const { system, admin, customer, profileOf, sign, finish } = await hiringWith(
    given,
    portal,
    'Ashby',
  );
  await admin.call(addPosition, {
    body: { customerId: customer.id, name: 'Night nurse', jobLocation: { state: 'CA' } },
  });
  const request = await system.requestFor('Basic');
  const moved = { ...request, job: { name: 'Night nurse' } };
  const first = await system.start(request);
  await expect(system.start(moved)).rejects.toThrow('another place');
  await sign(first);
  await finish(first);

  expect((await system.start(request)).id).toBe(first.id);
  expect(await profileOf(await system.start(moved))).toMatchObject({
    status: 'Invite',
    applicant: { jobLocation: { state: 'CA' } },
  });
});
