import { createHmac } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '../data-folder.ts';
import type { Db } from '../db/database.ts';
import { MasterKey, type Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { Cipher, newKey } from './cipher.ts';

/** The master key only wraps other keys, so changing it means rewrapping those and nothing else. */
export interface Keyring {
  readonly master: Cipher;
  /** For what belongs to no profile: mail on its way, sign-in state, idempotent answers. */
  readonly system: Cipher;
  /** A keyed hash, to find a value again without storing it. */
  lookupHash(purpose: string, value: string | Uint8Array): Buffer;
  /** The installation's secret of that name, made on first use. Call it outside transactions. */
  secret(name: string, generate?: () => Buffer): Promise<Buffer>;
}

async function loadMasterKey(settings: Settings, db: Db): Promise<Buffer> {
  if (settings.MASTER_KEY) return settings.MASTER_KEY;
  const path = join(settings.DATA_DIR, 'secret.key');
  if (!existsSync(path)) {
    if (await db.selectFrom('installationKeys').select('name').executeTakeFirst()) {
      throw new StartupError(
        `The data is encrypted, but ${path} is missing. Put it back, or set MASTER_KEY.`,
      );
    }
    writePrivateFile(path, `${newKey().toString('base64')}\n`);
  }
  const key = MasterKey.safeParse(readFileSync(path, 'utf8'));
  if (!key.success) throw new StartupError(`${path} does not hold a 32-byte key.`);
  return key.data;
}

export async function openKeyring(settings: Settings, db: Db): Promise<Keyring> {
  const master = new Cipher(await loadMasterKey(settings, db));

  async function secret(name: string, generate = newKey): Promise<Buffer> {
    const stored = db.selectFrom('installationKeys').select('wrappedKey').where('name', '=', name);
    if (!(await stored.executeTakeFirst())) {
      await db
        .insertInto('installationKeys')
        .values({ name, wrappedKey: master.sealBytes(`key ${name}`, generate()) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    const { wrappedKey } = await stored.executeTakeFirstOrThrow();
    try {
      return master.openBytes(`key ${name}`, wrappedKey);
    } catch {
      const source = settings.MASTER_KEY ? 'MASTER_KEY' : 'secret.key';
      throw new StartupError(`${source} is not the key that this data was encrypted with.`);
    }
  }

  const system = new Cipher(await secret('system'));
  const lookupKey = await secret('lookup');
  return {
    master,
    system,
    secret,
    lookupHash: (purpose, value) =>
      createHmac('sha256', lookupKey).update(`${purpose}\0`).update(value).digest(),
  };
}
