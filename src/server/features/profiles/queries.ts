import type { Selectable, Updateable } from 'kysely';
import type { Profile } from '../../../contract/profiles/profile.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Profiles } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

export type ProfileRow = Selectable<Profiles>;

export async function requireProfile(db: Db, id: number): Promise<ProfileRow> {
  const profile = await db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return found(profile, 'Profile');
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

export type ProfileChange = Updateable<Profiles>;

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

export function aliasesOf(db: Db, profileId: number): Promise<Profile['names']['aliases']> {
  return db
    .selectFrom('profileAliases')
    .select(['id', 'type', 'firstName', 'middleName', 'lastName', 'suffix'])
    .where('profileId', '=', profileId)
    .orderBy('id')
    .execute();
}

/** The current address first, then the most recent. */
export function addressesOf(db: Db, profileId: number): Promise<Profile['applicant']['addresses']> {
  return db
    .selectFrom('profileAddresses')
    .selectAll()
    .where('profileId', '=', profileId)
    .orderBy((address) => address('type', '=', 'Current'), 'desc')
    .orderBy('fromDate', (order) => order.desc().nullsLast())
    .orderBy('id')
    .execute();
}
