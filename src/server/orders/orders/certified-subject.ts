import type { Context } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import type { Db } from '../../platform/db/database.ts';
import { currentSubject, type ProfileRow, type Subject } from '../../profiles/profiles/index.ts';
import { SealedSubject } from './sealed.ts';

export async function sealedSubjectOf(db: Db, transmissionId: number): Promise<Buffer> {
  const { sealedSubject } = await db
    .selectFrom('transmissions')
    .select('sealedSubject')
    .where('id', '=', transmissionId)
    .executeTakeFirstOrThrow();
  return sealedSubject;
}

/** The subject as certified. Orders are worked and reported from this, not from the live profile. */
export const transmittedSubject = async (
  ctx: Context,
  cipher: Cipher,
  transmissionId: number,
): Promise<Subject> => cipher.open(SealedSubject, await sealedSubjectOf(ctx.db, transmissionId));

/** The subject as the latest transmit fixed it or, before any transmit, as the profile stands. */
export async function lastCertifiedSubject(
  ctx: Context,
  profile: ProfileRow,
  cipher: Cipher,
): Promise<Subject> {
  const latest = await ctx.db
    .selectFrom('transmissions')
    .select('sealedSubject')
    .where('profileId', '=', profile.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest
    ? cipher.open(SealedSubject, latest.sealedSubject)
    : currentSubject(ctx, profile, cipher);
}
