import { type Selectable, sql, type Updateable } from 'kysely';
import { NO_STREET } from '../../../contract/profiles/profiles/addresses.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import type { ProfileAddresses, Profiles } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

export type ProfileRow = Selectable<Profiles>;

const profilesWithId = prepare<[id: number]>()((db, id) =>
  db.selectFrom('profiles').selectAll().where('id', '=', id),
);

export async function requireProfile(db: Db, id: number): Promise<ProfileRow> {
  return found((await profilesWithId(db, id))[0], 'Profile');
}

/**
 * Every change to a profile or its orders starts here. Holding the profile's row first makes such
 * changes take turns, and in one order, so they neither race nor deadlock.
 */
export async function requireProfileToChange(db: Db, id: number): Promise<ProfileRow> {
  const profile = await db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  return found(profile, 'Profile');
}

/** The status changes only through `changeStatus`. */
export type ProfileChange = Omit<Updateable<Profiles>, 'status' | 'archivedFrom'>;

export function updateProfile(
  ctx: Context,
  id: number,
  change: ProfileChange,
): Promise<ProfileRow> {
  return ctx.db
    .updateTable('profiles')
    .set({ ...change, touchedAt: ctx.now })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The same change to many profiles, which the transaction must already hold. */
export async function updateProfiles(
  ctx: Context,
  ids: readonly number[],
  change: ProfileChange,
): Promise<void> {
  await ctx.db
    .updateTable('profiles')
    .set({ ...change, touchedAt: ctx.now })
    .where('id', '=', anyOf(ids))
    .execute();
}

/** All that belongs to the profile goes with it, its key included. The audit trail stays. */
export async function deleteProfileRow(db: Db, id: number): Promise<void> {
  await db.deleteFrom('profiles').where('id', '=', id).execute();
}

export const ALIAS_COLUMNS = [
  'id',
  'type',
  'firstName',
  'middleName',
  'lastName',
  'suffix',
] as const;

export const aliasesOf = prepare<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('profileAliases')
    .select(ALIAS_COLUMNS)
    .where('profileId', '=', profileId)
    .orderBy('id'),
);

/** The current address first, then the most recent. */
export const ADDRESS_ORDER = `type = 'Current' desc, from_date desc nulls last, id`;

export const addressesOf = prepare<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('profileAddresses')
    .selectAll()
    .where('profileId', '=', profileId)
    .orderBy(sql.raw(ADDRESS_ORDER)),
);

/** Where letters go. If the first address has no street, an older one would be the wrong place. */
export async function postalAddressOf(
  db: Db,
  profileId: number,
): Promise<Selectable<ProfileAddresses> | undefined> {
  const [address] = await addressesOf(db, profileId);
  return address?.addressLine1 === NO_STREET ? undefined : address;
}
