import { UserStatus } from '../../../contract/accounts/auth/sign-in.ts';
import type { ContactDetails, ProfileAccess } from '../../../contract/accounts/users/users.ts';
import { AnyRole, Permission } from '../../../contract/platform/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { clearAttempts, endAllSignIns, hasAWayIn, revokeLinks } from '../auth/index.ts';
import { auditUser, replaceUserCustomers, updateUser, type User } from '../user-directory/index.ts';

// Each change to a user, with its audit entry. The caller has locked the user, and has checked that
// the change is theirs to make: an administrator and a directory go by different rules.

const without = <T>(all: readonly T[], some: readonly T[]): T[] =>
  all.filter((one) => !some.includes(one));

export async function applyDetails(
  ctx: Context,
  user: User,
  change: Partial<Omit<ContactDetails, 'email'> & { role: AnyRole; ipRanges: string[] }>,
): Promise<void> {
  const row: Record<string, unknown> = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', user.id)
    .executeTakeFirstOrThrow();
  const fields = Object.entries(change)
    .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(row[field]))
    .map(([field]) => field);
  if (fields.length === 0) return;
  await updateUser(ctx.db, user.id, change);
  await auditUser(ctx, 'user.updated', user, { fields, role: change.role ?? user.role });
}

export async function applyCustomers(
  ctx: Context,
  user: User,
  customerIds: readonly number[],
): Promise<void> {
  await replaceUserCustomers(ctx.db, user.id, customerIds);
  const entriesFor = (ids: number[]): { customerId: number; details: { userId: number } }[] =>
    ids.map((customerId) => ({ customerId, details: { userId: user.id } }));
  await ctx.audit('user.customer-added', ...entriesFor(without(customerIds, user.customerIds)));
  await ctx.audit('user.customer-removed', ...entriesFor(without(user.customerIds, customerIds)));
}

export async function applyPermissions(
  ctx: Context,
  user: User,
  permissions: Permission[],
): Promise<void> {
  await updateUser(ctx.db, user.id, { permissions });
  await auditUser(ctx, 'user.permissions-changed', user, {
    granted: without(permissions, user.permissions),
    revoked: without(user.permissions, permissions),
  });
}

export async function applyProfileAccess(
  ctx: Context,
  user: User,
  access: ProfileAccess,
): Promise<void> {
  if (access.sees !== 'All' && user.permissions.includes('Invoices.View'))
    await applyPermissions(ctx, user, without<Permission>(user.permissions, ['Invoices.View']));
  await updateUser(ctx.db, user.id, access);
  await auditUser(ctx, 'user.profile-access-changed', user, access);
}

export async function suspendUser(ctx: Context, user: User): Promise<void> {
  await updateUser(ctx.db, user.id, { status: 'Suspended' });
  await endAllSignIns(ctx.db, user.id);
  await revokeLinks(ctx.db, user.id);
  await auditUser(ctx, 'user.suspended', user);
  // A socket's token is checked before each push, so a push of nothing closes the user's sockets.
  ctx.afterCommit(() => ctx.signals.send('push', `${user.id} 0`));
}

export async function unsuspendUser(ctx: Context, user: User): Promise<UserStatus> {
  const status = (await hasAWayIn(ctx.db, user.id)) ? 'Active' : 'InviteExpired';
  await updateUser(ctx.db, user.id, { status });
  await clearAttempts(ctx, user.login);
  await auditUser(ctx, 'user.unsuspended', user);
  return status;
}
