import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { messageOf, StartupError } from '../startup-error.ts';
import { withSchemaLock } from './schema-lock.ts';

const FOLDER = join(import.meta.dirname, '..', '..', 'migrations');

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

/** Applies each migration that the database lacks, in order and in a transaction of its own. */
export const migrate = (pool: pg.Pool): Promise<void> => withSchemaLock(pool, applyMissing);
