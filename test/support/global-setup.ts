import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { readSettings } from '../../src/server/platform/settings.ts';

/** Makes one migrated embedded database, since copying it is far quicker than making another. */
export default async function setUp() {
  const scratch = mkdtempSync(join(tmpdir(), 'portal-tests-'));
  process.env.TEST_SCRATCH = scratch;
  if (!process.env.TEST_DATABASE_URL) {
    const settings = readSettings({ DATA_DIR: scratch });
    const database = await openDatabase(settings, createLog('error'));
    await migrate(database.pool);
    await database.close();
  }
  return () => rmSync(scratch, { recursive: true, force: true });
}
