import type { PayloadIds } from '../../../contract/integrations/webhooks/payloads.ts';
import type { WebhookEvent } from '../../../contract/integrations/webhooks/webhooks.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import {
  completesConsent,
  CONSENT_REFUSALS,
  DISPUTE_ENDINGS,
  type EventName,
  type Feed,
  isOneOf,
  type LoggedEvent,
  type LoggedEvents,
  loggedEventsOf,
  SIGNATURES,
} from '../../platform/event-log.ts';
import { job, perform } from '../../platform/jobs/job.ts';
import { sendWebhooks } from './send.ts';

// Messages are made from the events that the customer may read. So each has its true time, is made
// once however often a job runs, and can tell nothing that the timeline does not.

interface Source<Ids> {
  readonly events: readonly EventName[];
  /** Null for an event that is not among them. */
  readonly idsOf: (event: LoggedEvent) => Ids | null;
}

const from = <N extends EventName, Ids>(
  events: readonly N[],
  idsOf: (details: LoggedEvents[N]) => Ids,
): Source<Ids> => ({
  events,
  idsOf: (event) => (isOneOf(events, event) ? idsOf(event.details as LoggedEvents[N]) : null),
});

const none = (): Record<string, never> => ({});

/** The events behind each type of message, and which of their ids it passes on. */
const SOURCES: { [T in WebhookEvent]: Source<PayloadIds<T>> } = {
  'consent.completed': from(SIGNATURES, none),
  'consent.refused': from(CONSENT_REFUSALS, none),
  'invitation.lapsed': from(['invitation.lapsed'], none),
  'profile.transmitted': from(['profile.transmitted'], none),
  'profile.completed': from(['profile.completed'], none),
  'profile.cancelled': from(['profile.cancelled', ...CONSENT_REFUSALS], none),
  'order.completed': from(['order.completed'], ({ orderId }) => ({ orderId })),
  'order.delayed': from(['order.delayed'], ({ orderId }) => ({ orderId })),
  'order.information_requested': from(['order.information-requested'], ({ orderId }) => ({
    orderId,
  })),
  'fee.raised': from(['fee.raised'], ({ orderId, feeId }) => ({ orderId, feeId })),
  'adverse_action.completed': from(['adverse-action.completed'], ({ actionId }) => ({ actionId })),
  'adverse_action.cancelled': from(['adverse-action.cancelled'], ({ actionId }) => ({ actionId })),
  'dispute.opened': from(['dispute.opened'], ({ disputeId }) => ({ disputeId })),
  'dispute.closed': from(DISPUTE_ENDINGS, ({ disputeId }) => ({ disputeId })),
  'report.corrected': from(['dispute.corrected', 'report.corrected'], (details) =>
    'disputeId' in details ? { disputeId: details.disputeId } : {},
  ),
  'decision.made': from(['decision.made'], ({ decisionId, reportVersion, verdict }) => ({
    decisionId,
    reportVersion,
    verdict,
  })),
  'monitoring.alerted': from(['monitoring.alert-raised'], ({ orderId }) => ({ orderId })),
  'monitoring.stopped': from(['monitoring.stopped'], none),
  'roster.changed': from(['roster.changed'], none),
  'roster.held': from(['roster.held'], none),
  'roster.stopped': from(['roster.stopped'], none),
};

/** Shorter than the log, whose rows are what stops an event from being sent twice. */
const LOOKS_BACK = { days: 28 };

/** A statement can have 65,535 parameters, which the largest profile's messages to ten webhooks would pass. */
const INSERT_AT_ONCE = 1000;

/** Makes the messages that a profile's recent events still lack. */
export async function recordEvents(ctx: Context, profileId: number): Promise<void> {
  const { db, now } = ctx;
  const subscriptions = await db
    .selectFrom('profiles')
    .innerJoin('webhooks', 'webhooks.customerId', 'profiles.customerId')
    .innerJoin('webhookSubscriptions', 'webhookId', 'webhooks.id')
    .select(['webhooks.customerId', 'webhookId', 'type', 'since', 'offBecause'])
    .where('profiles.id', '=', profileId)
    .orderBy('webhookId')
    .forShare('webhooks')
    .execute();
  const wanted = subscriptions.flatMap(({ type }) => SOURCES[type].events);
  const happened: LoggedEvent[] = [];
  for (const event of await loggedEventsOf(ctx, profileId, wanted, before(now, LOOKS_BACK))) {
    if (!isOneOf(SIGNATURES, event) || (await completesConsent(ctx, event))) happened.push(event);
  }

  const earlier = await db
    .selectFrom('webhookDeliveries')
    .select(['webhookId', 'auditEventId', 'type'])
    .where('profileId', '=', profileId)
    .execute();
  const made = new Set(earlier.map((one) => [one.webhookId, one.auditEventId, one.type].join()));

  const messages = happened.flatMap((event) =>
    subscriptions.flatMap(({ customerId, webhookId, type, since, offBecause }) => {
      const ids = SOURCES[type].idsOf(event);
      if (!ids || event.occurredAt < since || made.has([webhookId, event.id, type].join()))
        return [];
      const data = { customerId, profileId, ...ids };
      return {
        customerId,
        webhookId,
        profileId,
        auditEventId: event.id,
        type,
        body: JSON.stringify({ type, timestamp: event.occurredAt, data }),
        state: offBecause ? ('Skipped' as const) : ('Pending' as const),
        nextAttemptAt: offBecause ? null : now,
        createdAt: now,
      };
    }),
  );
  for (let start = 0; start < messages.length; start += INSERT_AT_ONCE)
    await db
      .insertInto('webhookDeliveries')
      .values(messages.slice(start, start + INSERT_AT_ONCE))
      .onConflict((clash) => clash.doNothing())
      .execute();
  if (messages.length > 0) await ctx.enqueue(sendWebhooks, {});
}

export const feed: Feed = {
  job: job('record-webhook-events'),
  listeners: new Map(
    Object.entries(SOURCES).map(([type, { events }]) => [`webhook ${type}`, events]),
  ),
};

export const recordWorker = perform(feed.job, (caller, { profileId }) =>
  caller.transaction((ctx) => recordEvents(ctx, profileId)),
);
