import { CompiledQuery } from 'kysely';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Caller } from '../context.ts';
import type { Db } from '../db/database.ts';
import { withSchemaLock } from '../db/schema-lock.ts';
import type { Signals } from '../db/signals.ts';
import { type Log, withoutSsns } from '../log.ts';
import { messageOf } from '../startup-error.ts';
import { dueQueues } from './backlog.ts';
import type { Subscribable } from './events.ts';
import { beat, HEARTBEAT_MS } from './heartbeat.ts';
import type { EnqueueOptions, JobData, Worker } from './job.ts';
import { claimMissedRuns, markStarted } from './missed-runs.ts';

/** Twelve retries, doubling from five seconds, span about eight hours. */
const RETRIES = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: 1800 };

/**
 * A commit wakes a worker at once. One look at all queues with each heartbeat finds retries, scheduled
 * jobs and those whose signal was lost, so the workers need hardly poll for themselves.
 */
const POLLING_SECONDS = 600;

/** Background jobs in PostgreSQL, through pg-boss. */
export class JobQueue {
  readonly workers: readonly Worker[];
  readonly #pool: pg.Pool;
  readonly #boss: PgBoss;
  readonly #workerIds = new Map<string, string>();
  readonly #signals: Signals;
  readonly #running = new Set<string>();
  #heartbeat: NodeJS.Timeout | undefined;
  /** Told of each job that this process has run. */
  onRun?: (job: string, outcome: 'done' | 'failed', seconds: number) => void;

  constructor(pool: pg.Pool, workers: readonly Worker[], signals: Signals, log: Log) {
    this.#signals = signals;
    this.workers = workers;
    this.#pool = pool;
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

  /** Starts running jobs in this process. */
  async work(caller: Caller<null>): Promise<void> {
    const options = { pollingIntervalSeconds: POLLING_SECONDS };
    for (const worker of this.workers) {
      const id = await this.#boss.work(worker.name, options, async ([next]) => {
        if (next) await this.#run(worker, caller, next);
      });
      this.#workerIds.set(worker.name, id);
      if (worker.cron) await this.#boss.schedule(worker.name, worker.cron);
    }
    this.#signals.on('job', (name) => this.wake(name));
    this.#heartbeat = setInterval(() => {
      this.#lookAround().catch((err: unknown) =>
        caller.log.warn({ err }, 'could not look for due and abandoned jobs'),
      );
    }, HEARTBEAT_MS);
  }

  async #lookAround(): Promise<void> {
    await beat(this.#pool, this.#boss, [...this.#running]);
    for (const name of await claimMissedRuns(this.#pool, this.workers, new Date()))
      await this.#boss.send(name, {});
    for (const name of await dueQueues(this.#pool)) this.wake(name);
  }

  async #run(
    worker: Worker,
    caller: Caller<null>,
    { id, data }: PgBoss.Job<unknown>,
  ): Promise<void> {
    const began = performance.now();
    const seconds = (): number => (performance.now() - began) / 1000;
    this.#running.add(id);
    try {
      if (worker.cron) await markStarted(this.#pool, worker.name, new Date());
      await worker.work(caller, data as never);
      this.onRun?.(worker.name, 'done', seconds());
    } catch (err) {
      this.onRun?.(worker.name, 'failed', seconds());
      caller.log.error({ err, job: worker.name, jobId: id }, 'job failed');
      // pg-boss stores what is thrown, and a database error's properties can hold row data.
      // oxlint-disable-next-line preserve-caught-error
      throw new Error(withoutSsns(messageOf(err)));
    } finally {
      this.#running.delete(id);
      this.wake(worker.name);
    }
  }

  /** Adds a job within the caller's transaction. */
  async send(db: Db, name: string, data: JobData, options: EnqueueOptions = {}): Promise<void> {
    const { delaySeconds } = options;
    const id = await this.#boss.send(name, data, {
      ...(delaySeconds && { startAfter: delaySeconds }),
      db: { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) },
    });
    if (id === null) throw new Error(`No worker is declared for the job ${name}`);
    if (delaySeconds) setTimeout(() => this.wake(name), delaySeconds * 1000 + 100).unref();
  }

  /** Wakes this process's worker or, if it runs no jobs, everyone else's. */
  wake(name: string): void {
    const id = this.#workerIds.get(name);
    if (id) this.#boss.notifyWorker(id);
    else if (this.#workerIds.size === 0) this.#signals.send('job', name).catch(() => {});
  }

  subscribersOf(event: keyof Subscribable): string[] {
    return this.workers.filter(({ events }) => events?.includes(event)).map(({ name }) => name);
  }

  /** Lets running jobs finish, for up to ten seconds. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#boss.stop({ graceful: true, wait: true, timeout: 10_000 });
  }
}
