import { sql } from 'kysely';
import { getInvitation, SENDERS } from '../../../contract/compliance/consent/invitations.ts';
import {
  InvitationQuery,
  IncludeQuery,
  NewCase,
} from '../../../contract/integrations/checkr/requests.ts';
import type { UserContext } from '../../platform/context.ts';
import { CONSENT_REFUSALS, loggedEventsOf } from '../../platform/event-log.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { conflict, forbidden } from '../../platform/problems.ts';
import { AWAITING_CONSENT, requireProfileToChange } from '../../profiles/profiles/index.ts';
import { cancelIfAllowed, serve } from '../connections/index.ts';
import { presentCandidate, requireCandidate } from './candidates.ts';
import { type Case, HAS_REPORT, reportBegunAt, requireInvitationCase } from './cases.ts';
import {
  envelope,
  type Head,
  headOf,
  idOf,
  included,
  readWholeId,
  skippedBy,
  timeOf,
  timeOrNull,
} from './objects.ts';
import { inviteCandidate } from './ordering.ts';

function invitationStatus(one: Case): 'pending' | 'completed' | 'expired' {
  if (one.hasReport) return 'completed';
  return AWAITING_CONSENT.includes(one.profile.status) ? 'pending' : 'expired';
}

export async function presentInvitation(ctx: UserContext, one: Case): Promise<Head> {
  const { id, enteredAt, status } = one.profile;
  const { invitation } = await ctx.call(getInvitation, { params: { id } });
  const isDone = one.hasReport;
  const [ending] = isDone
    ? []
    : await loggedEventsOf(ctx, id, ['profile.cancelled', ...CONSENT_REFUSALS], enteredAt);
  return {
    ...headOf('invitation', id),
    // The applicant's own link would let its holder sign for them. This page mails them a new one.
    invitation_url: `${ctx.publicUrl}/apply`,
    status: invitationStatus(one),
    created_at: timeOf(enteredAt),
    expires_at: timeOrNull(invitation?.expiresAt),
    completed_at: isDone ? timeOrNull(await reportBegunAt(ctx, one)) : null,
    deleted_at: timeOrNull(ending?.occurredAt),
    package: one.package,
    candidate_id: idOf('candidate', one.candidateId),
    report_id: isDone ? idOf('report', id) : null,
    archived: status === 'Archived',
  };
}

const shown = async (ctx: UserContext, profileId: number): Promise<object> =>
  presentInvitation(ctx, await requireInvitationCase(ctx.db, profileId));

const STATUS = sql<string>`case when ${HAS_REPORT} then 'completed' when status = any(${AWAITING_CONSENT}) then 'pending' else 'expired' end`;

const IS_DELETED = sql<boolean>`not ${HAS_REPORT} and coalesce(archived_from, status) = 'Cancelled'`;

export const invitationRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    { method: 'POST', path: '/invitations', access: SENDERS, body: NewCase, status: 201 },
    async (ctx, { connection, body }) => shown(ctx, await inviteCandidate(ctx, connection, body)),
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/invitations', access: 'Profiles.View', query: InvitationQuery },
    async (ctx, { connection, query }) => {
      let matching = ctx.db
        .selectFrom('checkrCases')
        .innerJoin('profiles', 'profiles.id', 'profileId')
        .where('checkrCases.customerId', '=', connection.customerId)
        .where('isInvitation', '=', true)
        .where(sql<boolean>`not (${IS_DELETED})`);
      if (query.candidate_id)
        matching = matching.where('candidateId', '=', readWholeId('candidate', query.candidate_id));
      if (query.status) matching = matching.where(STATUS, '=', query.status);
      const { total } = await matching
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const rows = await matching
        .select('profileId')
        .orderBy('profileId', 'desc')
        .offset(skippedBy(query))
        .limit(query.per_page)
        .execute();
      const data = [];
      for (const { profileId } of rows) data.push(await shown(ctx, profileId));
      return envelope(ctx, '/invitations', query, data, total);
    },
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/invitations/{id}', access: 'Profiles.View', query: IncludeQuery },
    async (ctx, { params, query }) => {
      const one = await requireInvitationCase(ctx.db, readWholeId('invitation', params.id));
      const candidate = async (): Promise<object> =>
        presentCandidate(ctx, await requireCandidate(ctx, one.candidateId));
      return {
        ...(await presentInvitation(ctx, one)),
        ...(await included(query.include, { candidate })),
      };
    },
  ),

  serve(
    'Checkr',
    { method: 'DELETE', path: '/invitations/{id}', access: 'Profiles.Edit' },
    async (ctx, { connection, params }) => {
      const id = readWholeId('invitation', params.id);
      await requireInvitationCase(ctx.db, id);
      // The applicant could otherwise sign in between, and this would cancel a running screening.
      const profile = await requireProfileToChange(ctx.db, id);
      if ((await requireInvitationCase(ctx.db, id)).hasReport)
        throw conflict('A completed invitation cannot be canceled');
      // One that has expired or was deleted already is what the caller wants.
      if (
        !['Cancelled', 'Archived'].includes(profile.status) &&
        !(await cancelIfAllowed(ctx, connection, profile))
      )
        throw forbidden();
      return shown(ctx, id);
    },
  ),
];
