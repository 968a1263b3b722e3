import { type Selectable, sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { CheckrCases } from '../../platform/db/schema.gen.ts';
import { loggedEventsOf, SIGNATURES } from '../../platform/event-log.ts';
import { type ProfileRow, requireProfile } from '../../profiles/profiles/index.ts';
import { missing, type ObjectName } from './objects.ts';

// A case is a profile that this API made. It is an invitation until the applicant has consented,
// and from then on also a report.

export type Case = Selectable<CheckrCases> & {
  readonly hasReport: boolean;
  readonly profile: ProfileRow;
};

/** On profiles. A consent that is complete either starts the screening or has a reason to hold it. */
export const HAS_REPORT = sql<boolean>`(transmitted_at is not null or exists (
  select from invitations where invitations.profile_id = profiles.id and held_because is not null))`;

async function casesWhere(
  db: Db,
  column: 'profileId' | 'candidateId',
  id: number,
): Promise<Case[]> {
  const rows = await db
    .selectFrom('checkrCases')
    .innerJoin('profiles', 'profiles.id', 'profileId')
    .selectAll('checkrCases')
    .select(HAS_REPORT.as('hasReport'))
    .where(column, '=', id)
    .orderBy('profileId')
    .execute();
  return Promise.all(
    rows.map(async (row) => ({ ...row, profile: await requireProfile(db, row.profileId) })),
  );
}

export const findCase = async (db: Db, profileId: number): Promise<Case | undefined> =>
  (await casesWhere(db, 'profileId', profileId))[0];

export async function requireReportCase(
  db: Db,
  profileId: number,
  object: ObjectName = 'report',
): Promise<Case> {
  const one = await findCase(db, profileId);
  if (!one?.hasReport) throw missing(object);
  return one;
}

export async function requireInvitationCase(db: Db, profileId: number): Promise<Case> {
  const one = await findCase(db, profileId);
  if (!one?.isInvitation) throw missing('invitation');
  return one;
}

/** The oldest first. */
export const casesOf = (db: Db, candidateId: number): Promise<Case[]> =>
  casesWhere(db, 'candidateId', candidateId);

/** When the applicant's consent was complete or, failing that, a person transmitted without it. */
export async function reportBegunAt(ctx: Context, { profile }: Case): Promise<string | undefined> {
  const events = await loggedEventsOf(
    ctx,
    profile.id,
    [...SIGNATURES, 'profile.transmitted'],
    profile.enteredAt,
  );
  const first = events.findIndex(({ name }) => name === 'profile.transmitted');
  return events[first < 0 ? events.length - 1 : Math.max(0, first - 1)]?.occurredAt;
}
