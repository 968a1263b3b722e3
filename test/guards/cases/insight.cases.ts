import * as dashboards from '../../../src/contract/dashboards.ts';
import { listNews } from '../../../src/contract/news.ts';
import * as inbox from '../../../src/contract/notifications.ts';
import { exempt, filtered } from './case.ts';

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
];
