import { type Compilable, type Selectable, sql, type Updateable } from 'kysely';
import { NO_STREET } from '../../../contract/profiles/profiles/addresses.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { answerTo, buildOnce, prepare } from '../../platform/db/prepared.ts';
import { remember } from '../../platform/db/remembered.ts';
import type { ProfileAddresses, Profiles } from '../../platform/db/schema.gen.ts';
import { sessionOf } from '../../platform/db/session.ts';
import { found } from '../../platform/problems.ts';

export type ProfileRow = Selectable<Profiles>;

const profilesWithId = remember<[id: number]>()((db, id) =>
  db.selectFrom('profiles').selectAll().where('id', '=', id),
);

export const findProfile = async (db: Db, id: number): Promise<ProfileRow | undefined> =>
  (await profilesWithId(db, id))[0];

export const requireProfile = async (db: Db, id: number): Promise<ProfileRow> =>
  found(await findProfile(db, id), 'Profile');

const lockById = prepare<[id: number]>()((db, id) =>
  db.selectFrom('profiles').selectAll().where('id', '=', id).forNoKeyUpdate(),
);

const lockByOrder = prepare<[orderId: number]>()((db, orderId) =>
  db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', sql<number>`(select profile_id from orders where id = ${orderId})`)
    .forNoKeyUpdate(),
);

export const isHeld = (db: Db, id: number): boolean => sessionOf(db)?.memory?.held.has(id) ?? false;

/** Notes that the transaction holds the profile that a statement gives, and how it stands. */
async function asHeld(db: Db, asked: Promise<ProfileRow[]>): Promise<ProfileRow | undefined> {
  const [profile] = await profilesWithId.learn(db, asked);
  if (profile) sessionOf(db)?.memory?.held.add(profile.id);
  return profile;
}

/** Runs an update of one profile that returns its whole row. */
export async function changeProfile(
  db: Db,
  update: Compilable<ProfileRow>,
): Promise<ProfileRow | undefined> {
  return (await profilesWithId.learn(db, answerTo(db, update)))[0];
}

/**
 * Every change to a profile or its orders starts here. Holding the profile's row first makes such
 * changes take turns, and in one order, so they neither race nor deadlock.
 */
export async function requireProfileToChange(db: Db, id: number): Promise<ProfileRow> {
  if (isHeld(db, id)) return requireProfile(db, id);
  return found(await asHeld(db, lockById(db, id)), 'Profile');
}

/** The same by one of its orders. A query that is started after this call, even before its answer, also runs under the lock. */
export async function holdProfileOfOrder(db: Db, orderId: number): Promise<void> {
  await asHeld(db, lockByOrder(db, orderId));
}

/** The status changes only through `changeStatus`. */
export type ProfileChange = Omit<Updateable<Profiles>, 'status' | 'archivedFrom'>;

const updateOne = buildOnce<ProfileChange & { id: number }>()((db, { id, ...change }) =>
  db.updateTable('profiles').set(change).where('id', '=', id).returningAll(),
);

export async function updateProfile(
  { db, now }: Context,
  id: number,
  change: ProfileChange,
): Promise<ProfileRow> {
  const update = updateOne(db, { ...change, touchedAt: now, id });
  return found(await changeProfile(db, update), 'Profile');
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
