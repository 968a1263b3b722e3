import { type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { type Departure, GroupAccess } from '../../../contract/integrations/scim/directory.ts';
import { auditUser, findUser, lockUser, type User } from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { DB, ScimUsers } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import type { ConnectionRow } from '../connections/index.ts';
import { duplicate } from './dialect.ts';
import type { Attributes } from './user-resource.ts';

export type DirectoryRef = Pick<ConnectionRow, 'id' | 'customerId'>;

/** A user as a directory sees them: in its own words once it manages them, and in the portal's until then. */
export interface Person extends Attributes {
  readonly id: number;
  readonly login: string;
  readonly isManaged: boolean;
  readonly isActive: boolean;
  readonly isDeleted: boolean;
  readonly departure: Departure | null;
  readonly followsGroups: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
}

type People = SelectQueryBuilder<DB & { people: Person }, 'people', object>;

/**
 * All whom a directory can reach: its customer's users, less those that another directory manages, and
 * those whom it removed from the customer itself. Staff and service accounts belong to no customer.
 */
export function everyoneOf(db: Db, { id, customerId }: DirectoryRef): People {
  const told = (theirs: string, ours: string): unknown =>
    sql`case when s.user_id is null then ${sql.ref(ours)} else ${sql.ref(theirs)} end`;
  const people = sql<Person>`(
    select u.id, u.login, s.external_id, s.display_name, s.departure,
      ${told('s.userName', 'u.email')} as user_name, ${told('s.email', 'u.email')} as email,
      ${told('s.givenName', 'u.firstName')} as given_name, ${told('s.familyName', 'u.lastName')} as family_name,
      ${told('s.title', 'u.position')} as title, ${told('s.department', 'u.department')} as department,
      s.user_id is not null as is_managed,
      m.user_id is not null and u.status <> 'Suspended' as is_active,
      coalesce(s.is_deleted, false) as is_deleted,
      coalesce(s.follows_groups, false) as follows_groups,
      u.created_at, coalesce(s.updated_at, u.created_at) as updated_at
    from (select user_id from user_customers where customer_id = ${customerId}) as m
      full join (select * from scim_users where customer_id = ${customerId}) as s on s.user_id = m.user_id
      join users as u on u.id = coalesce(m.user_id, s.user_id)
    where u.role in ('CustomerUser', 'CustomerAdmin') and u.service_kind is null and u.status <> 'Pending'
      and (s.user_id is null or s.connection_id = ${id})
      and (m.user_id is not null or s.departure = 'Removed'))`;
  return db.selectFrom(people.as('people'));
}

export const peopleOf = (db: Db, directory: DirectoryRef): People =>
  everyoneOf(db, directory).where('isDeleted', '=', false);

/** Zero, which nobody has, for text that is no user's id. */
export const userIdIn = (text: string): number => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : 0);

export const requirePerson = async (db: Db, directory: DirectoryRef, id: number): Promise<Person> =>
  found(await peopleOf(db, directory).selectAll().where('id', '=', id).executeTakeFirst(), 'User');

export interface GroupRef {
  readonly userId: number;
  readonly scimId: string;
  readonly name: string;
  readonly access: GroupAccess | null;
}

/** Gives the function that tells each of these users' groups. */
export async function groupsOfUsers(
  db: Db,
  { id }: DirectoryRef,
  userIds: readonly number[],
): Promise<(userId: number) => GroupRef[]> {
  const rows = await db
    .selectFrom('scimMembers')
    .innerJoin('scimGroups', 'scimGroups.id', 'groupId')
    .select(['userId', 'scimId', 'displayName as name', 'access'])
    .where('connectionId', '=', id)
    .where('userId', '=', anyOf(userIds))
    .orderBy('displayName')
    .execute();
  const byUser = new Map(userIds.map((userId): [number, GroupRef[]] => [userId, []]));
  for (const row of rows) byUser.get(row.userId)?.push(row);
  return (userId) => byUser.get(userId) ?? [];
}

export async function updatePerson(
  db: Db,
  { customerId }: DirectoryRef,
  userId: number,
  change: Updateable<ScimUsers>,
): Promise<void> {
  await db
    .updateTable('scimUsers')
    .set(change)
    .where((row) => row.and({ customerId, userId }))
    .execute();
}

/** From here on the directory manages the user. Nothing about their access changes by this alone. */
export async function manage(
  { db, now }: Context,
  { id: connectionId, customerId }: DirectoryRef,
  person: Attributes & { id: number },
): Promise<void> {
  const { userName, externalId, displayName, givenName, familyName, email, title, department } =
    person;
  const attributes = {
    userName,
    externalId,
    displayName,
    givenName,
    familyName,
    email,
    title,
    department,
  };
  const added = await db
    .insertInto('scimUsers')
    .values({
      ...attributes,
      customerId,
      connectionId,
      userId: person.id,
      createdAt: now,
      updatedAt: now,
    })
    .onConflict((clash) => clash.doNothing())
    .returning('userId')
    .executeTakeFirst();
  if (!added) throw duplicate('Another directory manages this user');
}

export async function adopt(ctx: Context, directory: DirectoryRef, person: Person): Promise<void> {
  if (person.isManaged) return;
  await manage(ctx, directory, person);
  await auditUser(ctx, 'user.adopted', { id: person.id, customerIds: [directory.customerId] });
}

export async function lockedUser({ db }: Context, id: number): Promise<User> {
  await lockUser(db, id);
  return found(await findUser(db, id), 'User');
}
