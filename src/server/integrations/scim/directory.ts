import {
  excessOf,
  findUser,
  grantableBy,
  isWorking,
  maySee,
  type User,
  type UserAccess,
} from '../../accounts/user-directory/index.ts';
import { inheritedRanges } from '../../accounts/users/index.ts';
import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/problems.ts';
import { type ConnectionRow, lockConnection, serviceAccountOf } from '../connections/index.ts';

/** A SCIM connection, with what limits it at this moment. */
export interface Directory extends ConnectionRow {
  /** The administrator who connected it, or who took it over since. */
  readonly sponsor: User | undefined;
  /** The most that it can grant. It is null once the sponsor is no active administrator here. */
  readonly ceiling: UserAccess | null;
}

export async function directoryOf({ db }: Context, row: ConnectionRow): Promise<Directory> {
  const sponsorId = row.sponsorId ?? row.createdBy;
  const sponsor = sponsorId ? await findUser(db, sponsorId) : undefined;
  const account = await serviceAccountOf(db, row);
  if (!sponsor || !isWorking(sponsor) || !maySee(sponsor, account))
    return { ...row, sponsor, ceiling: null };
  const permissions = account.permissions.filter((one) => grantableBy(sponsor).includes(one));
  // The account's own IP ranges are those of the directory's servers, and say nothing of users.
  const ipRanges = inheritedRanges({ actor: sponsor });
  return { ...row, sponsor, ceiling: { ...account, permissions, ipRanges } };
}

/**
 * Changes to one directory take turns. They run outside tenant isolation, because whether a user also
 * works for another customer decides what may be done to them. `peopleOf` confines them instead.
 */
export async function changing<C extends Context, T>(
  ctx: C,
  connectionId: number,
  work: (ctx: C, directory: Directory) => Promise<T>,
): Promise<T> {
  const row = await lockConnection(ctx.db, connectionId);
  if (row?.kind !== 'Scim') throw notFound('Directory');
  return ctx.unconfined(async (wide) => work(wide, await directoryOf(wide, row)));
}

/** Whether the user has nothing that the directory could not grant. Their other customers do not count. */
export const isUnderCeiling = ({ ceiling, customerId }: Directory, user: UserAccess): boolean =>
  ceiling !== null && excessOf(ceiling, { ...user, customerIds: [customerId] }) === null;

/** A role, permissions and a name hold for all of a user's customers, so no one directory may set them. */
export const isShared = (
  { customerId }: Directory,
  { customerIds }: Pick<User, 'customerIds'>,
): boolean => customerIds.some((id) => id !== customerId);
