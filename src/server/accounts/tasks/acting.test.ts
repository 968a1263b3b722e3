import { onTestFinished } from 'vitest';
import { clientOf } from '../../../../test/support/client.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { type Given, givenOf } from '../../../../test/support/given.ts';
import { newInstallation } from '../../../../test/support/new-installation.ts';
import { type Portal, startPortal } from '../../../../test/support/portal.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import {
  auditOf,
  breakWrites,
  itemsOf,
  takeSteps,
  taskOf,
} from '../../../../test/support/tasks.ts';
import {
  deleteTask,
  getTask,
  listTasks,
  stopTask,
} from '../../../contract/accounts/tasks/tasks.ts';
import { createWebhook } from '../../../contract/integrations/webhooks/webhooks.ts';
import {
  startTransmit,
  transmitProfiles,
  validateProfiles,
} from '../../../contract/profiles/profiles/bulk.ts';
import { transmitProfile } from '../../../contract/screening/workflow/actions.ts';

const disclaimerAccepted = true;

async function drafts(given: Given, count: number) {
  const customer = await given.customer();
  const user = await given.user(customer);
  const profiles = [];
  for (let made = 0; made < count; made += 1)
    profiles.push(await given.draft(customer, ['FEDERAL']));
  const profileIds = profiles.map(({ id }) => id);
  const start = (body = {}) =>
    user.call(startTransmit, { body: { profileIds, disclaimerAccepted, ...body } });
  return { customer, user, profiles, profileIds, start };
}

const transmitted = async ({ db }: Portal, ids: number[]) =>
  (
    await db
      .selectFrom('auditEvents')
      .select('profileId')
      .where('action', '=', 'profile.transmitted')
      .where('profileId', 'in', ids)
      .orderBy('id')
      .execute()
  ).map(({ profileId }) => profileId);

test('a transmit shows its progress, and ends with what was done and what was refused', async ({
  given,
  portal,
}) => {
  const { customer, user, profiles, profileIds, start } = await drafts(given, 2);
  const empty = await given.profile(customer);
  const foreign = await given.draft(await given.customer());

  const task = await start({ profileIds: [...profileIds, empty.id, foreign.id, profileIds[0]] });
  expect(task).toMatchObject({ kind: 'Transmit', state: 'Queued', total: 4, done: 0 });
  await takeSteps(portal, task, 1);
  expect(await taskOf(user, task)).toMatchObject({ state: 'Running', done: 1, endedAt: null });
  await portal.runJobs();

  expect(await taskOf(user, task)).toMatchObject({
    state: 'Done',
    done: 4,
    refused: 2,
    file: null,
  });
  const { items: refusals } = await user.call(transmitProfiles, {
    body: { profileIds: [empty.id, foreign.id], disclaimerAccepted },
  });
  expect(await itemsOf(user, task)).toEqual([
    ...refusals.map(({ id, name, reasons }) => ({ id, name, reasons, outcome: 'Refused' })),
    ...profiles.map(({ id, name }) => ({ id, name, outcome: 'Done', reasons: [] })),
  ]);
  expect(refusals[1]).toMatchObject({ name: null, reasons: ['Profile not found'] });
  expect(await transmitted(portal, [...profileIds, empty.id, foreign.id])).toEqual(profileIds);
});

test('it writes the audit rows of the call that waits', async ({ given, portal }) => {
  const { customer, user, profileIds, start } = await drafts(given, 2);
  const other = await given.user(customer);
  await other.call(transmitProfiles, {
    body: { profileIds: [profileIds[0]!], disclaimerAccepted },
  });
  await start({ profileIds: [profileIds[1]] });
  await portal.runJobs();

  const shapes = async (one: typeof user) =>
    (await auditOf(portal, one)).map(({ details, profileId: _, ...row }) => [
      row,
      Object.keys(details as object),
    ]);
  expect(await shapes(user)).toEqual(await shapes(other));
  expect(await auditOf(portal, user)).toContainEqual(
    expect.objectContaining({ action: 'profile.transmitted', ipAddress: '127.0.0.1' }),
  );
});

