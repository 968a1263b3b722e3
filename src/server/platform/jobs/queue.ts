import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Caller } from '../context.ts';
import type { Db } from '../db/database.ts';
import { named, prepare } from '../db/prepared.ts';
import { withSchemaLock } from '../db/schema-lock.ts';
import type { Signals } from '../db/signals.ts';
import { statement, writeAhead } from '../db/session.ts';
import { type Log, withoutSsns } from '../log.ts';
import { messageOf } from '../startup-error.ts';
import { dueQueues } from './backlog.ts';
import type { Subscribable } from './events.ts';
import { BULK_PRIORITY, FairShare } from './fair-share.ts';
import { beat, HEARTBEAT_MS } from './heartbeat.ts';
import type { Worker } from './job.ts';
import { claimMissedRuns, markStarted } from './missed-runs.ts';
import type { PendingJob } from './pending.ts';
import { Runner, type Taken } from './runner.ts';

/** Twelve retries, doubling from five seconds, span about eight hours. */
const RETRIES = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: 1800 };

const DRAIN_MS = 10_000;

/** Work that outlasts its job's time limit goes on, but no longer holds up its queue. */
async function within(seconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, seconds * 1000, new Error(`The job took over ${seconds} seconds`));
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Background jobs in PostgreSQL, through pg-boss. */
export class JobQueue {
  readonly workers: readonly Worker[];
  readonly #pool: pg.Pool;
  readonly #boss: PgBoss;
  readonly #runners = new Map<string, Runner>();
  readonly #signals: Signals;
  readonly #byName: ReadonlyMap<string, Worker>;
  readonly #idleAmong: (db: Db, json: string) => Promise<{ place: number }[]>;
  readonly #shares = new FairShare(20);
  /** The queue of each running job, by its id. */
  readonly #running = new Map<string, string>();
  #heartbeat: NodeJS.Timeout | undefined;
  /** Told of each job that this process has run. */
  onRun?: (job: string, outcome: 'done' | 'failed', seconds: number) => void;

