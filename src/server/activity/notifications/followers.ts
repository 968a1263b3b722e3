import { sql } from 'kysely';
import type { UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { written } from '../../platform/db/prepared.ts';
import { remember } from '../../platform/db/remembered.ts';
import { type ProfileRow, requireAction } from '../../profiles/profiles/index.ts';

/** A user's own choice comes last, and so prevails. */
const followerRows = remember<[customerId: number, profileId: number]>()(
  (db, customerId, profileId) =>
    written(
      db,
      sql<{ userId: number | null; isFollowing: boolean }>`
    select created_by as user_id, true as is_following, false as is_chosen from adverse_actions
    where customer_id = ${customerId} and profile_id = ${profileId}
    union all
    select user_id, is_following, true from profile_followers
    where customer_id = ${customerId} and profile_id = ${profileId}
    order by is_chosen`,
    ),
);

/**
 * A profile's followers: its subscribers and, unless they opted out, its recruiter and who entered
 * it or began adverse action.
 */
export async function followerIdsOf(
  db: Db,
  { id, customerId, enteredBy, recruiterId }: ProfileRow,
): Promise<number[]> {
  const rows = await followerRows(db, customerId, id);
  const involved = [enteredBy, recruiterId];
  const following = new Map(involved.flatMap((userId) => (userId ? [[userId, true]] : [])));
  for (const { userId, isFollowing } of rows) if (userId) following.set(userId, isFollowing);
  return [...following].flatMap(([userId, isFollowing]) => (isFollowing ? userId : []));
}

export async function whoAskedToMonitor(db: Db, profileId: number): Promise<number[]> {
  const monitors = await db
    .selectFrom('monitors')
    .select('askedBy')
    .where('profileId', '=', profileId)
    .execute();
  return monitors.map(({ askedBy }) => askedBy);
}

export async function follow(
  ctx: UserContext,
  profile: ProfileRow,
  isFollowing: boolean,
): Promise<void> {
  requireAction('Subscribe', profile, ctx);
  await ctx.db
    .insertInto('profileFollowers')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      userId: ctx.actor.id,
      isFollowing,
    })
    .onConflict((row) =>
      row.columns(['customerId', 'profileId', 'userId']).doUpdateSet({ isFollowing }),
    )
    .execute();
  await ctx.audit(isFollowing ? 'profile.subscribed' : 'profile.unsubscribed', { profile });
}

export async function administratorIdsOf(db: Db, customerId: number): Promise<number[]> {
  const rows = await db
    .selectFrom('users')
    .innerJoin('userCustomers', 'userCustomers.userId', 'users.id')
    .select('users.id')
    .where('role', '=', 'CustomerAdmin')
    .where('userCustomers.customerId', '=', customerId)
    .execute();
  return rows.map(({ id }) => id);
}
