import type { Selectable } from 'kysely';
import * as z from 'zod';
import { getInvitation } from '../../../contract/compliance/consent/invitations.ts';
import type { UserContext } from '../../platform/context.ts';
import type { HiringRequests } from '../../platform/db/schema.gen.ts';
import { loggedEventsOf } from '../../platform/event-log.ts';
import { found, notFound } from '../../platform/problems.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import type { HiringConnection } from './connection.ts';

export type HiringRequest = Selectable<HiringRequests>;

/**
 * All that a hiring system is ever told. Its whole hiring team reads this with no permission of the
 * portal's, and a "Clear" that was later corrected could stay on show, so none of these is a result.
 */
const STATES = {
  Invited: { phase: 'Open', words: 'Waiting for the applicant' },
  Undelivered: { phase: 'Open', words: 'The invitation did not arrive. Check the email address' },
  Held: { phase: 'Open', words: 'Signed. Start it in the screening portal' },
  Running: { phase: 'Open', words: 'In progress' },
  Ready: { phase: 'Done', words: 'Report ready. Read it before you decide' },
  Updated: { phase: 'Done', words: 'Report updated. Read it again before you decide' },
  Expired: { phase: 'Stopped', words: 'Not screened: the invitation expired' },
  Declined: { phase: 'Stopped', words: 'Not finished: the applicant declined or withdrew consent' },
  Canceled: { phase: 'Stopped', words: 'Not finished: the screening was canceled' },
  Left: {
    phase: 'Stopped',
    words: 'Canceled here, but the screening goes on until it is canceled in the screening portal',
  },
  Deleted: { phase: 'Stopped', words: 'Not screened: the profile was deleted' },
} as const;

type State = keyof typeof STATES;

export interface Status {
  readonly state: State;
  readonly phase: (typeof STATES)[State]['phase'];
  readonly words: string;
  /** When the report last changed, if it is done. */
  readonly changedAt: string | null;
  /** The same, to show. */
  readonly asOf: string | null;
  /** Behind the portal's sign-in. */
  readonly link: string;
}

export const REPORT_EVENTS = [
  'profile.completed',
  'report.corrected',
  'dispute.corrected',
] as const;

async function isUndelivered(ctx: UserContext, id: number): Promise<boolean> {
  const { items } = await ctx.call(getInvitation, { params: { id } });
  const latest = items.find(
    ({ kind, channel }) => channel === 'Email' && (kind === 'Invitation' || kind === 'Guardian'),
  );
  return latest?.state === 'Bounced' || latest?.state === 'Refused';
}

/** A change on the way to the first report would hint at what was found, so only later ones count. */
async function reportState(
  ctx: UserContext,
  { id, enteredAt, completedAt }: ProfileRow,
): Promise<[State, string | null]> {
  const events = await loggedEventsOf(ctx, id, REPORT_EVENTS, enteredAt);
  const firstAt =
    events.find(({ name }) => name === 'profile.completed')?.occurredAt ?? completedAt ?? '';
  const change = events.findLast(({ occurredAt }) => occurredAt > firstAt);
  return change ? ['Updated', change.occurredAt] : ['Ready', firstAt];
}

/** Review, by the firm or its medical review officer, reads as any other work. */
async function stateOf(ctx: UserContext, profile: ProfileRow): Promise<[State, (string | null)?]> {
  switch (profile.archivedFrom ?? profile.status) {
    case 'Cancelled':
      return [profile.smnStatus === 'Declined' ? 'Declined' : 'Canceled'];
    case 'Expired':
      return ['Expired'];
    case 'InProgress':
    case 'InReview':
      return ['Running'];
    case 'Draft':
      // A reopened profile's report stands until it is transmitted again.
      return profile.completedAt ? reportState(ctx, profile) : ['Held'];
    case 'Completed':
      return reportState(ctx, profile);
    default:
      return [(await isUndelivered(ctx, profile.id)) ? 'Undelivered' : 'Invited'];
  }
}

export async function statusOf(
  ctx: UserContext,
  { profileId, isClosed }: HiringRequest,
): Promise<Status> {
  const profile = await ctx.db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', profileId)
    .executeTakeFirst();
  const link = `${ctx.publicUrl}/profiles${profile ? `/${profileId}` : ''}`;
  const [own, at = null] = profile ? await stateOf(ctx, profile) : (['Deleted'] as const);
  const state = isClosed && STATES[own].phase === 'Open' ? 'Left' : own;
  const asOf = at && `${at.slice(0, 16).replace('T', ' ')} UTC`;
  return { state, ...STATES[state], changedAt: at, asOf, link };
}

export async function requireRequest(
  { db }: UserContext,
  { id }: HiringConnection,
  publicId: string,
): Promise<HiringRequest> {
  if (!z.guid().safeParse(publicId).success) throw notFound('Background check');
  const request = db
    .selectFrom('hiringRequests')
    .selectAll()
    .where((row) => row.and({ connectionId: id, publicId }));
  return found(await request.executeTakeFirst(), 'Background check');
}
