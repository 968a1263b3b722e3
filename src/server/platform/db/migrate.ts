import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import { messageOf, StartupError } from '../startup-error.ts';

const FOLDER = join(import.meta.dirname, '..', '..', 'migrations');
const LOCK_ID = 7_311_001;

async function applyMissing(client: pg.PoolClient): Promise<void> {
  await client.query(`create table if not exists schema_migrations (
    name text primary key, applied_at timestamptz not null default now())`);
  const { rows } = await client.query<{ name: string }>('select name from schema_migrations');
  const applied = new Set(rows.map(({ name }) => name));
  const known = readdirSync(FOLDER).filter((name) => name.endsWith('.sql'));

  const unknown = [...applied].find((name) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `This database was upgraded by a newer release (it has the migration ${unknown}). ` +
        'Run that release or a later one.',
    );
  }
  for (const name of known.filter((file) => !applied.has(file)).toSorted()) {
    try {
      await client.query('begin');
      await client.query(readFileSync(join(FOLDER, name), 'utf8'));
      await client.query('insert into schema_migrations (name) values ($1)', [name]);
      await client.query('commit');
    } catch (error) {
      await client.query('rollback');
      throw new StartupError(`The migration ${name} failed and was undone: ${messageOf(error)}`);
    }
  }
}

/** Brings the job tables and ours up to date. Processes that start together take turns. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [LOCK_ID]);
    const installer = new PgBoss({
      db: { executeSql: (text, values) => client.query(text, values) },
      supervise: false,
      schedule: false,
    });
    await installer.start();
    await installer.stop({ graceful: false });
    await applyMissing(client);
  } finally {
    await client.query('select pg_advisory_unlock($1)', [LOCK_ID]).finally(() => client.release());
  }
}
