import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import type { Storage } from '../adapters/storage/storage.ts';
import type { Cipher } from '../platform/crypto/cipher.ts';
import { asBackup } from '../platform/db/backups.ts';
import type { Database } from '../platform/db/database.ts';
import { VERSION } from '../platform/paths.ts';
import type { Settings } from '../platform/settings.ts';
import { type AddEntry, writeArchive } from './archive.ts';
import { contentsOf, UNFINISHED_JOBS } from './contents.ts';
import { chunksOf, listTables, PORTABLE_TEXT, rowsOf } from './tables.ts';

/** The demo's sign-ins, which a restored demo needs to be of use. */
export const DEMO_ACCESS = 'demo-access.json';

/** Where an installation keeps its data. */
export interface Stores {
  readonly settings: Settings;
  readonly database: Database;
  readonly storage: Storage;
  readonly master: Cipher;
}

export interface Totals {
  rows: number;
  files: number;
}

const asJson = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

/** All from one snapshot. It gives the keys of the files that those rows name. */
async function addRows(client: pg.ClientBase, add: AddEntry, totals: Totals): Promise<string[]> {
  await client.query(`begin isolation level repeatable read, read only; ${PORTABLE_TEXT}`);
  await add('contents', asJson(await contentsOf(client)));
  const storageKeys: string[] = [];
  for (const table of await listTables(client)) {
    for await (const rows of rowsOf(client, table)) {
      await add(`rows/${table.name}`, asJson(rows));
      totals.rows += rows.length;
    }
    if (!table.columns.includes('storage_key') || table.name === 'loose_files') continue;
    const owners = pg.escapeIdentifier(table.name);
    const query = `select storage_key from ${owners} where storage_key is not null`;
    for await (const keys of chunksOf(client, query)) storageKeys.push(...keys);
  }
  for await (const jobs of chunksOf(client, UNFINISHED_JOBS)) await add('jobs', asJson(jobs));
  await client.query('commit');
  return storageKeys;
}

/** Writes all rows, files and unfinished jobs as of one instant. The portal may run meanwhile. */
export async function backUp(
  { settings, database, storage, master }: Stores,
  path: string,
  madeAt: string,
): Promise<Totals & { missingFiles: number }> {
  const totals = { rows: 0, files: 0, missingFiles: 0 };
  async function fill(add: AddEntry): Promise<void> {
    const client = await database.pool.connect();
    const storageKeys = await addRows(client, add, totals).catch((error: unknown) => {
      client.release(true);
      throw error;
    });
    client.release();
    for (const key of storageKeys) {
      const file = await storage.get(key);
      if (file) await add(`files/${key}`, file);
      totals[file ? 'files' : 'missingFiles'] += 1;
    }
    const demoAccess = join(settings.DATA_DIR, DEMO_ACCESS);
    if (existsSync(demoAccess)) await add(DEMO_ACCESS, await readFile(demoAccess));
  }
  await asBackup(database.unconfined, () =>
    writeArchive(path, master, { release: VERSION, madeAt }, fill),
  );
  return totals;
}