test('a profile goes only at the price that was seen', async ({ given, portal }) => {
  const { user, profileIds, start } = await drafts(given, 3);
  const [right, wrong] = (await user.call(validateProfiles, { body: { profileIds } })).items;
  const task = await start({ expectedTotals: [right, { ...wrong, total: 1 }] });
  await portal.runJobs();

  expect((await itemsOf(user, task)).map(({ reasons }) => reasons.join())).toEqual([
    expect.stringContaining('The price has changed'),
    expect.stringContaining('had no price when you certified'),
    '',
  ]);
  expect(await transmitted(portal, profileIds)).toEqual([right!.id]);
});

test('a step that fails as it records its progress is undone, and one that runs twice does nothing', async ({
  given,
  portal,
}) => {
  const { user, profileIds, start } = await drafts(given, 3);
  const task = await start();
  await takeSteps(portal, task, 1, 1);
  const mend = await breakWrites(portal, 'tasks', `new.id = ${task.id} and new.done = 2`);
  onTestFinished(mend);
  await expect(takeSteps(portal, task, 2)).rejects.toThrow('The disk is full');
  expect(await transmitted(portal, profileIds)).toEqual(profileIds.slice(0, 1));

  await mend();
  await Promise.all([takeSteps(portal, task, 2), takeSteps(portal, task, 2)]);
  expect(await taskOf(user, task)).toMatchObject({ done: 2 });
  await portal.runJobs();
  expect(await taskOf(user, task)).toMatchObject({ state: 'Done', done: 3, refused: 0 });
  expect(await transmitted(portal, profileIds)).toEqual(profileIds);
});

test('a profile that always fails is given up, and the rest go on', async ({ given, portal }) => {
  const { user, profileIds, start } = await drafts(given, 2);
  const task = await start();
  onTestFinished(await breakWrites(portal, 'transmissions', `new.profile_id = ${profileIds[0]}`));
  for (let tries = 0; tries < 3; tries += 1)
    await expect(takeSteps(portal, task, 1)).rejects.toThrow('The disk is full');
  await portal.runJobs();

  expect(await itemsOf(user, task)).toMatchObject([
    { outcome: 'Refused', reasons: ['Something went wrong on the server'] },
    { outcome: 'Done' },
  ]);
  expect(await transmitted(portal, profileIds)).toEqual(profileIds.slice(1));
});

test('a task goes on after a restart', { tags: 'slow' }, async () => {
  const first = await startPortal({ environment: await newInstallation() });
  const { user, profileIds, start } = await drafts(givenOf(first), 4);
  const task = await start();
  await takeSteps(first, task, 1, 2);
  await first.close();

  const second = await startPortal({ environment: first.variables });
  onTestFinished(second.close);
  const again = clientOf(second, user.token);
  expect(await taskOf(again, task)).toMatchObject({ state: 'Running', done: 2 });
  await second.queue.work(second.system);
  await expect
    .poll(() => taskOf(again, task), { timeout: 20_000 })
    .toMatchObject({ state: 'Done', refused: 0 });
  expect(await transmitted(second, profileIds)).toEqual(profileIds);
});

test.for([
  ['is suspended', { status: 'Suspended' }],
  ['loses the permission', { permissions: ['Profiles.View'] }],
] as const)('it ends when its asker %s', async ([, change], { given, portal }) => {
  const { user, profileIds, start } = await drafts(given, 2);
  const task = await start();
  await takeSteps(portal, task, 1);
  const set = (values: object) =>
    portal.db.updateTable('users').set(values).where('id', '=', user.id).execute();
  await set(change);
  await portal.runJobs();
  await set({ status: 'Active', permissions: user.permissions });

  expect(await transmitted(portal, profileIds)).toEqual(profileIds.slice(0, 1));
  expect(await taskOf(user, task)).toMatchObject({
    state: 'Failed',
    problem: expect.stringContaining('no longer allowed'),
  });
  expect(await itemsOf(user, task)).toMatchObject([{ outcome: 'NotReached' }, { outcome: 'Done' }]);
});

