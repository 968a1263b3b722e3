import type { Context, ProfileRef } from '../context.ts';
import { anyOf } from '../db/any-of.ts';
import type { Db } from '../db/database.ts';
import { remember } from '../db/remembered.ts';
import { writeAhead } from '../db/session.ts';
import { Refusal } from '../problems.ts';
import { Cipher, newKey } from './cipher.ts';

export const DISPOSED = "This profile's personal data has been disposed of";

export const purposeOfProfileKey = (profileId: number): string => `key of profile ${profileId}`;

/** Makes and stores a key for each new profile, and gives their ciphers in the same order. */
export async function createProfileKeys<P extends ProfileRef>(
  ctx: Context,
  profiles: readonly P[],
): Promise<{ profile: P; cipher: Cipher }[]> {
  const keys = profiles.map((profile) => ({ profile, key: newKey() }));
  await writeAhead(
    ctx.db,
    ctx.db.insertInto('profileKeys').values(
      keys.map(({ profile, key }) => ({
        customerId: profile.customerId,
        profileId: profile.id,
        wrappedKey: ctx.keys.master.sealBytes(purposeOfProfileKey(profile.id), key),
      })),
    ),
  );
  return keys.map(({ profile, key }) => ({ profile, cipher: new Cipher(key) }));
}

export const cipherOf = (
  { keys }: Pick<Context, 'keys'>,
  { profileId, wrappedKey }: { profileId: number; wrappedKey: Buffer },
): Cipher => new Cipher(keys.master.openBytes(purposeOfProfileKey(profileId), wrappedKey));

const keyRows = remember<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('profileKeys')
    .select(['profileId as id', 'wrappedKey'])
    .where('profileId', '=', profileId),
);

/** For a statement that was just sent and reads a profile's key among other things, which saves reading it again. */
export async function withKeys<R extends { profileId: number | null; wrappedKey: Buffer | null }>(
  db: Db,
  asked: Promise<R[]>,
): Promise<R[]> {
  const keys = asked.then((rows) =>
    rows.flatMap(({ profileId, wrappedKey }) =>
      profileId && wrappedKey ? { id: profileId, wrappedKey } : [],
    ),
  );
  await keyRows.learn(db, keys);
  return asked;
}

/** For as long as a transaction remembers the key's row. */
const unwrapped = new WeakMap<Buffer, Cipher>();

/** The cipher for one profile's data. Keys lie under tenant isolation, like the data that they open. */
export async function profileCipher(ctx: Context, profileId: number): Promise<Cipher> {
  const [key] = await keyRows(ctx.db, profileId);
  if (!key) throw new Refusal(410, 'Disposed', DISPOSED);
  const cipher = unwrapped.get(key.wrappedKey) ?? cipherOf(ctx, { profileId, ...key });
  unwrapped.set(key.wrappedKey, cipher);
  return cipher;
}

/** Each profile's cipher, by its id. A profile that was deleted or disposed of has none. */
export async function readableProfileCiphers(
  { db, keys }: Context,
  profileIds: readonly number[],
): Promise<Map<number, Cipher>> {
  const rows = await db
    .selectFrom('profileKeys')
    .select(['profileId', 'wrappedKey'])
    .where('profileId', '=', anyOf(profileIds))
    .execute();
  return new Map(rows.map((row) => [row.profileId, cipherOf({ keys }, row)]));
}
