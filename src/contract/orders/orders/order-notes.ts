import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, Instant, orNull, paragraph } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { BULK_LIMITS, BulkOutcomes, profileIds } from '../../profiles/profiles/bulk.ts';

/** Fixed, so that a delay reads the same whatever the search has turned up. */
export const DelayReason = z.enum([
  'SourceClosed',
  'SourceSlow',
  'ManualSearch',
  'AwaitingInformation',
]);
export type DelayReason = z.infer<typeof DelayReason>;

export const ContactMethod = z.enum(['Phone', 'Email', 'Fax', 'Mail', 'Website', 'Link']);
export type ContactMethod = z.infer<typeof ContactMethod>;

export const ContactParty = z.enum([
  'HumanResources',
  'Supervisor',
  'Registrar',
  'Board',
  'Reference',
  'Service',
  'Office',
]);
export type ContactParty = z.infer<typeof ContactParty>;

export const ContactResult = z.enum([
  'NoAnswer',
  'LeftMessage',
  'Sent',
  'CallBack',
  'NeedsRelease',
  'WrongContact',
  'Reached',
]);
export type ContactResult = z.infer<typeof ContactResult>;

/** One try at reaching a source. The customer sees it, so it has only fixed words, none of which tells what was said. */
export const ContactAttempt = z.object({
  method: ContactMethod,
  party: ContactParty,
  result: ContactResult,
  nextOn: orNull(Day).meta({ description: 'When the firm will try again' }),
});
export type ContactAttempt = z.infer<typeof ContactAttempt>;

/** An `Attempt` is free text within the firm. A `Contact` is what the customer sees of one. */
export const NoteKind = z.enum(['Attempt', 'Contact', 'Delay', 'Request', 'Reply']);
export type NoteKind = z.infer<typeof NoteKind>;

const OrderNote = z.object({
  id: Id,
  kind: NoteKind,
  isFromApplicant: z.boolean(),
  text: z.string().nullable(),
  delayReason: DelayReason.nullable(),
  expectedOn: z.string().nullable(),
  contact: ContactAttempt.nullable(),
  /** A customer is not told which of the firm's staff wrote a note. */
  author: z.string().nullable(),
  createdAt: Instant,
});
export type OrderNote = z.infer<typeof OrderNote>;

const NoteText = z.object({ text: paragraph(2000) });

export const listOrderNotes = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/orders/{id}/notes',
  summary:
    "An order's attempts at contact, delays, requests for information and replies, the newest first",
  access: 'Orders.View',
  params: IdParams,
  response: listOf(OrderNote),
});

export const replyToOrder = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/orders/{id}/notes',
  summary:
    "Write to the firm about an open order. Replying to each request removes its service's alert",
  access: ['Orders.View', 'Profiles.Edit'],
  params: IdParams,
  body: NoteText,
});

export const removeServiceAlert = endpoint({
  method: 'DELETE',
  path: '/gateway-api/v1/profile-actions/{id}/services/{serviceId}/remove-alert',
  summary: "Remove one service's alert without replying",
  access: ['Orders.View', 'Profiles.Edit'],
  params: IdParams.extend({ serviceId: Id }),
});

const Selection = z.object({ profileIds: profileIds(BULK_LIMITS.other) });

export const canRemoveAlerts = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profile-actions/can-remove-svc-alerts',
  summary: 'Which of some profiles have service alerts that you can remove',
  access: ['Orders.View', 'Profiles.Edit'],
  query: Selection,
  response: z.object({ canRemove: z.boolean(), profileIds: z.array(Id) }),
});

export const removeAlerts = endpoint({
  method: 'DELETE',
  path: '/gateway-api/v1/profile-actions/remove-alert',
  summary: 'Remove every service alert of several profiles. Each succeeds or fails on its own',
  access: ['Orders.View', 'Profiles.Edit'],
  query: Selection,
  response: BulkOutcomes,
});

export const listWorkNotes = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}/notes',
  summary: "An order's notes for whoever fulfills it, the newest first",
  access: 'Operations.Fulfil',
  params: IdParams,
  response: listOf(OrderNote),
});

export const addWorkNote = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/operations/orders/{id}/notes',
  summary: 'Log an attempt within the firm, or ask the customer for information and raise an alert',
  access: 'Operations.Fulfil',
  params: IdParams,
  body: NoteText.extend({
    kind: NoteKind.extract(['Attempt', 'Request']),
    isForApplicant: z
      .boolean()
      .default(false)
      .meta({ description: 'The applicant is asked too, by email' }),
  }),
});

export const delayOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/delay',
  summary: 'Give an open order a new expected date within a year, and tell the customer why',
  access: 'Operations.Fulfil',
  params: IdParams,
  body: z.object({ delayReason: DelayReason, expectedOn: Day }),
});
