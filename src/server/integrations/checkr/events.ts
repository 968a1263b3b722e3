import { createHmac } from 'node:crypto';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { listDecisions } from '../../../contract/profiles/decisions/decisions.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import {
  completesConsent,
  type EventName,
  type LoggedEvent,
  loggedEventsOf,
  SIGNATURES,
} from '../../platform/event-log.ts';
import { on } from '../../platform/jobs/job.ts';
import { type DueNotice, type Outbound, queueNotices } from '../connections/index.ts';
import { adverseActionsOf, presentAdverseAction } from './adverse-actions.ts';
import { presentCandidate, requireCandidate } from './candidates.ts';
import { type Case, findCase, requireInvitationCase, requireReportCase } from './cases.ts';
import { presentInvitation } from './invitations.ts';
import { type Head, headOf, idOf, timeOf } from './objects.ts';
import { adjudicationOf, loadReport, presentReport } from './reports.ts';
import { noticesFor, webhookIdOf } from './webhooks.ts';

type Told = {
  readonly [N in EventName]?: (
    ctx: UserContext,
    one: Case,
    event: LoggedEvent<N>,
  ) => Promise<string[]> | string[];
};

const begun = ({ isInvitation }: Case): string[] => [
  ...(isInvitation ? ['invitation.completed'] : []),
  'report.created',
];

const startsOf = (ctx: Context, { profile }: Case): Promise<LoggedEvent[]> =>
  loggedEventsOf(ctx, profile.id, [...SIGNATURES, 'profile.transmitted'], profile.enteredAt);

/** A screening that does not start with the signature waits for a person, which Checkr calls suspended. */
async function afterSignature(ctx: UserContext, one: Case, event: LoggedEvent): Promise<string[]> {
  if (!(await completesConsent(ctx, event))) return [];
  const hasStarted = (await startsOf(ctx, one)).some(
    ({ name, occurredAt }) => name === 'profile.transmitted' && occurredAt === event.occurredAt,
  );
  return [...begun(one), ...(hasStarted ? [] : ['report.suspended'])];
}

async function afterTransmit(ctx: UserContext, one: Case, event: LoggedEvent): Promise<string[]> {
  const last = (await startsOf(ctx, one)).findLast(({ id }) => id < event.id);
  if (!last) return begun(one);
  if (last.name === 'profile.transmitted') return ['report.upgraded'];
  return last.occurredAt === event.occurredAt ? [] : ['report.resumed'];
}

const afterEnd = (_: UserContext, one: Case): string[] => [
  one.hasReport ? 'report.canceled' : 'invitation.deleted',
];

/** Checkr's callers read a result when they hear `report.completed`, so a changed one says that again. */
const afterChange = (): string[] => ['report.updated', 'report.completed'];

const afterLostLetter = (
  _: UserContext,
  __: Case,
  { details }: LoggedEvent<'letter.refused' | 'letter.bounced'>,
): string[] =>
  details.topic === 'PreAdverse' || details.topic === 'Adverse'
    ? ['adverse_action.notice_not_delivered']
    : [];

/** Checkr's types of event for each of the portal's. */
const TOLD: Told = {
  'invitation.sent': () => ['invitation.created'],
  'invitation.lapsed': () => ['invitation.expired'],
  'invitation.declined': afterEnd,
  'consent.withdrawn': afterEnd,
  'profile.cancelled': afterEnd,
  'consent.signed': afterSignature,
  'consent.signed-by-guardian': afterSignature,
  'consent.filed-on-paper': afterSignature,
  'profile.transmitted': afterTransmit,
  'order.delayed': () => ['report.updated'],
  'profile.completed': () => ['report.completed'],
  'report.corrected': afterChange,
  'monitoring.alert-raised': afterChange,
  'dispute.opened': () => ['report.disputed'],
  'dispute.verified': () => ['report.completed'],
  'dispute.corrected': afterChange,
  'decision.made': ({ actor }, _, { details }) =>
    details.verdict === 'Approved' && isPermitted(listDecisions.access, actor)
      ? ['report.engaged']
      : [],
  'adverse-action.scheduled': () => ['report.pre_adverse_action', 'candidate.pre_adverse_action'],
  'adverse-action.completed': () => ['report.post_adverse_action', 'candidate.post_adverse_action'],
  'adverse-action.cancelled': () => ['report.updated'],
  'letter.refused': afterLostLetter,
  'letter.bounced': afterLostLetter,
};

