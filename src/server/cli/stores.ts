import { existsSync } from 'node:fs';
import { configuredStorage } from '../adapters/storage/configured.ts';
import type { Stores } from '../backup/back-up.ts';
import { openKeyring } from '../platform/crypto/keyring.ts';
import { lockDataFolder } from '../platform/data-folder.ts';
import { type Database, embeddedFolder, openDatabase } from '../platform/db/database.ts';
import { createLog } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';

/** Opens the database for one command. PostgreSQL can be shared with running servers. */
export async function withDatabase<T>(
  settings: Settings,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const unlock = settings.DATABASE_URL ? undefined : lockDataFolder(settings.DATA_DIR);
  try {
    const database = await openDatabase(settings, createLog('warn'));
    return await work(database).finally(() => database.close());
  } finally {
    unlock?.();
  }
}

/** For a command on data that exists. It neither makes an installation nor upgrades one. */
export async function withStores<T>(
  settings: Settings,
  work: (stores: Stores) => Promise<T>,
): Promise<T> {
  const place = settings.DATABASE_URL ? 'at DATABASE_URL' : `in ${settings.DATA_DIR}`;
  const none = new StartupError(`There is no installation ${place}.`);
  if (!settings.DATABASE_URL && !existsSync(embeddedFolder(settings))) throw none;
  return withDatabase(settings, async (database) => {
    const { rowCount } = await database.pool.query(
      "select where to_regclass('installation_keys') is not null",
    );
    if (!rowCount) throw none;
    const { master } = await openKeyring(settings, database.unconfined);
    return work({ settings, database, master, storage: configuredStorage(settings) });
  });
}
