import type { UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { type ProfileRow, requireAction } from '../../profiles/profiles/index.ts';

/**
 * A profile's followers: its subscribers and, unless they opted out, its recruiter and who entered
 * it or began adverse action.
 */
export async function followerIdsOf(
  db: Db,
  { id, customerId, enteredBy, recruiterId }: ProfileRow,
): Promise<number[]> {
  const [choices, actions] = await Promise.all([
    db
      .selectFrom('profileFollowers')
      .select(['userId', 'isFollowing'])
      .where((row) => row.and({ customerId, profileId: id }))
      .execute(),
    db
      .selectFrom('adverseActions')
      .select('createdBy')
      .where((row) => row.and({ customerId, profileId: id }))
      .execute(),
  ]);
  const involved = [enteredBy, recruiterId, ...actions.map(({ createdBy }) => createdBy)];
  const following = new Map(involved.flatMap((userId) => (userId ? [[userId, true]] : [])));
  for (const { userId, isFollowing } of choices) following.set(userId, isFollowing);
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
