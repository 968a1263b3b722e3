// What an operator does to a whole installation.

import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from '../../test/support/command.ts';
import { cpuOf } from '../scale/measure.ts';
import { addressOf, ensureDatabase, type Target } from './target.ts';

const GB = 1024 ** 3;
const DISPOSED = 20_000;

/** The seconds that some work takes, and those of processor time in PostgreSQL and in what it starts. */
async function secondsOf(name: string, { postgres }: Target, work: () => Promise<unknown>) {
  const cpu = () => cpuOf(postgres) + cpuOf(process.pid);
  const [before, began] = [cpu(), performance.now()];
  await work();
  return {
    [`${name}, s`]: (performance.now() - began) / 1000,
    [`${name}, s of CPU`]: (cpu() - before) / 1000,
  };
}

async function run(target: Target, parameters: string[], settings = {}) {
  const { code, output } = await runScript(target.command, parameters, {
    ...target.settings,
    ...settings,
  }).exited;
  if (code !== 0) throw new Error(output);
}

export async function backUpAndRestore(target: Target) {
  const { database, settings } = target;
  const [file, folder] = ['portal.backup', 'restored'].map((name) =>
    join(settings.DATA_DIR, '..', name),
  );
  const { rows } = await database.query('select pg_database_size(current_database()) as bytes');
  const backup = await secondsOf('backup', target, () => run(target, ['backup', file!]));
  await ensureDatabase('restored');
  const into = { DATA_DIR: folder, DATABASE_URL: addressOf('portal', 'restored') };
  const restore = await secondsOf('restore', target, () => run(target, ['restore', file!], into));
  const sizes = { 'database, GB': rows[0].bytes / GB, 'backup, GB': statSync(file!).size / GB };
  await database.query('drop database restored');
  for (const path of [file!, folder!]) rmSync(path, { recursive: true });
  return { ...sizes, ...backup, ...restore };
}

/** Ages the oldest profiles past any period, and runs the nightly job. */
export async function disposal(target: Target) {
  const { database } = target;
  const count = async () =>
    Number((await database.query('select count(*) from disposals')).rows[0].count);
  const before = await count();
  await database.query(`
    update profiles set entered_at = entered_at - interval '10 years', touched_at = touched_at - interval '10 years'
    where id in (select id from profiles where disposed_at is null order by entered_at limit ${DISPOSED})`);
  const seconds = await secondsOf('disposal', target, async () => {
    await database.query(`insert into pgboss.job (name, expire_in) values ('dispose-of-records', '1 hour');
      select pg_notify('portal_signals', 'job dispose-of-records')`);
    await target.settled();
  });
  return { 'profiles disposed of': (await count()) - before, ...seconds };
}
