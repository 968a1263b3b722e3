import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** With TEST_DATABASE_URL, the suite makes its databases on that PostgreSQL server. */
const SERVER_URL = process.env.TEST_DATABASE_URL;

export const isOnPostgres = Boolean(SERVER_URL);

export const newFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH!, 'data-'));

/** The settings of an installation that has no data yet. An embedded one is migrated already. */
export async function newInstallation(): Promise<Record<string, string>> {
  const settings = await emptyInstallation();
  if (!SERVER_URL) {
    cpSync(join(process.env.TEST_SCRATCH!, 'database'), join(settings.DATA_DIR!, 'database'), {
      recursive: true,
    });
  }
  return settings;
}

/** The same, without even tables. */
export async function emptyInstallation(): Promise<Record<string, string>> {
  const folder = newFolder();
  if (!SERVER_URL) return { DATA_DIR: folder };
  const url = new URL(SERVER_URL);
  url.pathname = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(`create database ${url.pathname.slice(1)}`);
  await client.end();
  return {
    DATA_DIR: folder,
    DATABASE_URL: url.href,
    MASTER_KEY: randomBytes(32).toString('base64'),
  };
}
