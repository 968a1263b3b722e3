import { sql } from 'kysely';
import { type AuditDetails, writeAudit } from './audit.ts';
import type { Context, ProfileRef } from './context.ts';
import { anyOf } from './db/any-of.ts';
import type { Db } from './db/database.ts';
import type { Audience } from './db/isolation.ts';
import { prepare, written } from './db/prepared.ts';
import type { Job } from './jobs/job.ts';
import type { PendingJob } from './jobs/pending.ts';

type Bare = Record<never, never>;
type Verdict = 'Approved' | 'PreAdverse' | 'Declined' | 'Labeled' | 'Open';
type Signature = { consentId: number; version: string };
type Note = { orderId: number; noteId: number };
type Letter = { letterId: number; topic: string };

/**
 * What can happen to a profile that others wait to hear of, with the details that each event holds.
 * `ctx.publish` writes one as an entry of the audit trail, which the inbox, webhooks and connectors
 * follow. The names are stored, so a rename needs a migration.
 */
export interface LoggedEvents {
  'invitation.sent': { startAtOnce: boolean };
  'invitation.resent': Bare;
  /** By mail or by text, it did not reach the applicant or their guardian. */
  'invitation.undelivered': { messageId: number };
  'invitation.declined': Bare;
  'invitation.lapsed': Bare;
  'consent.signed': Signature;
  'consent.signed-by-guardian': Signature;
  'consent.filed-on-paper': Bare;
  'consent.withdrawn': Bare;
  'profile.transmitted': { totalCents: number };
  'profile.completed': Bare;
  /** A job that subscribes to this also hears of a consent that was declined or withdrawn. */
  'profile.cancelled': { invoiceCustomer: boolean; waivesFinishedWork: boolean };
  /** Only a job that subscribes hears of this, since the profile's followers go with it. */
  'profile.deleted': Bare;
  'order.completed': { orderId: number };
  'order.delayed': Note;
  'order.information-requested': Note;
  'fee.raised': { orderId: number; feeId: number; amountCents: number };
  /** A released result now says something else, or is being checked again. */
  'report.corrected': Bare;
  'decision.made': { decisionId: number; reportVersion: number; verdict: Verdict };
  'adverse-action.scheduled': { actionId: number; preAdverseOn: string; adverseOn: string };
  /** The final notice has gone. */
  'adverse-action.completed': { actionId: number };
  'adverse-action.cancelled': { actionId: number };
  'letter.refused': Letter;
  'letter.bounced': Letter;
  'dispute.opened': { disputeId: number; openedBy: string };
  'dispute.verified': { disputeId: number };
  'dispute.corrected': { disputeId: number };
  'monitoring.alert-raised': { orderId: number };
  'monitoring.stopped': { monitorId: number; stoppedBy: string };
  'list-entry.removed': { orderId: number | null; editionId: number };
  /** A round waits as a draft. */
  'roster.held': { entryId: number };
  'roster.changed': Bare;
  'roster.stopped': { entryId: number; stoppedBy: string };
}

export type EventName = keyof LoggedEvents;

export const CONSENT_REFUSALS = ['invitation.declined', 'consent.withdrawn'] as const;

export const SIGNATURES = [
  'consent.signed',
  'consent.signed-by-guardian',
  'consent.filed-on-paper',
] as const;

export const DISPUTE_ENDINGS = ['dispute.verified', 'dispute.corrected'] as const;

export const isOneOf = <N extends EventName>(
  names: readonly N[],
  event: LoggedEvent,
): event is LoggedEvent<N> & LoggedEvent => names.some((name) => name === event.name);

export type Publication<N extends EventName> = {
  readonly profile: ProfileRef;
  /** 'Customer' by default. What only the firm may read is logged, and nobody hears of it. */
  readonly audience?: Audience;
} & (Bare extends LoggedEvents[N] ? { details?: never } : { details: LoggedEvents[N] });

