import { isDeepStrictEqual } from 'node:util';
import { Permission } from '../../../contract/platform/permissions.ts';
import {
  selectUsers,
  type User,
  userOf,
  WORKING_STATUSES,
} from '../../accounts/user-directory/index.ts';
import { applyDetails, applyPermissions, applyProfileAccess } from '../../accounts/users/index.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { warnAdministrators } from '../sending/index.ts';
import { type Directory, isShared, isUnderCeiling } from './directory.ts';
import { type Grant, grantOf, isSameGrant, LEAST, sumOf } from './grants.ts';
import { groupsOfUsers, lockedUser, peopleOf, updatePerson } from './people.ts';

/** An administrator who may work only from some addresses can give nothing to a user who is not so confined. */
export const grantableTo = (directory: Directory, user: User): readonly Permission[] | null =>
  directory.ceiling && isUnderCeiling(directory, { ...user, ...LEAST })
    ? directory.ceiling.permissions
    : null;

export async function applyGrant(
  ctx: Context,
  user: User,
  { role, permissions, sees, siteIds }: Grant,
): Promise<void> {
  const isNewSight = sees !== user.sees || !isDeepStrictEqual(siteIds, user.siteIds);
  const setSight = (): Promise<void> =>
    applyProfileAccess(ctx, { ...user, permissions }, { sees, siteIds: [...siteIds] });
  // The database lets no limited user be an administrator or view invoices, even for a moment.
  if (isNewSight && sees === 'All') await setSight();
  if (role !== user.role) await applyDetails(ctx, user, { role });
  if (!isDeepStrictEqual(permissions, user.permissions))
    await applyPermissions(ctx, user, [...permissions]);
  if (isNewSight && sees !== 'All') await setSight();
}

/**
 * Gives the active users among these, or all, what their groups grant. It leaves the sponsor alone,
 * since their access is the measure: a wrong mapping would otherwise take away the means to mend it.
 * Returns those who stopped being administrators, as they were.
 */
export async function followGroups(
  ctx: Context,
  directory: Directory,
  userIds?: readonly number[],
): Promise<User[]> {
  const people = await peopleOf(ctx.db, directory)
    .select(['id', 'followsGroups'])
    .where((person) => person.and({ isManaged: true, isActive: true }))
    .$if(userIds !== undefined, (all) => all.where('id', '=', anyOf(userIds ?? [])))
    .execute();
  const followed = new Map(people.map(({ id, followsGroups }) => [id, followsGroups]));
  const ids = [...followed.keys()];
  const groupsOf = await groupsOfUsers(ctx.db, directory, ids);
  const users = await selectUsers(ctx.db).where('id', '=', anyOf(ids)).orderBy('id').execute();
  const demoted: User[] = [];
  for (const seen of users.map(userOf)) {
    const mapped = groupsOf(seen.id).flatMap(({ access }) => access ?? []);
    const isExempt = (user: User): boolean =>
      user.id === directory.sponsor?.id || isShared(directory, user);
    const followsGroups = mapped.length > 0 && !isExempt(seen);
    if (followsGroups !== followed.get(seen.id))
      await updatePerson(ctx.db, directory, seen.id, { followsGroups });
    // One who leaves their last mapped group drops to the least once, and is then the administrators' to set.
    if (!followsGroups && !followed.get(seen.id)) continue;
    const dueTo = (user: User): Grant =>
      isExempt(user) ? user : grantOf(sumOf(mapped), user, grantableTo(directory, user));
    if (isSameGrant(dueTo(seen), seen)) continue;
    const user = await lockedUser(ctx, seen.id);
    const due = dueTo(user);
    await applyGrant(ctx, user, due);
    if (user.role === 'CustomerAdmin' && due.role !== user.role) demoted.push(user);
  }
  return demoted;
}

/** The directory has the last word on who is an administrator, so the loss of the last one is told, not refused. */
export async function warnIfLeaderless(
  ctx: Context,
  { customerId, name }: Directory,
): Promise<void> {
  const another = await ctx.db
    .selectFrom('users')
    .innerJoin('userCustomers', 'userId', 'users.id')
    .select('users.id')
    .where((user) => user.and({ customerId, role: 'CustomerAdmin' }))
    .where('status', 'in', WORKING_STATUSES)
    .executeTakeFirst();
  if (another) return;
  await warnAdministrators(ctx, customerId, (customer) => ({
    subject: `${customer} has no administrator`,
    paragraphs: [
      `The directory behind the connection "${name}" took away the access of your last active administrator.`,
      'Ask us to appoint another one. Your other users can work as before.',
    ],
    link: { label: 'Open the portal', path: '/' },
  }));
}

/** The same for a change that no administrator is watching. */
export async function followGroupsOrWarn(
  ctx: Context,
  directory: Directory,
  userIds?: readonly number[],
): Promise<void> {
  if ((await followGroups(ctx, directory, userIds)).length > 0)
    await warnIfLeaderless(ctx, directory);
}
