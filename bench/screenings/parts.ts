// Each part gives its figures by name.

import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { runScript } from '../../test/support/command.ts';
import { cpuOf, peakMegabytesOf } from '../scale/measure.ts';
import type { Demo, Target } from './target.ts';
import {
  list,
  openLoop,
  percentile,
  research,
  screen,
  timed,
  type Times,
  transmitted,
} from './work.ts';

const CLIENTS = 8;

export const many = (target: Demo, count: number, clients = CLIENTS) => {
  const [client, printer] = [pLimit(clients), pLimit(clients)];
  return Promise.all(
    Array.from({ length: count }, () => screen(target, target.busy, null, client, printer)),
  );
};

/** None of these can share a statement with another. */
export async function oneByOne(target: Target, count: number) {
  for (let done = 0; done < count; done += 1) await screen(target, target.busy, null);
}

/** What one screening costs. Statements that only begin, confine, mark or end a transaction are counted apart. */
export async function cost(
  target: Target,
  count: number,
  run: (target: Target, count: number) => Promise<unknown> = many,
) {
  const { database, postgres } = target;
  const jobs = async () =>
    Number((await database.query('select count(*) from pgboss.job')).rows[0].count);
  const before = {
    jobs: await jobs(),
    server: cpuOf(target.pid),
    postgres: cpuOf(postgres),
    own: process.cpuUsage(),
  };
  await database.query('select bench.pg_stat_statements_reset()');
  await run(target, count);
  await target.settled();
  const { user, system } = process.cpuUsage(before.own);
  const { rows } = await database.query(`
    select sum(calls) filter (where query !~* '^(begin|commit|set |select set_config|savepoint|release|select$)') as statements,
      sum(calls) as all,
      sum(calls) filter (where query ~* '^begin') as transactions
    from bench.pg_stat_statements join pg_database on pg_database.oid = dbid
    where datname = current_database() and userid <> 'postgres'::regrole`);
  return {
    statements: rows[0].statements / count,
    'statements with those of transaction control': rows[0].all / count,
    transactions: rows[0].transactions / count,
    jobs: ((await jobs()) - before.jobs) / count,
    'CPU of the server and its printer, ms': (cpuOf(target.pid) - before.server) / count,
    'CPU of PostgreSQL, ms': (cpuOf(postgres) - before.postgres) / count,
    'CPU of the supplier and the clients, ms': (user + system) / 1000 / count,
  };
}

/** One customer's burst, while another lists profiles and runs a screening now and then. */
export async function burst(target: Demo & Partial<Pick<Target, 'settled'>>, count: number) {
  const { other } = target;
  async function watch(during: () => Promise<unknown>) {
    const times: Times = new Map();
    const stops = [
      openLoop(10, () => timed(times, 'list', () => list(other))),
      openLoop(0.5, () => timed(times, 'screening', () => screen(target, other, null))),
    ];
    await timed(times, 'all', during);
    for (const stop of stops.map((one) => one())) await stop;
    const [screening, p95] = [
      percentile(times.get('screening'), 0.5),
      percentile(times.get('list'), 0.95),
    ];
    return { ms: times.get('all')![0]!, screening, p95 };
  }
  const idle = await watch(() => sleep(10_000));
  const busy = await watch(() => many(target, count).then(target.settled));
  return {
    'screenings a minute': (count / busy.ms) * 60_000,
    "another customer's screening alone, ms": idle.screening,
    "another customer's screening in the burst, ms": busy.screening,
    "the list's p95 when idle, ms": idle.p95,
    "the list's p95 in the burst, ms": busy.p95,
    "the server's peak memory, MB": peakMegabytesOf(target.pid),
  };
}

/** A working day at a steady rate: each second, so many screenings, an entry, ten lists and five searches. */
export async function mix(target: Target, seconds: number, perSecond: number) {
  const { busy, other } = target;
  const times: Times = new Map();
  const stops = [
    openLoop(perSecond, () => timed(times, 'whole screening', () => screen(target, busy, times))),
    openLoop(1, () => research(target, times)),
    openLoop(10, () => timed(times, 'list', () => list(other))),
    openLoop(5, () =>
      timed(times, 'search', () => busy.call('GET', 'profiles/search?Filter.Keyword=dana%20rod')),
    ),
  ];
  const began = performance.now();
  await sleep(seconds * 1000);
  const [count] = await Promise.all(stops.map((stop) => stop()));
  const steps = [...times].flatMap(([step, values]) =>
    [50, 95, 99].map((share) => [`${step} p${share}, ms`, percentile(values, share / 100)]),
  );
  return {
    'screenings a minute': (count! / (performance.now() - began)) * 60_000,
    ...Object.fromEntries(steps),
  };
}

/** How many orders a second reach a supplier that takes a second to accept each, with further workers. */
export async function slowSupplier(target: Target, workerCounts: number[], screenings: number) {
  const { supplier, database } = target;
  const figures: Record<string, number> = {};
  const workers: ReturnType<typeof runScript>[] = [];
  Object.assign(supplier, { answerMs: 1000, reports: false });
  for (const count of workerCounts) {
    while (workers.length + 1 < count) {
      workers.push(
        runScript(target.command, ['worker'], { ...target.settings, PUBLIC_URL: target.url }),
      );
      await workers.at(-1)!.printed(/worker is ready/);
    }
    // The jobs are held back until all are made, so that only their delivery is timed.
    await database.query(`
      create or replace function bench.hold_job() returns trigger language plpgsql as
        $$ begin new.start_after := 'infinity'; return new; end $$;
      create trigger hold before insert on pgboss.job for each row
        when (new.name like 'deliver-to-vendor%') execute function bench.hold_job()`);
    const client = pLimit(CLIENTS);
    await Promise.all(
      Array.from({ length: screenings * count }, () =>
        client(() => transmitted(target.busy, null)),
      ),
    );
    await target.settled();
    supplier.accepted.length = 0;
    await database.query(`drop trigger hold on pgboss.job; drop function bench.hold_job;
      update pgboss.job set start_after = now() where start_after = 'infinity';
      select pg_notify('portal_signals', 'job ' || name) from pgboss.queue where name like 'deliver-to-vendor%'`);
    const began = performance.now();
    await target.settled();
    figures[`orders a second with ${count} at work`] =
      (supplier.accepted.length / (supplier.accepted.at(-1)! - began)) * 1000;
  }
  await Promise.all(workers.map((worker) => worker.stop()));
  Object.assign(supplier, { answerMs: 0, reports: true });
  return figures;
}
