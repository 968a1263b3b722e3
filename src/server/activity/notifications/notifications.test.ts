import { onTestFinished, vi } from 'vitest';
import { connect } from '../../../../test/support/push.ts';
import type { Client } from '../../../../test/support/client.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { isOnPostgres } from '../../../../test/support/new-installation.ts';
import { startPortal } from '../../../../test/support/portal.ts';
import * as news from '../../../contract/accounts/news/news.ts';
import * as calls from '../../../contract/activity/notifications/notifications.ts';
import { PUSH_UNAUTHORIZED } from '../../../contract/activity/notifications/push.ts';
import { delayOrder } from '../../../contract/orders/orders/order-notes.ts';

const inbox = async ({ call }: Client) =>
  (await call(calls.listNotifications, { query: {} })).items;
const kinds = async (user: Client) => (await inbox(user)).map(({ data }) => data.type);

test('a follower hears once of a delay, a result and the completion, while they may see them', async ({
  given,
  portal,
}) => {
  portal.clock.set('2026-02-02T15:00:00Z');
  const customer = await given.customer();
  const { id, orders, name } = await given.transmitted(customer, ['SSN-TRACE', 'FEDERAL']);
  const [admin, colleague] = [await given.admin(customer), await given.user(customer)];
  const body = { delayReason: 'SourceSlow', expectedOn: '2026-03-10' } as const;
  await (await given.staff()).call(delayOrder, { params: { id: orders[1]!.id }, body });
  await portal.runJobs();
  for (const order of orders) {
    await given.result(order);
    await portal.runJobs();
  }
  await portal.runWorker('notify-of-completion', { profileId: id });

  expect(await inbox(admin)).toMatchObject([
    { event: 'Completed', status: 3, data: { type: 'ProfileCompleted', profileId: id, name } },
    { data: { type: 'OrderCompleted', serviceName: 'SSN trace' } },
    { event: 'Updated', data: { type: 'DateChanged', dueDate: '2026-03-10' } },
  ]);
  expect(await inbox(colleague)).toEqual([]);
  await portal.db
    .updateTable('users')
    .set({ permissions: ['Profiles.View'] })
    .where('id', '=', admin.id)
    .execute();
  expect(await kinds(admin)).toEqual(['ProfileCompleted']);
  await portal.db.deleteFrom('userCustomers').where('userId', '=', admin.id).execute();
  expect(await admin.call(calls.getUnreadCount, { query: {} })).toEqual({ count: 0 });
});

test('pinned ones come first, and only their owner can mark or delete them', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  for (const _ of [1, 2, 3]) await given.completed(customer);
  await portal.runJobs();
  const [admin, other] = [await given.admin(customer), await given.user(customer)];
  const [newest, middle, oldest] = (await inbox(admin)).map(({ id }) => id) as [
    number,
    number,
    number,
  ];

  await admin.call(calls.markPinned, { body: { ids: [oldest] } });
  await admin.call(calls.markFlagged, { body: { ids: [newest] } });
  await admin.call(calls.markRead, { body: { ids: [newest] } });
  await admin.call(calls.deleteNotifications, { query: { ids: [middle] } });
  await other.call(calls.deleteNotifications, { query: { ids: [oldest, newest] } });

  expect(await inbox(admin)).toMatchObject([
    { id: oldest, isPinned: true },
    { id: newest, isRead: true, isFlagged: true },
  ]);
  expect(
    (await admin.call(calls.listNotifications, { query: { 'Filter.IsRead': false } })).totalCount,
  ).toBe(1);
  expect(await admin.call(calls.getUnreadCount, { query: {} })).toEqual({ count: 1 });
});

test('a daily summary goes once, and a muted kind stays out of the inbox', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const admin = await given.admin(customer);
  await admin.call(calls.updateEmailSettings, {
    body: { mode: 'DailySummary', kinds: ['ProfileCompleted'] },
  });
  await admin.call(calls.updateNotificationSettings, { body: { kinds: [], reminderDays: 1 } });
  const profiles = [await given.completed(customer), await given.completed(customer)];
  const mail = () => portal.mail.filter(({ to }) => to === admin.email);
  await portal.runJobs();
  expect([mail(), await inbox(admin)]).toEqual([[], []]);

  for (const _ of [1, 2]) await portal.runWorker('mail-summaries');
  await portal.runJobs();
  expect(mail()).toMatchObject([
    { subject: 'Your daily summary: 2 updates', text: expect.stringContaining(profiles[1]!.name) },
  ]);
});

