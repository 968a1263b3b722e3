import { type Expression, sql, type SqlBool } from 'kysely';
import {
  NewReference,
  type OutsideReference,
  REFERENCE_LIMITS,
} from '../../../contract/profiles/profiles/references.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { conflict } from '../../platform/problems.ts';

const keyOf = (text: string): string => text.normalize('NFC').toLowerCase();

export const referencesOf = (db: Db, profileId: number): Promise<OutsideReference[]> =>
  db
    .selectFrom('outsideReferences')
    .select(['id', 'source', 'value', 'isFixed'])
    .where('profileId', '=', profileId)
    .orderBy('id')
    .execute();

/** One that the profile already has changes nothing. The caller holds the profile. */
export async function addReferences(
  ctx: Context,
  profile: ProfileRef,
  references: readonly NewReference[],
  { isFixed = false } = {},
): Promise<void> {
  for (const { source, value } of references) {
    const held = await referencesOf(ctx.db, profile.id);
    if (held.some((one) => keyOf(one.source) === keyOf(source) && one.value === value)) continue;
    if (held.length >= REFERENCE_LIMITS.perProfile)
      throw conflict(`A profile can have ${REFERENCE_LIMITS.perProfile} outside references`);
    const added = await ctx.db
      .insertInto('outsideReferences')
      .values({
        customerId: profile.customerId,
        profileId: profile.id,
        source,
        value,
        sourceKey: keyOf(source),
        valueKey: keyOf(value),
        isFixed,
      })
      .onConflict((clash) => clash.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added)
      throw conflict(`Another profile already has this reference in ${source}`, 'ReferenceTaken');
    await ctx.audit('profile.reference-added', { profile, details: { referenceId: added.id } });
  }
}

export async function dropReference(
  ctx: Context,
  profile: ProfileRef,
  referenceId: number,
): Promise<void> {
  await ctx.db.deleteFrom('outsideReferences').where('id', '=', referenceId).execute();
  await ctx.audit('profile.reference-removed', { profile, details: { referenceId } });
}

/** The condition, on profiles, that one has this reference. An empty part matches any. */
export function hasReference({ source, value }: NewReference): Expression<SqlBool> {
  return sql`profiles.id in (select profile_id from outside_references where true
    ${value ? sql`and value_key = ${keyOf(value)} and value = ${value}` : sql``}
    ${source ? sql`and source_key = ${keyOf(source)}` : sql``})`;
}

export async function findByReference(
  db: Db,
  customerId: number,
  { source, value }: NewReference,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('outsideReferences')
    .select('profileId')
    .where((one) => one.and({ customerId, sourceKey: keyOf(source), value }))
    .executeTakeFirst();
  return row?.profileId;
}

const holders = prepare<[key: string]>()((db, key) =>
  db
    .selectFrom('outsideReferences')
    .select('profileId')
    .where('valueKey', '=', key)
    .limit(sql.lit(1000)),
);

/** The profiles that have this whole text as a reference, in any source and case. */
export const referenceHolderIds = async (db: Db, text: string): Promise<number[]> =>
  (await holders(db, keyOf(text.trim()))).map(({ profileId }) => profileId);