/** An event as it is read back. */
export type LoggedEvent<N extends EventName = EventName> = {
  [Name in N]: {
    readonly id: number;
    readonly name: Name;
    readonly profileId: number;
    readonly occurredAt: string;
    readonly details: LoggedEvents[Name];
  };
}[N];

/**
 * A reader of the log that only some customers have. It gets one job for each profile that a
 * transaction published on, and none while nobody listens.
 */
export interface Feed {
  readonly job: Job<{ profileId: number }>;
  /** The events that each listener wants, by the names that the SQL function `listeners_of` gives. */
  readonly listeners: ReadonlyMap<string, readonly EventName[]>;
}

/** By profile, what one transaction has published. */
export type Published = Map<number, Set<EventName>>;

export async function publish<N extends EventName>(
  ctx: Context,
  name: N,
  publication: Publication<N>,
  subscribersOf: (name: EventName) => string[],
  published: Published,
): Promise<void> {
  const { profile, audience } = publication;
  const details: AuditDetails = { ...publication.details };
  await writeAudit(ctx, name, [{ profile, audience, details }]);
  if (audience === 'Firm') return;
  published.set(profile.id, (published.get(profile.id) ?? new Set<EventName>()).add(name));

  const ids = Object.entries(details).flatMap(([key, value]): [string, number][] =>
    key.endsWith('Id') && typeof value === 'number' ? [[key, value]] : [],
  );
  const isRefusal = CONSENT_REFUSALS.some((refusal) => refusal === name);
  const jobs = [...subscribersOf(name), ...(isRefusal ? subscribersOf('profile.cancelled') : [])];
  for (const job of new Set(jobs))
    await ctx.enqueue({ name: job }, { ...Object.fromEntries(ids), profileId: profile.id });
}

const listenersOf = prepare<[profileIds: number[]]>()((db, ids) =>
  written(db, sql<{ profileId: number; listeners: string[] }>`select * from listeners_of(${ids})`),
);

/**
 * Takes what was published so far, and gives the jobs of the feeds that listen. It comes after the
 * transaction's own work, so that a listener which that added hears too.
 */
export async function jobsOfFeeds(
  db: Db,
  feeds: readonly Feed[],
  published: Published,
): Promise<PendingJob[]> {
  if (published.size === 0) return [];
  const news = new Map(published);
  published.clear();
  return (await listenersOf(db, [...news.keys()])).flatMap(({ profileId, listeners }) => {
    const isNews = (name: EventName): boolean => news.get(profileId)?.has(name) === true;
    return feeds
      .filter((feed) => listeners.some((listener) => feed.listeners.get(listener)?.some(isNews)))
      .map(({ job }) => ({ name: job.name, data: { profileId } }));
  });
}

/** A profile's events in their order, as far as its customer may read them. */
export async function loggedEventsOf(
  { db }: Context,
  profileId: number,
  names: readonly EventName[],
  since: string,
): Promise<LoggedEvent[]> {
  const rows = await db
    .selectFrom('auditEvents')
    .select(['id', 'action as name', 'profileId', 'occurredAt', 'details'])
    .where('profileId', '=', profileId)
    .where('audience', '<>', 'Firm')
    .where('action', '=', anyOf(names))
    .where('occurredAt', '>=', since)
    .orderBy('id')
    .execute();
  return rows as LoggedEvent[];
}

/** A minor's own signature completes nothing: their guardian's does. */
export async function completesConsent(ctx: Context, signature: LoggedEvent): Promise<boolean> {
  const { id, profileId, occurredAt } = signature;
  const signed = await ctx.db
    .selectFrom('profiles')
    .select('id')
    .where((row) => row.and({ id: profileId, smnStatus: 'Signed' }))
    .executeTakeFirst();
  const signatures = await loggedEventsOf(ctx, profileId, SIGNATURES, occurredAt);
  return signed !== undefined && signatures.at(-1)?.id === id;
}
