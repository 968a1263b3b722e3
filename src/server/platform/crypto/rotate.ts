import { sql } from 'kysely';
import type { Db } from '../db/database.ts';
import { StartupError } from '../startup-error.ts';
import { Cipher } from './cipher.ts';
import { purposeOfSecret } from './keyring.ts';
import { MasterCipher, type MasterKeys } from './master-key.ts';
import { purposeOfProfileKey } from './profile-keys.ts';

const BATCH = 1000;

/** Null if the key is under the current master key already. */
type Rewrap = (purpose: string, wrapped: Buffer) => Buffer | null;

function rewrapper(keys: MasterKeys): Rewrap {
  const [current, either] = [new Cipher(keys.current), new MasterCipher(keys)];
  return (purpose, wrapped) => {
    if (current.opens(purpose, wrapped)) return null;
    if (!either.opens(purpose, wrapped)) {
      throw new StartupError(`Neither the master key nor the previous one opens the ${purpose}.`);
    }
    return current.sealBytes(purpose, either.openBytes(purpose, wrapped));
  };
}

async function rewrapSecrets(db: Db, rewrap: Rewrap, which: '=' | '<>'): Promise<number> {
  const secrets = db.selectFrom('installationKeys').selectAll().where('name', which, 'system');
  let count = 0;
  for (const { name, wrappedKey: old } of await secrets.execute()) {
    const wrappedKey = rewrap(purposeOfSecret(name), old);
    if (!wrappedKey) continue;
    await db.updateTable('installationKeys').set({ wrappedKey }).where('name', '=', name).execute();
    count += 1;
  }
  return count;
}

async function rewrapProfileKeys(
  db: Db,
  rewrap: Rewrap,
  onBatch: (lastId: number) => void,
): Promise<number> {
  let [count, lastId] = [0, 0];
  for (;;) {
    const rows = await db
      .selectFrom('profileKeys')
      .select(['profileId', 'wrappedKey'])
      .where('profileId', '>', lastId)
      .orderBy('profileId')
      .limit(BATCH)
      .execute();
    if (rows.length === 0) return count;
    const changed = rows.flatMap(({ profileId, wrappedKey }) => {
      const key = rewrap(purposeOfProfileKey(profileId), wrappedKey);
      return key ? [{ profileId, key }] : [];
    });
    await sql`
      update profile_keys set wrapped_key = changed.key
      from unnest(${changed.map(({ profileId }) => profileId)}::integer[],
        ${changed.map(({ key }) => key)}::bytea[]) as changed (id, key)
      where profile_id = changed.id`.execute(db);
    count += changed.length;
    lastId = rows.at(-1)?.profileId ?? lastId;
    onBatch(lastId);
  }
}

/**
 * Wraps every stored key under the current master key, and gives how many needed it. Each batch
 * commits by itself. Of the installation's keys, which every start opens, one changes last and
 * the others first, so that until the end no process can start with only one of the two keys.
 */
export async function rewrapKeys(
  db: Db,
  keys: MasterKeys,
  onProgress: (fraction: number) => void,
): Promise<number> {
  const rewrap = rewrapper(keys);
  const { highest } = await db
    .selectFrom('profileKeys')
    .select(({ fn }) => fn.max('profileId').as('highest'))
    .executeTakeFirstOrThrow();
  return (
    (await rewrapSecrets(db, rewrap, '<>')) +
    (await rewrapProfileKeys(db, rewrap, (lastId) => onProgress(Math.min(1, lastId / highest)))) +
    (await rewrapSecrets(db, rewrap, '='))
  );
}
