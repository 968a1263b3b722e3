import type { Context } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { remember } from '../../platform/db/remembered.ts';
import { found } from '../../platform/problems.ts';
import { currentSubject, type ProfileRow, type Subject } from '../../profiles/profiles/index.ts';
import { SealedSubject } from './sealed.ts';

/** A profile's transmits and corrections of its subject, the oldest first. */
export const transmissionsOf = remember<[profileId: number]>()((db, profileId) =>
  db.selectFrom('transmissions').selectAll().where('profileId', '=', profileId).orderBy('id'),
);

/** The subject as certified. Orders are worked and reported from this, not from the live profile. */
export async function transmittedSubject(
  ctx: Context,
  profileId: number,
  transmissionId: number | null,
): Promise<Subject> {
  const [cipher, sent] = await Promise.all([
    profileCipher(ctx, profileId),
    transmissionsOf(ctx.db, profileId),
  ]);
  const { sealedSubject } = found(
    sent.find(({ id }) => id === transmissionId),
    'Order',
  );
  return cipher.open(SealedSubject, sealedSubject);
}

/** The subject as the latest transmit fixed it or, before any transmit, as the profile stands. */
export async function lastCertifiedSubject(
  ctx: Context,
  profile: ProfileRow,
  cipher: Cipher,
): Promise<Subject> {
  const latest = (await transmissionsOf(ctx.db, profile.id)).at(-1);
  return latest
    ? cipher.open(SealedSubject, latest.sealedSubject)
    : currentSubject(ctx, profile, cipher);
}
