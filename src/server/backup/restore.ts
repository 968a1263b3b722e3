import { join } from 'node:path';
import pg from 'pg';
import type PgBoss from 'pg-boss';
import * as z from 'zod';
import type { Cipher } from '../platform/crypto/cipher.ts';
import { purposeOfSecret } from '../platform/crypto/keyring.ts';
import { writePrivateFile } from '../platform/data-folder.ts';
import { applyMigration, migrate, requireKnownMigrations } from '../platform/db/migrate.ts';
import { withSchemaLock } from '../platform/db/schema-lock.ts';
import { StartupError } from '../platform/startup-error.ts';
import { readArchive } from './archive.ts';
import { DEMO_ACCESS, type Stores, type Totals } from './back-up.ts';
import { Contents } from './contents.ts';
import { insertRows, listTables, openForLoading, PORTABLE_TEXT } from './tables.ts';

const textsIn = (content: Buffer): string[] =>
  z.array(z.string()).parse(JSON.parse(content.toString()));

/** Reads the whole file and changes nothing. It throws unless this release and key can restore it. */
export async function checkBackup(path: string, master: Cipher): Promise<Contents> {
  let contents: unknown;
  for await (const [name, content] of readArchive(path, master)) {
    if (name === 'contents') contents = JSON.parse(content.toString());
  }
  const checked = Contents.parse(contents);
  requireKnownMigrations(checked.migrations, 'This backup was made by');
  const opens = ({ name, wrappedKey }: Contents['secrets'][number]): boolean =>
    master.opens(purposeOfSecret(name), Buffer.from(wrappedKey, 'hex'));
  if (checked.secrets.every(opens)) return checked;
  throw new StartupError(
    `${path} was made during a change of master key. Give the other key as PREVIOUS_MASTER_KEY.`,
  );
}

async function requireEmpty(client: pg.ClientBase): Promise<void> {
  const { rowCount } = await client.query("select from pg_tables where schemaname = 'public'");
  if (!rowCount) return;
  throw new StartupError(
    'This database is in use already. Restore into a new data folder or an empty database.',
  );
}

async function load(
  { settings, storage, master }: Stores,
  path: string,
  client: pg.ClientBase,
  boss: PgBoss,
): Promise<Totals> {
  const totals = { rows: 0, files: 0 };
  const tables = await listTables(client);
  const finish = await openForLoading(client, tables);
  for await (const [name, content] of readArchive(path, master)) {
    const [kind, subject = ''] = name.split('/');
    if (kind === 'rows') {
      const table = tables.find((one) => one.name === subject);
      if (!table) throw new StartupError(`The backup holds an unknown table, ${subject}.`);
      const rows = textsIn(content);
      await insertRows(client, table, rows);
      totals.rows += rows.length;
    } else if (kind === 'files') {
      await storage.put(subject, content);
      totals.files += 1;
    } else if (kind === 'jobs') {
      await boss.insert(textsIn(content).map((job) => JSON.parse(job) as PgBoss.JobInsert));
    } else if (kind === DEMO_ACCESS) {
      writePrivateFile(join(settings.DATA_DIR, DEMO_ACCESS), content);
    }
  }
  await finish();
  return totals;
}

/**
 * Builds the schema that the backup had and loads it, in one transaction, so that a failure leaves
 * the database empty. Then it applies this release's later migrations.
 */
export async function restore(stores: Stores, path: string, contents: Contents): Promise<Totals> {
  const { pool } = stores.database;
  const totals = await withSchemaLock(pool, async (client, boss) => {
    await requireEmpty(client);
    try {
      await client.query(`begin; ${PORTABLE_TEXT}`);
      for (const name of contents.migrations) await applyMigration(client, name);
      for (const { name, options } of contents.queues) {
        await client.query('select pgboss.create_queue($1, $2)', [name, options]);
      }
      for (const { name, value } of contents.sequences) {
        await client.query('select setval($1, $2)', [pg.escapeIdentifier(name), value]);
      }
      const loaded = await load(stores, path, client, boss);
      await client.query('commit');
      return loaded;
    } catch (error) {
      await client.query('rollback');
      throw error;
    }
  });
  await migrate(pool);
  const tables = await pool.query<{ name: string }>(
    "select quote_ident(tablename) as name from pg_tables where schemaname = 'public'",
  );
  await pool.query(`vacuum (analyze) ${tables.rows.map(({ name }) => name).join(', ')}`);
  return totals;
}
