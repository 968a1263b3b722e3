import { randomBytes } from 'node:crypto';
import type { Permission } from '../../../contract/platform/permissions.ts';
import { after } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import { sortKey } from '../../platform/fold.ts';
import { forbidden } from '../../platform/problems.ts';
import { mayAdminister, updateUser, type User } from '../user-directory/index.ts';
import { checkPermissions, checkRanges, requireGrantable } from '../users/index.ts';

// A service account is a user that a program acts as. It belongs to one customer and to no
// employee, and has neither a password nor an address.

export interface ServiceGrant {
  readonly name: string;
  readonly isActive: boolean;
  readonly permissions: readonly Permission[];
  readonly ipRanges: readonly string[];
}

type Identity = Pick<User, 'role' | 'customerIds'>;

/** Its key must not lapse while nobody is watching. */
const NEVER = '9999-12-31T00:00:00.000Z';

/** Refuses what the person who grants it does not have. */
async function columnsOf(
  ctx: UserContext,
  { role, customerIds }: Identity,
  grant: ServiceGrant,
): Promise<{
  firstName: string;
  lastName: string;
  status: 'Active' | 'Suspended';
  permissions: Permission[];
  ipRanges: string[];
}> {
  const columns = {
    firstName: grant.name,
    lastName: '(service account)',
    status: grant.isActive ? ('Active' as const) : ('Suspended' as const),
    permissions: checkPermissions(role, grant.permissions),
    ipRanges: checkRanges(grant.ipRanges),
  };
  await requireGrantable(ctx, { ...columns, role, customerIds, sees: 'All' });
  return columns;
}

export async function insertServiceAccount(
  ctx: UserContext,
  owner: { serviceKind: string; customerId: number; role: 'CustomerUser' | 'CustomerAdmin' },
  grant: ServiceGrant,
): Promise<number> {
  const { serviceKind, customerId, role } = owner;
  const columns = await columnsOf(ctx, { role, customerIds: [customerId] }, grant);
  const { id } = await ctx.db
    .insertInto('users')
    .values({
      ...columns,
      role,
      serviceKind,
      serviceCustomerId: customerId,
      login: `service-${randomBytes(8).toString('hex')}`,
      email: '',
      firstNameKey: sortKey(columns.firstName),
      lastNameKey: sortKey(columns.lastName),
      createdAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Whoever can change an account or get its key could otherwise act with more than they have. */
export function requireMayManage({ actor }: UserContext, account: User): void {
  if (!mayAdminister(actor, account)) throw forbidden('This connection can do more than you can');
}

export async function changeServiceAccount(
  ctx: UserContext,
  account: User,
  grant: ServiceGrant,
): Promise<void> {
  await updateUser(ctx.db, account.id, await columnsOf(ctx, account, grant));
}

/** The row stays, because the audit trail and the profiles name it. */
export async function closeServiceAccount({ db }: Context, accountId: number): Promise<void> {
  await updateUser(db, accountId, { status: 'Suspended', permissions: [] });
  await db.deleteFrom('apiKeys').where('userId', '=', accountId).execute();
}

/** Replaces the account's key. It has 40 characters after `prefix`, since some clients break a longer one. */
export async function issueServiceKey(
  { db, now }: Context,
  userId: number,
  { prefix = '', keepsOld = false },
): Promise<string> {
  await db
    .deleteFrom('apiKeys')
    .where('userId', '=', userId)
    .$if(keepsOld, (all) => all.where('expiresAt', '<', NEVER))
    .execute();
  await db
    .updateTable('apiKeys')
    .set({ expiresAt: after(now, { hours: 24 }) })
    .where('userId', '=', userId)
    .execute();
  const key = prefix + randomBytes(20).toString('hex');
  await db
    .insertInto('apiKeys')
    .values({
      userId,
      name: 'Connection',
      keyHash: hashToken(key),
      lastFour: key.slice(-4),
      createdAt: now,
      expiresAt: NEVER,
    })
    .execute();
  return key;
}
