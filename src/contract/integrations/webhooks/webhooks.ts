import * as z from 'zod';
import { DeliveryState } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS } from '../../platform/permissions.ts';

const PATH = '/gateway-api/v1/webhooks';
const access = ADMINISTRATORS;

/** Messages tell of every order, so an administrator needs these too. */
export const WEBHOOK_PERMISSIONS = ['Orders.View', 'Orders.ViewOtherNames'] as const;

export const WEBHOOK_LIMITS = { perCustomer: 10, attempts: 8, logDays: 30 } as const;

export const WebhookEvent = z.enum([
  'consent.completed',
  'consent.refused',
  'invitation.lapsed',
  'profile.transmitted',
  'profile.completed',
  'profile.cancelled',
  'order.completed',
  'order.delayed',
  'order.information_requested',
  'fee.raised',
  'adverse_action.completed',
  'adverse_action.cancelled',
  'dispute.opened',
  'dispute.closed',
  'report.corrected',
  'decision.made',
  'monitoring.alerted',
  'monitoring.stopped',
  'roster.changed',
  'roster.held',
  'roster.stopped',
]);
export type WebhookEvent = z.infer<typeof WebhookEvent>;

export const TEST_EVENT = 'webhook.test';

/** 'Gone' follows a 410, and 'Failing' a day in which nothing got through. */
export const OffReason = z.enum(['Paused', 'Gone', 'Failing']);
export type OffReason = z.infer<typeof OffReason>;

const Webhook = z.object({
  id: Id,
  customerId: Id,
  customerName: z.string(),
  name: z.string(),
  url: z.string(),
  events: z.array(WebhookEvent),
  isActive: z.boolean(),
  offBecause: OffReason.nullable(),
  oldSecretUntil: Instant.nullable(),
  deliveredAt: Instant.nullable(),
  failingSince: Instant.nullable(),
});
export type Webhook = z.infer<typeof Webhook>;

export const WebhookUrl = z
  .url({ protocol: /^https?$/, error: 'Enter an address that starts with https://', abort: true })
  .max(500)
  .refine((url) => !/^https?:\/*[^/]*@/i.test(url), 'Leave out the user name and password');

const WebhookInput = z.object({
  name: line(100),
  url: WebhookUrl,
  events: z.array(WebhookEvent).min(1, 'Choose at least one event').max(50),
  isActive: z.boolean().default(true),
});
export type WebhookInput = z.infer<typeof WebhookInput>;

const WithSecret = Webhook.extend({ secret: z.string().meta({ description: 'Shown only now' }) });

export const Attempt = z.object({
  at: Instant,
  status: z.union([z.int(), z.enum(['Forbidden', 'Unreachable'])]),
  milliseconds: z.int(),
});
export type Attempt = z.infer<typeof Attempt>;

const Delivery = z.object({
  id: Id,
  messageId: z.string().meta({ description: 'The webhook-id header' }),
  type: z.string(),
  profileId: Id.nullable(),
  body: z.string(),
  state: DeliveryState,
  attempts: z.array(Attempt),
  nextAttemptAt: Instant.nullable(),
  createdAt: Instant,
});
export type Delivery = z.infer<typeof Delivery>;

export const listWebhooks = endpoint({
  method: 'GET',
  path: PATH,
  summary: "The addresses that are told of your customers' events",
  access,
  query: z.object({ 'Filter.CustomerIds': Ids.default([]), ...pageQuery() }),
  response: pageOf(Webhook),
});

export const createWebhook = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add a webhook, and make its signing secret',
  access,
  refusedUnderImpersonation: true,
  body: WebhookInput.extend({ customerId: Id }),
  response: WithSecret,
});

export const getWebhook = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'One webhook',
  access,
  params: IdParams,
  response: Webhook,
});

export const updateWebhook = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}`,
  summary: 'Change a webhook, or turn it on or off',
  access,
  refusedUnderImpersonation: true,
  params: IdParams,
  body: WebhookInput,
  response: Webhook,
  replaces: getWebhook,
});

export const deleteWebhook = endpoint({
  method: 'DELETE',
  path: `${PATH}/{id}`,
  summary: 'Delete a webhook with its log',
  access,
  params: IdParams,
});

export const replaceWebhookSecret = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/secret`,
  summary: 'Replace the signing secret. The old one can sign beside it for a day',
  access,
  refusedUnderImpersonation: true,
  params: IdParams,
  body: z.object({ keepsOldSecret: z.boolean() }),
  response: WithSecret,
});

export const testWebhook = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/test`,
  summary: 'Send a test event, once, and wait for the answer',
  access,
  params: IdParams,
  response: Delivery,
});

export const listDeliveries = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/deliveries`,
  summary: "A webhook's messages of the last 30 days, the newest first",
  access,
  params: IdParams,
  query: z.object({ 'Filter.States': z.array(DeliveryState).max(4).default([]), ...pageQuery() }),
  response: pageOf(Delivery),
});

export const replayDeliveries = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/replay`,
  summary: 'Send one message again or, with no deliveryId, all that failed or were skipped',
  access,
  params: IdParams,
  body: z.object({ deliveryId: Id.optional() }),
  response: z.object({ count: z.int() }),
});