test('the reminder comes so many days before the due date, and not again', async ({
  given,
  portal,
}) => {
  portal.clock.set('2026-02-02T15:00:00Z');
  const customer = await given.customer();
  const { orders } = await given.transmitted(customer);
  const admin = await given.admin(customer);
  await admin.call(calls.updateNotificationSettings, {
    body: { kinds: ['DueSoon'], reminderDays: 3 },
  });
  const body = { delayReason: 'SourceSlow', expectedOn: '2026-03-10' } as const;
  await (await given.staff()).call(delayOrder, { params: { id: orders[0]!.id }, body });
  const counts = [];
  for (const day of ['06', '07', '08']) {
    portal.clock.set(`2026-03-${day}T12:00:00Z`);
    await portal.runWorker('remind-of-due-dates');
    counts.push((await inbox(admin)).length);
  }
  expect(counts).toEqual([0, 1, 1]);
});

test('a completion that the jobs reach late is in the inbox, but is not pushed', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const socket = await connect(portal, { token: admin.token });
  await socket.first(1);
  portal.clock.set('2026-02-02T15:00:00Z');
  // The subscriber fails within the event's transaction, and so is left to a job.
  const worker = portal.queue.workerNamed('notify-of-completion');
  vi.spyOn(worker, 'atOnce').mockRejectedValueOnce(new Error('Not now'));
  await given.completed(customer, ['FEDERAL']);
  expect(await kinds(admin)).toEqual([]);
  portal.clock.set('2026-02-02T15:16:00Z');
  await portal.runJobs();
  const { id: profileId } = await given.completed(customer, ['FEDERAL']);
  await portal.runJobs();
  expect(await socket.first(2)).toMatchObject([{ type: 'Ready' }, { payload: { profileId } }]);
  expect(await kinds(admin)).toEqual(['ProfileCompleted', 'ProfileCompleted']);
});

test('a push reaches its user alone, is caught up on, and ends with their access', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const [admin, outsider] = [await given.admin(customer), await given.user(await given.customer())];
  // On PostgreSQL the sockets are another process's.
  const other = isOnPostgres ? await startPortal({ environment: portal.variables }) : portal;
  onTestFinished(async () => (other === portal ? undefined : other.close()));
  const [mine, theirs] = [
    await connect(other, { token: admin.token }),
    await connect(other, { token: outsider.token }),
  ];
  expect([await mine.first(1), await theirs.first(1)].flat()).toMatchObject([
    { type: 'Ready' },
    { type: 'Ready' },
  ]);

  const { id: profileId, name } = await given.completed(customer, ['PKG-BASIC']);
  await portal.runJobs();
  const pushed = (await mine.first(4)).slice(1);
  const payload = {
    profileId,
    name,
    type: 'ProfileCompleted',
    dueDate: null,
    packageName: 'Basic',
    serviceName: null,
  };
  expect(pushed).toContainEqual({
    type: 'ReceiveOrderNotification',
    id: expect.any(Number),
    payload,
  });
  expect(
    (await (await connect(other, { token: admin.token, after: 0 })).first(4)).slice(0, 3),
  ).toEqual(expect.arrayContaining(pushed));

  await portal.db
    .updateTable('users')
    .set({ status: 'Suspended' })
    .where('id', '=', admin.id)
    .execute();
  await portal.system.signals.send('push', `${admin.id} 1`);
  expect(await mine.closed).toBe(PUSH_UNAUTHORIZED);
  expect(await (await connect(other, { token: 'made-up' })).closed).toBe(PUSH_UNAUTHORIZED);
  expect(theirs.messages).toHaveLength(1);
});

test('news for some customers reaches only them, and names no other', async ({ given }) => {
  const [one, two, three] = [
    await given.customer(),
    await given.customer(),
    await given.customer(),
  ];
  const { id } = await (
    await given.staff()
  ).call(news.createNews, {
    body: { title: 'Hello', body: 'Text', customerIds: [one.id, two.id] },
  });
  const seenBy = async (customer: typeof one) =>
    (await (await given.user(customer)).call(news.listNews, { query: {} })).items.filter(
      (item) => item.id === id,
    );
  expect([await seenBy(one), await seenBy(three)]).toMatchObject([[{ customerIds: [one.id] }], []]);
});