/** The object that a notice is about, as it stands now. Null if the notice is no longer true. */
async function subjectOf(
  ctx: UserContext,
  { type, profileId, ids, createdAt }: DueNotice,
): Promise<Head | null> {
  if (type.startsWith('candidate.'))
    return presentCandidate(ctx, await requireCandidate(ctx, ids.candidateId ?? 0));
  if (type === 'invitation.deleted' && profileId && !(await findCase(ctx.db, profileId)))
    return {
      ...headOf('invitation', profileId),
      status: 'expired',
      deleted_at: timeOf(createdAt),
      candidate_id: idOf('candidate', ids.candidateId ?? 0),
      report_id: null,
    };
  if (type.startsWith('invitation.'))
    return presentInvitation(ctx, await requireInvitationCase(ctx.db, profileId ?? 0));
  const one = await requireReportCase(ctx.db, profileId ?? 0);
  if (type.startsWith('adverse_action.')) {
    const [latest] = await adverseActionsOf(ctx, one.profileId);
    return latest ? presentAdverseAction(ctx, one.profile, latest) : null;
  }
  const report = await loadReport(ctx, one);
  if (type === 'report.completed' && report.status !== 'complete') return null;
  if (type === 'report.engaged' && (await adjudicationOf(ctx, one.profile)) !== 'engaged')
    return null;
  return presentReport(ctx, report);
}

export const outbound: Outbound<'Checkr'> = {
  events: Object.keys(TOLD) as EventName[],

  async noticesOf(ctx, connection, event) {
    const one = await findCase(ctx.db, event.profileId);
    if (!one || connection.settings.webhooks.length === 0) return [];
    const types = await TOLD[event.name]?.(ctx, one, event as never);
    return noticesFor(ctx, connection, types ?? [], { candidateId: one.candidateId });
  },

  async requestOf(ctx, { customerId, key, settings }, notice) {
    const webhook = settings.webhooks.find((one) => webhookIdOf(ctx, one) === notice.ids.webhookId);
    const subject = webhook && (await subjectOf(ctx, notice));
    if (!webhook || !subject) return null;
    const { id, object, uri } = subject;
    const body = JSON.stringify({
      id: notice.messageId.replaceAll('-', '').slice(0, 24),
      object: 'event',
      type: notice.type,
      created_at: timeOf(notice.createdAt),
      webhook_url: webhook.url,
      data: { object: webhook.includesObject ? subject : { id, object, uri } },
      account_id: idOf('account', customerId),
    });
    // The demo's own receiver moves with its port.
    const { pathname } = new URL(webhook.url);
    const isOwn = ctx.isDemo && pathname.startsWith('/demo-api/');
    return {
      url: isOwn ? ctx.publicUrl + pathname : webhook.url,
      headers: {
        'x-checkr-signature': createHmac('sha256', key).update(body).digest('hex'),
        'user-agent': 'Checkr-Webhook/1.0 (compatible; screening-portal)',
      },
      body,
    };
  },
};

/** A deleted profile takes its case with it, so the log says who was told of its invitation. */
export const tellOfDeletion = on(
  'profile.deleted',
  'tell-checkr-callers-of-deletion',
  (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      const told = await ctx.db
        .selectFrom('connectionDeliveries')
        .select(['connectionId', 'customerId', 'ids'])
        .where((row) => row.and({ profileId, type: 'invitation.created' }))
        .execute();
      for (const { connectionId: id, customerId, ids } of told)
        await queueNotices(ctx, { id, customerId }, [{ type: 'invitation.deleted', ids }], {
          profileId,
        });
    }),
);
