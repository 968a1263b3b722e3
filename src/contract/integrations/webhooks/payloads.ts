import * as z from 'zod';
import type { OutgoingMessage } from '../../platform/endpoint.ts';
import { Id, Instant } from '../../platform/fields.ts';
import { SignatureHeaders } from '../../platform/signed.ts';
import { Verdict } from '../../profiles/decisions/decisions.ts';
import { TEST_EVENT, WebhookEvent } from './webhooks.ts';

const orderId = Id;
const actionId = Id.meta({ description: 'The adverse action' });
const disputeId = Id;

const payload = <Shape extends z.ZodRawShape = Record<never, never>>(
  summary: string,
  ids = {} as Shape,
): { summary: string; ids: z.ZodObject<Shape> } => ({ summary, ids: z.object(ids) });

/** When each type is sent, and what its `data` holds besides the customer and the profile. */
export const PAYLOADS = {
  'consent.completed': payload(
    "The applicant or a minor's guardian has signed, or the paper form is filed",
  ),
  'consent.refused': payload('The applicant has declined or withdrawn'),
  'invitation.lapsed': payload('The invitation has run out'),
  'profile.transmitted': payload('The screening has started'),
  'profile.completed': payload('The report is ready, also after a reopening'),
  'profile.cancelled': payload('A user has canceled the screening, or consent was refused'),
  'order.completed': payload('One result was released', { orderId }),
  'order.delayed': payload('An expected date has moved', { orderId }),
  'order.information_requested': payload('The researcher has asked a question', { orderId }),
  'fee.raised': payload('A fee waits for approval', { orderId, feeId: Id }),
  'adverse_action.completed': payload('The final notice has gone', { actionId }),
  'adverse_action.cancelled': payload('The adverse action was called off', { actionId }),
  'dispute.opened': payload('A dispute has begun', { disputeId }),
  'dispute.closed': payload('A dispute has ended', { disputeId }),
  'report.corrected': payload('A released result has changed, so fetch the report again', {
    disputeId: disputeId.optional().meta({ description: 'If a dispute changed it' }),
  }),
  'decision.made': payload('A report was decided, or a decision was taken back', {
    decisionId: Id,
    reportVersion: Id,
    verdict: Verdict,
  }),
  'monitoring.alerted': payload('Monitoring has added a result to the report', { orderId }),
  'monitoring.stopped': payload('Monitoring has ended, or the request for consent to it has'),
  'roster.changed': payload('A repeat check differs from the report before'),
  'roster.held': payload('A repeat check is due, and waits as a draft'),
  'roster.stopped': payload(
    'Someone has left the roster, or the request for their consent has ended',
  ),
} satisfies Record<WebhookEvent, unknown>;

export type PayloadIds<T extends WebhookEvent> = z.input<(typeof PAYLOADS)[T]['ids']>;

const message = (type: string, summary: string, data: z.ZodRawShape): OutgoingMessage => ({
  type,
  summary,
  headers: SignatureHeaders,
  body: z.object({
    type: z.literal(type),
    timestamp: Instant.meta({ description: 'When it happened' }),
    data: z.object({ customerId: Id, ...data }),
  }),
});

export const WEBHOOK_MESSAGES: readonly OutgoingMessage[] = [
  ...Object.entries(PAYLOADS).map(([type, { summary, ids }]) =>
    message(type, summary, { profileId: Id, ...ids.shape }),
  ),
  message(TEST_EVENT, 'Someone has asked for a test', { webhookId: Id }),
];
