import { mkdirSync, statSync } from 'node:fs';
import { configuredStorage } from '../adapters/storage/configured.ts';
import { checkBackup, restore } from '../backup/restore.ts';
import { findMasterKeys, keyFile, MasterCipher } from '../platform/crypto/master-key.ts';
import { StartupError } from '../platform/startup-error.ts';
import { describeTotals } from './backup.ts';
import { type Flags, settingsFrom } from './start.ts';
import { withDatabase } from './stores.ts';

export async function runRestore(file: string, flags: Flags): Promise<void> {
  const settings = settingsFrom(flags, { DATA_DIR: 'data' });
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new StartupError(`There is no file ${file}.`);
  }
  const keys = findMasterKeys(settings);
  if (!keys) {
    throw new StartupError(
      'A backup opens only with the master key that it was made under. ' +
        `Set MASTER_KEY, or copy that installation's secret.key to ${keyFile(settings)}.`,
    );
  }
  const master = new MasterCipher(keys);
  const contents = await checkBackup(file, master);
  mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 });
  const totals = await withDatabase(settings, (database) =>
    restore({ settings, database, master, storage: configuredStorage(settings) }, file, contents),
  );
  console.log(`Restored ${describeTotals(totals)}.`);
}
