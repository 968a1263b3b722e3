import {
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  sql,
  type Updateable,
} from 'kysely';
import type { UserStatus } from '../../../contract/accounts/auth/sign-in.ts';
import type { ContactDetails } from '../../../contract/accounts/users/users.ts';
import {
  AnyRole,
  DEFAULT_PERMISSIONS,
  effectivePermissions,
  type Permission,
  ProfileSight,
} from '../../../contract/platform/permissions.ts';
import type { AuditDetails } from '../../platform/audit.ts';
import type { Actor, Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { DB, Users } from '../../platform/db/schema.gen.ts';
import { sortKey } from '../../platform/fold.ts';
import { invalidField } from '../../platform/problems.ts';

export type User = Omit<Actor, 'grantId' | 'impersonator' | 'endedImpersonation'>;

/** Anyone can lock an account with wrong passwords, so a lock stops only new sign-ins. */
export const WORKING_STATUSES: readonly UserStatus[] = ['Active', 'LockedOut'];

export const isWorking = ({ status }: Pick<User, 'status'>): boolean =>
  WORKING_STATUSES.includes(status);

/** An invitation lapses by the clock, with no job to wait for. */
export const statusAt = (now: string): RawBuilder<UserStatus> =>
  sql`case when users.status = 'Invited' and users.invitation_expires_at <= ${now}
    then 'InviteExpired' else users.status end`;

export const normalizeLogin = (login: string): string =>
  login.trim().normalize('NFC').toLowerCase();

/** A paused supplier's people count as suspended, so that every way in closes with that one change. */
const STATUS = sql<UserStatus>`case
  when users.vendor_id is null then users.status
  when (select is_active from vendors where vendors.id = users.vendor_id) then users.status
  else 'Suspended' end`;

/** `customerIds` holds only those that `db` reaches. Pass each row through `userOf`. */
export const selectUsers = (db: Db): SelectQueryBuilder<DB, 'users', User> =>
  db
    .selectFrom('users')
    .select(['users.id', 'users.login', 'users.email', 'users.firstName', 'users.lastName'])
    .select(['users.role', STATUS.as('status'), 'users.ipRanges'])
    // The driver reads JSON several times faster than an array.
    .select(sql<User['permissions']>`to_json(users.permissions)`.as('permissions'))
    .select(['users.sees', 'users.siteIds', 'users.serviceKind', 'users.vendorId'])
    .select(
      sql<
        number[]
      >`case when users.service_kind is not null then array[users.service_customer_id] else array(
        select customer_id from user_customers where user_id = users.id order by 1
      ) end`.as('customerIds'),
    );

export const userOf = (row: User): User => ({
  ...row,
  permissions: effectivePermissions(row.role, row.permissions),
});

/** `id` may be a subquery, to save a round trip. */
export async function findUser(
  db: Db,
  id: number | Expression<number | null>,
): Promise<User | undefined> {
  const row = await selectUsers(db).where('id', '=', id).executeTakeFirst();
  return row && userOf(row);
}

/** A service account is never found, so it can neither sign in nor be sent a link. */
export const findUserByLogin = (db: Db, login: string): Promise<User | undefined> =>
  findUser(
    db,
    db
      .selectFrom('users')
      .select('id')
      .where('login', '=', normalizeLogin(login))
      .where('serviceKind', 'is', null)
      .$asScalar(),
  );

export interface NewUser extends Partial<ContactDetails> {
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly role: AnyRole;
  readonly vendorId?: number;
  readonly status: UserStatus;
  readonly permissions?: readonly Permission[];
  readonly customerIds: readonly number[];
  readonly ipRanges?: readonly string[];
  readonly sees?: ProfileSight;
  readonly siteIds?: readonly number[];
}

/** Filed under the user's first customer, whose administrators can then read it. */
export function auditUser(
  ctx: Context,
  action: string,
  user: Pick<User, 'id' | 'customerIds'>,
  details: AuditDetails = {},
): Promise<void> {
  return ctx.audit(action, {
    customerId: user.customerIds[0],
    details: { userId: user.id, ...details },
  });
}

export async function replaceUserCustomers(
  db: Db,
  userId: number,
  customerIds: readonly number[],
): Promise<void> {
  await db.deleteFrom('userCustomers').where('userId', '=', userId).execute();
  if (customerIds.length === 0) return;
  await db
    .insertInto('userCustomers')
    .values(customerIds.map((customerId) => ({ userId, customerId })))
    .execute();
}

export async function insertUser(ctx: Context, user: NewUser): Promise<User> {
  const { customerIds, permissions: chosen, ipRanges = [], ...given } = user;
  const details = { ...given, sees: given.sees ?? 'All', siteIds: [...(given.siteIds ?? [])] };
  const login = normalizeLogin(user.email);
  const permissions = effectivePermissions(user.role, chosen ?? DEFAULT_PERMISSIONS[user.role]);
  const keys = {
    login,
    firstNameKey: sortKey(user.firstName),
    lastNameKey: sortKey(user.lastName),
  };
  const row = await ctx.db
    .insertInto('users')
    .values({ ...details, ...keys, permissions, ipRanges: [...ipRanges], createdAt: ctx.now })
    .onConflict((conflict) => conflict.column('login').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) throw invalidField('email', 'A user with this email already exists');
  const created = { ...details, id: row.id, login, permissions, customerIds, ipRanges };
  await replaceUserCustomers(ctx.db, row.id, customerIds);
  await auditUser(ctx, 'user.created', created, {
    role: user.role,
    permissions,
    sees: details.sees,
    siteIds: details.siteIds,
  });
  return created;
}

/** The login and the sort keys follow the email address and the names. */
export async function updateUser(
  db: Db,
  id: number,
  change: Omit<Updateable<Users>, 'login' | 'firstNameKey' | 'lastNameKey'>,
): Promise<void> {
  const { email, firstName, lastName } = change;
  const keys = {
    login: email && normalizeLogin(email),
    firstNameKey: firstName && sortKey(firstName),
    lastNameKey: lastName && sortKey(lastName),
  };
  await db
    .updateTable('users')
    .set({ ...change, ...keys })
    .where('id', '=', id)
    .execute();
}

/** Changes to one user take turns. */
export async function lockUser(db: Db, id: number): Promise<void> {
  await db.selectFrom('users').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

/** Only a request for an account can go: other records name those who have worked. */
export async function deleteUser(db: Db, id: number): Promise<void> {
  await db
    .deleteFrom('users')
    .where((user) => user.and({ id, status: 'Pending' }))
    .execute();
}

/** Gives false, and changes nothing, if the user is no longer in the status `from`. */
export async function changeUserStatus(
  db: Db,
  id: number,
  from: UserStatus,
  to: UserStatus,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ status: to })
    .where((user) => user.and({ id, status: from }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** A user's name for display, to select beside a column that holds their id. */
export const nameOfUser = (idColumn: string): ReturnType<typeof sql<string | null>> =>
  sql`(select first_name || ' ' || last_name from users where users.id = ${sql.ref(idColumn)})`;

/** The name that the actor of a row of `audit_events` had at the time. */
export const ACTOR_AT_EVENT = sql<string | null>`(
  select name from user_at_event(audit_events.actor_id, audit_events.id))`;
