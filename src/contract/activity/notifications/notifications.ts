import * as z from 'zod';
import { OrderStatus } from '../../orders/orders/order-status.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, Ids, Instant } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';

const PATH = '/gateway-api/v1/notifications';
const access = 'signedIn';

export const NotificationKind = z.enum([
  'ProfileCompleted',
  'OrderCompleted',
  'DateChanged',
  'DueSoon',
  'InformationRequested',
  'FeeRaised',
  'ConsentGiven',
  'ConsentRefused',
  'InvitationLapsed',
  'InvitationFailed',
  'CancellationAsked',
  'CancellationWithdrawn',
  'ApplicantWrote',
  'NoticeFailed',
  'FinalNoticeSent',
  'DisputeOpened',
  'DisputeClosed',
  'ReportCorrected',
  'MonitoringAlert',
  'MonitoringEnded',
  'ListEntryRemoved',
  'RosterChanged',
  'RosterHeld',
  'RosterEnded',
]);
export type NotificationKind = z.infer<typeof NotificationKind>;

/** The law requires that a customer hears of a corrected report. */
export const ALWAYS_MAILED: readonly NotificationKind[] = ['DisputeClosed', 'ReportCorrected'];

/** What these tell of is on the profile's Decision tab. */
export const DECISION_KINDS: readonly NotificationKind[] = [
  'ApplicantWrote',
  'NoticeFailed',
  'FinalNoticeSent',
  'DisputeOpened',
  'DisputeClosed',
];

/** A notification's data, which a push carries too. It never tells what a search found. */
export const NotificationData = z.object({
  profileId: Id,
  type: NotificationKind,
  dueDate: z.string().nullable(),
  name: z.string(),
  packageName: z.string().nullable(),
  serviceName: z.string().nullable(),
});
export type NotificationData = z.infer<typeof NotificationData>;

const Notification = z.object({
  id: Id,
  customerId: Id,
  event: z.enum(['Updated', 'Completed']),
  status: OrderStatus,
  isRead: z.boolean(),
  isFlagged: z.boolean(),
  isPinned: z.boolean(),
  createdAtUtc: Instant,
  data: NotificationData,
});
export type Notification = z.infer<typeof Notification>;

const Customers = { 'Filter.CustomerIds': Ids.default([]) };

export const listNotifications = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Your notifications: the pinned ones, then the rest by time',
  access,
  query: z.object({
    ...pageQuery(),
    PageSize: z.int().min(1).max(500).default(100),
    ...Customers,
    Ascending: z.boolean().default(false),
    'Filter.IsRead': z.boolean().optional(),
    'Filter.IsFlagged': z.boolean().optional(),
    'Filter.IsPinned': z.boolean().optional(),
  }),
  response: pageOf(Notification),
});

export const getUnreadCount = endpoint({
  method: 'GET',
  path: `${PATH}/unread-count`,
  summary: 'How many of your notifications are unread',
  access,
  query: z.object(Customers),
  response: z.object({ count: z.int() }),
});

const Some = z.array(Id).min(1).max(500);
const Marking = z.object({ ids: Some, value: z.boolean().default(true) });
const marking = { method: 'PUT', access, body: Marking } as const;

export const markRead = endpoint({
  ...marking,
  path: `${PATH}/read`,
  summary: 'Mark notifications as read, or as unread',
});
export const markPinned = endpoint({
  ...marking,
  path: `${PATH}/pin`,
  summary: 'Pin or unpin notifications',
});
export const markFlagged = endpoint({
  ...marking,
  path: `${PATH}/flag`,
  summary: 'Flag or unflag notifications',
});

export const deleteNotifications = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete notifications',
  access,
  query: z.object({ ids: Some }),
});

const Kinds = z.array(NotificationKind).max(NotificationKind.options.length);

const Settings = z.object({ kinds: Kinds, reminderDays: z.int().min(1).max(21) });

export const EmailMode = z.enum(['EveryNotification', 'DailySummary']);
export type EmailMode = z.infer<typeof EmailMode>;

const EmailSettings = z.object({ kinds: Kinds, mode: EmailMode });

export const getNotificationSettings = endpoint({
  method: 'GET',
  path: `${PATH}/settings`,
  summary: 'What reaches your inbox, and how many days before a due date you are reminded',
  access,
  response: Settings,
});

export const updateNotificationSettings = endpoint({
  method: 'PUT',
  path: `${PATH}/settings`,
  summary: 'Choose what reaches your inbox',
  access,
  body: Settings,
  response: Settings,
  replaces: getNotificationSettings,
});

export const getEmailSettings = endpoint({
  method: 'GET',
  path: `${PATH}/settings/email`,
  summary: 'What is emailed to you, and how often',
  access,
  response: EmailSettings,
});

export const updateEmailSettings = endpoint({
  method: 'PUT',
  path: `${PATH}/settings/email`,
  summary: "Choose what is emailed to you. A dispute's outcome always is, at once",
  access,
  body: EmailSettings,
  response: EmailSettings,
  replaces: getEmailSettings,
});
