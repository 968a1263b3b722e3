import { listNews } from '../../../src/contract/accounts/news/news.ts';
import * as reports from '../../../src/contract/activity/analytics/reports.ts';
import * as dashboards from '../../../src/contract/activity/dashboard/dashboards.ts';
import * as inbox from '../../../src/contract/activity/notifications/notifications.ts';
import { exempt, filtered, hidden } from './case.ts';

export const cases = [
  ...[
    dashboards.getOverview,
    dashboards.getAttention,
    dashboards.getProfilesTurnaround,
    dashboards.getServiceTurnaround,
    dashboards.getHitRatio,
  ].map((endpoint) =>
    filtered(endpoint, async (given, customer) => {
      await given.completed(customer);
      await given.draft(customer);
      return { query: { CustomerIds: [customer.id] } };
    }),
  ),
  ...[inbox.listNotifications, inbox.getUnreadCount].map((endpoint) =>
    filtered(endpoint, async (given, customer, portal) => {
      await portal.runWorker('notify-of-completion', {
        profileId: (await given.completed(customer)).id,
      });
      return { query: { 'Filter.CustomerIds': [customer.id] } };
    }),
  ),
  filtered(listNews, async (_, customer, portal) => {
    const item = {
      title: 'For you',
      body: 'Text',
      customerIds: [customer.id],
      publishedAt: portal.clock.now(),
    };
    await portal.db.insertInto('news').values(item).execute();
    return { query: { CustomerIds: [customer.id] } };
  }),
  ...[inbox.markRead, inbox.markPinned, inbox.markFlagged, inbox.deleteNotifications].map(
    (endpoint) =>
      exempt(endpoint, "It gives nothing, and changes only the caller's own notifications"),
  ),
  ...[
    inbox.getNotificationSettings,
    inbox.updateNotificationSettings,
    inbox.getEmailSettings,
    inbox.updateEmailSettings,
  ].map((endpoint) => exempt(endpoint, "It concerns only the caller's own settings")),
  ...[reports.listReports, reports.getReport].map((endpoint) =>
    exempt(endpoint, 'It gives only what a report is'),
  ),
  filtered(reports.previewReport, async (given, customer) => {
    await given.profile(customer);
    return { params: { id: 1 }, query: { CustomerIds: [customer.id] } };
  }),
  ...[reports.printReport, reports.startRun, reports.emailReport].map((endpoint) =>
    exempt(
      endpoint,
      'It asks as the preview does, and answers with a file, which its own tests read',
    ),
  ),
  ...[reports.getRun, reports.downloadRun].map((endpoint) =>
    hidden(endpoint, async (given, customer, portal) => {
      const { call } = await given.admin(customer);
      const { id } = await call(reports.startRun, {
        params: { id: 1 },
        body: { exportFormat: 'Html' },
      });
      await portal.runWorker('task-step', { taskId: id, step: 1 });
      return { params: { id } };
    }),
  ),
  hidden(reports.getSchedule, async (_, { id }) => ({ params: { customerId: id } })),
  hidden(reports.saveSchedule, async (_, { id }) => ({
    params: { customerId: id },
    body: { deliverToAddresses: ['a@example.com'], jobIds: [] },
  })),
];