  constructor(pool: pg.Pool, workers: readonly Worker[], signals: Signals, log: Log) {
    this.#signals = signals;
    this.workers = workers;
    this.#pool = pool;
    this.#byName = new Map(workers.map((worker) => [worker.name, worker]));
    // The offset keeps the planner from reading a whole table to answer many rows at once.
    const cases = workers.flatMap(({ name, only }) =>
      only ? sql`when ${sql.lit(name)} then exists (${only} offset 0)` : [],
    );
    this.#idleAmong = prepare<[json: string]>()((db, json) => ({
      compile: () =>
        sql<{ place: number }>`select place
          from json_to_recordset(${json}) as job (place integer, name text, "profileId" integer, "orderId" integer)
          where not case name ${sql.join(cases, sql` `)} end`.compile(db),
    }));
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      migrate: false,
      cronWorkerIntervalSeconds: HEARTBEAT_MS / 1000,
    });
    this.#boss.on('error', (err) => log.error({ err }, 'job queue error'));
  }

  /** Makes every queue ready to take jobs. */
  async open(): Promise<void> {
    await withSchemaLock(this.#pool, async (_, boss) => {
      const existing = new Set((await boss.getQueues()).map(({ name }) => name));
      for (const { name, cron } of this.workers.filter((worker) => !existing.has(worker.name))) {
        await boss.createQueue(
          name,
          cron ? { name, policy: 'short', expireInSeconds: 3600 } : { name, ...RETRIES },
        );
      }
    });
    await this.#boss.start();
  }

  /**
   * Starts running jobs in this process. A commit wakes its queue at once. One look at all queues
   * with each heartbeat finds retries, scheduled jobs and those whose signal was lost.
   */
  async work(caller: Caller<null>): Promise<void> {
    for (const worker of this.workers) {
      const run = (job: Taken): Promise<boolean> =>
        this.#run(worker, caller, job).catch((err: unknown) => {
          caller.log.warn({ err, job: worker.name }, 'could not record that a job failed');
          return false;
        });
      this.#runners.set(worker.name, new Runner(worker.name, this.#pool, run, caller.log));
      if (worker.cron) await this.#boss.schedule(worker.name, worker.cron);
    }
    this.#signals.on('job', (name) => this.wake(name));
    this.#heartbeat = setInterval(() => {
      this.#lookAround().catch((err: unknown) =>
        caller.log.warn({ err }, 'could not look for due and abandoned jobs'),
      );
    }, HEARTBEAT_MS);
    for (const name of await dueQueues(this.#pool)) this.wake(name);
  }

  async #lookAround(): Promise<void> {
    await beat(this.#pool, this.#boss, this.#running);
    for (const name of await claimMissedRuns(this.#pool, this.workers, new Date()))
      await this.#boss.send(name, {});
    for (const name of await dueQueues(this.#pool)) this.wake(name);
  }

  async #run(worker: Worker, caller: Caller<null>, job: Taken): Promise<boolean> {
    const { name } = worker;
    const began = performance.now();
    const seconds = (): number => (performance.now() - began) / 1000;
    this.#running.set(job.id, name);
    try {
      if (worker.cron) await markStarted(this.#pool, name, new Date());
      await within(job.expireInSeconds, worker.work(caller, job.data as never));
      this.onRun?.(name, 'done', seconds());
      return true;
    } catch (err) {
      this.onRun?.(name, 'failed', seconds());
      caller.log.error({ err, job: name, jobId: job.id }, 'job failed');
      // pg-boss stores what it is given, and a database error's properties can hold row data.
      await this.#boss.fail(name, job.id, { message: withoutSsns(messageOf(err)) });
      return false;
    } finally {
      this.#running.delete(job.id);
    }
  }

  workerNamed(name: string): Worker {
    const worker = this.#byName.get(name);
    if (!worker) throw new Error(`No worker is declared for the job ${name}`);
    return worker;
  }

  /** Leaves out the jobs of subscribers that have nothing to do. */
  async wanted(db: Db, jobs: PendingJob[]): Promise<PendingJob[]> {
    const asked = jobs.flatMap(({ name, data }, place) =>
      this.workerNamed(name).only ? { ...data, name, place } : [],
    );
    if (asked.length === 0) return jobs;
    const idle = new Set(
      (await this.#idleAmong(db, JSON.stringify(asked))).map(({ place }) => place),
    );
    return jobs.filter((_, place) => !idle.has(place));
  }

  /** Adds jobs within the caller's transaction. */
  async send(db: Db, jobs: PendingJob[], customerId?: number): Promise<void> {
    if (jobs.length === 0) return;
    const share = customerId
      ? this.#shares.priorityOf(customerId, jobs.length, performance.now())
      : 0;
    const priority = jobs.some(({ isBulk }) => isBulk) ? BULK_PRIORITY : share;
    await this.#boss.insert(
      jobs.map(({ name, data, delaySeconds = 0 }) => ({
        name,
        data,
        priority,
        startAfter: String(delaySeconds),
      })),
      {
        db: {
          async executeSql(text, values) {
            await writeAhead(db, statement(named(text), values));
            return { rows: [] };
          },
        },
      },
    );
  }

  wakeAfter(name: string, delaySeconds?: number): void {
    if (delaySeconds) setTimeout(() => this.wake(name), delaySeconds * 1000 + 100).unref();
    else this.wake(name);
  }

  /** Wakes this process's worker or, if it runs no jobs, everyone else's. */
  wake(name: string): void {
    if (this.#runners.size > 0) this.#runners.get(name)?.wake();
    else this.#signals.send('job', name).catch(() => {});
  }

  subscribersOf(event: keyof Subscribable): string[] {
    return this.workers.filter(({ events }) => events?.includes(event)).map(({ name }) => name);
  }

  /** Lets running jobs finish, for up to ten seconds. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    const runners = [...this.#runners.values()];
    for (const runner of runners) runner.stop();
    const deadline = performance.now() + DRAIN_MS;
    while (runners.some(({ isIdle }) => !isIdle) && performance.now() < deadline) await sleep(20);
    for (const [id, name] of this.#running)
      await this.#boss.fail(name, id, { message: 'The process that ran this job stopped' });
    await this.#boss.stop({ graceful: true, wait: true, timeout: DRAIN_MS });
  }
}
