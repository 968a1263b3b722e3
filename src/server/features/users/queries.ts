import { type Expression, sql } from 'kysely';
import type { UserStatus } from '../../../contract/identity.ts';
import {
  DEFAULT_PERMISSIONS,
  effectivePermissions,
  type Permission,
  type Role,
} from '../../../contract/permissions.ts';
import type { Actor, Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';

export type User = Omit<Actor, 'grantId' | 'impersonator'>;

export const normaliseLogin = (login: string): string =>
  login.trim().normalize('NFC').toLowerCase();

/** `customerIds` holds only those that `db` reaches. `id` may be a subquery, to save a round trip. */
export async function findUser(
  db: Db,
  id: number | Expression<number | null>,
): Promise<User | undefined> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'login', 'email', 'firstName', 'lastName', 'role', 'status', 'permissions'])
    .select(
      sql<number[]>`array(
        select customer_id from user_customers where user_id = users.id order by 1
      )`.as('customerIds'),
    )
    .where('id', '=', id)
    .executeTakeFirst();
  return user && { ...user, permissions: effectivePermissions(user.role, user.permissions) };
}

export const findUserByLogin = (db: Db, login: string): Promise<User | undefined> =>
  findUser(
    db,
    db.selectFrom('users').select('id').where('login', '=', normaliseLogin(login)).$asScalar(),
  );

export interface NewUser {
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly role: Role;
  readonly status: UserStatus;
  readonly permissions?: readonly Permission[];
  readonly customerIds: readonly number[];
}

export async function insertUser(ctx: Context, user: NewUser): Promise<User> {
  const { customerIds, permissions: chosen, ...details } = user;
  const login = normaliseLogin(user.email);
  const permissions = effectivePermissions(user.role, chosen ?? DEFAULT_PERMISSIONS[user.role]);
  const { id } = await ctx.db
    .insertInto('users')
    .values({ ...details, login, permissions, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (customerIds.length > 0) {
    const links = customerIds.map((customerId) => ({ userId: id, customerId }));
    await ctx.db.insertInto('userCustomers').values(links).execute();
  }
  await ctx.audit('user.created', { details: { userId: id, role: user.role } });
  return { ...details, id, login, permissions, customerIds };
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
