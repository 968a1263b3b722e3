import { sql } from 'kysely';
import type { Endpoint } from '../../../contract/platform/endpoint.ts';
import {
  AnyRole,
  DEFAULT_PERMISSIONS,
  effectivePermissions,
  type Permission,
  PREREQUISITES,
  type Role,
} from '../../../contract/platform/permissions.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle } from '../../platform/http/route.ts';
import { conflict, forbidden, invalidField, notFound } from '../../platform/problems.ts';
import {
  excessOf,
  findUser,
  grantableBy,
  isReversed,
  lockUser,
  mayAdminister,
  maySee,
  type UserAccess,
  type User,
} from '../user-directory/index.ts';

/** A user may span customers, so these handlers see outside tenant isolation and `requireUser` confines them. */
export const handleUnconfined: typeof handle = <E extends Endpoint>(
  ...[endpoint, handler]: Parameters<typeof handle<E>>
) => handle(endpoint, (ctx, input) => ctx.unconfined((wide) => handler(wide, input)));

/** Service accounts and outside researchers are managed elsewhere. */
export type PortalUser = User & { readonly role: Role };

const isPortalUser = (user: User): user is PortalUser =>
  !user.serviceKind && user.role !== 'OutsideResearcher';

export async function requireUser({ db, actor }: UserContext, id: number): Promise<PortalUser> {
  const user = await findUser(db, id);
  if (!user || !isPortalUser(user) || !maySee(actor, user)) throw notFound('User');
  return user;
}

export async function requireUserToChange(ctx: UserContext, id: number): Promise<PortalUser> {
  // Changes to staff and administrators take turns, so that the last two cannot remove each other.
  if ((await requireUser(ctx, id)).role !== 'CustomerUser') {
    await ctx.db.selectFrom('firm').select('id').forUpdate().execute();
  }
  await lockUser(ctx.db, id);
  const user = await requireUser(ctx, id);
  if (!mayAdminister(ctx.actor, user)) throw forbidden('This user reaches further than you do');
  return user;
}

/** Call it after a change to one of the firm's staff. Its refusal rolls the change back. */
export async function requireAConfigurer({ db }: UserContext, changed: User): Promise<void> {
  if (!changed.permissions.includes('Operations.Configure')) return;
  const holder = await db
    .selectFrom('users')
    .select('id')
    .where('status', '=', 'Active')
    .where(sql<boolean>`'Operations.Configure' = any(permissions)`)
    .executeTakeFirst();
  if (!holder) throw conflict('At least one active user must be able to configure the firm');
}

/**
 * Call it after a change to a customer's user, who is given as they were. Its refusal rolls the
 * change back. The firm's staff are exempt, since they can appoint another administrator.
 */
export async function requireAnAdministrator({ db, actor }: UserContext, was: User): Promise<void> {
  if (was.role !== 'CustomerAdmin' || actor.role === 'BusinessOwner') return;
  const orphan = await db
    .selectFrom('customers')
    .select('shortName')
    .where('id', '=', anyOf(was.customerIds))
    .where((customer) =>
      customer.not(
        customer.exists(
          customer
            .selectFrom('userCustomers')
            .innerJoin('users', 'users.id', 'userCustomers.userId')
            .select('users.id')
            .whereRef('userCustomers.customerId', '=', 'customers.id')
            .where('role', '=', 'CustomerAdmin')
            .where('status', 'in', ['Active', 'LockedOut']),
        ),
      ),
    )
    .executeTakeFirst();
  if (orphan) {
    throw conflict(
      `${orphan.shortName} would have no administrator. Make another active user one first`,
      'LastAdministrator',
    );
  }
}

/** Refuses to give a user what the administrator lacks, or what would get around the user's limit. */
export async function requireGrantable(
  { db, actor }: UserContext,
  user: UserAccess & Pick<User, 'sees'>,
): Promise<void> {
  const excess = excessOf(actor, user);
  const known = await db
    .selectFrom('customers')
    .select('id')
    .where('id', '=', anyOf(user.customerIds))
    .execute();
  if (excess === 'role')
    throw forbidden("Only those who configure the firm manage the firm's staff");
  if (excess === 'customers' || known.length < user.customerIds.length) throw notFound('Customer');
  if (excess === 'permissions') throw forbidden('You cannot grant a permission that you lack');
  if (user.sees !== 'All' && user.role !== 'CustomerUser')
    throw invalidField('userType', 'Only a user who sees every profile can be an administrator');
  if (user.sees !== 'All' && user.permissions.includes('Invoices.View'))
    throw invalidField(
      'permissions',
      'Invoices name every applicant, so only a user who sees every profile can view them',
    );
  if (excess === 'ipRanges') {
    throw invalidField(
      'ipRanges',
      `These must lie within your own ranges: ${actor.ipRanges.join(', ')}`,
    );
  }
}

export function checkRanges(ranges: readonly string[]): string[] {
  const reversed = ranges.find(isReversed);
  if (reversed) {
    throw invalidField(
      'ipRanges',
      `${reversed} must run from a lower address to a higher one of the same kind`,
    );
  }
  return [...new Set(ranges)];
}

/** Refuses a selection that would grant less than it names. */
export function checkPermissions(role: AnyRole, selected: readonly Permission[]): Permission[] {
  for (const permission of selected) {
    if (role !== 'BusinessOwner' && permission.startsWith('Operations.')) {
      throw invalidField('permissions', `${permission} is only for the firm's staff`);
    }
    const lacking = PREREQUISITES[permission]?.find((needed) => !selected.includes(needed));
    if (lacking) throw invalidField('permissions', `${permission} needs ${lacking}`);
  }
  return effectivePermissions(role, selected);
}

export const defaultsGrantedBy = (admin: UserAccess, role: AnyRole): Permission[] =>
  effectivePermissions(
    role,
    DEFAULT_PERMISSIONS[role].filter((one) => grantableBy(admin).includes(one)),
  );