test('each step, and the summary, reach only what the asker sees now', async ({
  given,
  portal,
}) => {
  const { user, profileIds, start } = await drafts(given, 2);
  const task = await start();
  await takeSteps(portal, task, 1);
  await portal.db.updateTable('users').set({ sees: 'Own' }).where('id', '=', user.id).execute();
  await portal.runJobs();

  expect(await transmitted(portal, profileIds)).toEqual(profileIds.slice(0, 1));
  expect(await itemsOf(user, task)).toMatchObject([
    { outcome: 'Refused', name: null },
    { outcome: 'Done', name: null },
  ]);
});

test('a stopped task does no more, and can then be removed', async ({ given, portal }) => {
  const { user, profileIds, start } = await drafts(given, 3);
  const params = { id: (await start()).id };
  await takeSteps(portal, params, 1);
  await expect(user.call(deleteTask, { params })).rejects.toMatchObject({ status: 409 });
  expect(await user.call(stopTask, { params })).toMatchObject({ state: 'Stopped', done: 1 });
  await user.call(stopTask, { params });
  await portal.runJobs();

  expect(await transmitted(portal, profileIds)).toEqual(profileIds.slice(0, 1));
  expect((await itemsOf(user, params)).map(({ outcome }) => outcome)).toEqual([
    'NotReached',
    'NotReached',
    'Done',
  ]);
  await user.call(deleteTask, { params });
  expect((await user.call(listTasks, { query: {} })).items).toEqual([]);
});

test("nobody else sees a task, not even the firm's staff", async ({ given }) => {
  const { customer, start } = await drafts(given, 1);
  const params = { id: (await start()).id };
  for (const other of [await given.admin(customer), await given.staff()]) {
    for (const endpoint of [getTask, stopTask])
      expect((await other.send(endpoint, { params })).statusCode).toBe(404);
    const { items } = await other.call(listTasks, { query: { 'Filter.Kind': 'Transmit' } });
    expect(items).toEqual([]);
  }
});

test('a user has five tasks under way at most, even if they start at once', async ({ given }) => {
  const { user, start } = await drafts(given, 1);
  const tries = await Promise.allSettled(Array.from({ length: 7 }, () => start()));
  expect(tries.flatMap((one) => (one.status === 'rejected' ? one.reason.code : []))).toEqual([
    'TooManyTasks',
    'TooManyTasks',
  ]);
  await user.call(stopTask, { params: (await user.call(listTasks, { query: {} })).items[0]! });
  expect(await start()).toMatchObject({ state: 'Queued' });
});

test("all that a task sets off ranks behind the same customer's later single screening", async ({
  given,
  portal,
}) => {
  const { customer, user, profileIds, start } = await drafts(given, 3);
  // A transmit sets off a job only where somebody listens.
  const { url } = await startReceiver();
  const admin = await given.admin(customer);
  await admin.call(createWebhook, {
    body: { customerId: customer.id, name: 'ATS', url, events: ['profile.transmitted'] },
  });
  const priorities = async () => {
    const { rows } = await portal.database.pool.query(
      "select priority from pgboss.job where state = 'created' and data ? 'profileId'",
    );
    await portal.discardJobs();
    return rows.map(({ priority }) => priority);
  };
  await priorities();
  await takeSteps(portal, await start({ profileIds: profileIds.slice(1) }), 1, 2);
  const bulk = await priorities();
  await user.call(transmitProfile, {
    params: { id: profileIds[0]! },
    body: { disclaimerAccepted },
  });
  const single = await priorities();

  expect(single.length).toBeGreaterThan(0);
  expect(bulk).toHaveLength(2 * single.length);
  expect(Math.max(...bulk)).toBeLessThan(Math.min(...single));
});
