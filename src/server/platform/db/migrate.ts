import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { messageOf, StartupError } from '../startup-error.ts';
import { withSchemaLock } from './schema-lock.ts';

const FOLDER = join(import.meta.dirname, '..', '..', 'migrations');

const knownMigrations = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.sql'))
    .toSorted();

/** `origin` begins the message, as in "This database was upgraded by". */
export function requireKnownMigrations(names: readonly string[], origin: string): void {
  const known = knownMigrations();
  const unknown = names.find((name) => !known.includes(name));
  if (!unknown) return;
  throw new StartupError(
    `${origin} a newer release (it has the migration ${unknown}). Run that release or a later one.`,
  );
}

const CREATE_RECORD = `create table if not exists schema_migrations (
  name text primary key, applied_at timestamptz not null default now())`;

export async function missingMigrations(client: pg.Pool | pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>('select name from schema_migrations');
  const applied = rows.map(({ name }) => name);
  requireKnownMigrations(applied, 'This database was upgraded by');
  return knownMigrations().filter((name) => !applied.includes(name));
}

/** Applies one migration within the caller's transaction. */
export async function applyMigration(client: pg.ClientBase, name: string): Promise<void> {
  // A later migration withdraws this default, which outlasts the schema if that is dropped to start again.
  if (name.startsWith('0001-'))
    await client.query('alter default privileges grant execute on routines to public');
  await client.query(`${CREATE_RECORD}; ${readFileSync(join(FOLDER, name), 'utf8')}`);
  await client.query('insert into schema_migrations (name) values ($1)', [name]);
}

async function applyMissing(client: pg.PoolClient): Promise<void> {
  await client.query(CREATE_RECORD);
  for (const name of await missingMigrations(client)) {
    try {
      await client.query('begin');
      await applyMigration(client, name);
      await client.query('commit');
    } catch (error) {
      await client.query('rollback');
      throw new StartupError(`The migration ${name} failed and was undone: ${messageOf(error)}`);
    }
  }
}

/** Applies each migration that the database lacks, in order and in a transaction of its own. */
export const migrate = (pool: pg.Pool): Promise<void> => withSchemaLock(pool, applyMissing);
