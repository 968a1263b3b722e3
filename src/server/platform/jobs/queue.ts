import { CompiledQuery } from 'kysely';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Caller } from '../context.ts';
import type { Db } from '../db/database.ts';
import { withSchemaLock } from '../db/schema-lock.ts';
import { type Log, withoutSsns } from '../log.ts';
import { messageOf } from '../startup-error.ts';
import type { Events } from './events.ts';
import type { EnqueueOptions, JobData, Worker } from './job.ts';

/** Twelve retries, doubling from five seconds, span about eight hours. */
const RETRIES = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: 300 };

/** A commit wakes this process's worker at once; polling finds retries and others' jobs. */
const POLLING_SECONDS = 10;

/** Background jobs in PostgreSQL, through pg-boss. */
export class JobQueue {
  readonly workers: readonly Worker[];
  readonly #pool: pg.Pool;
  readonly #boss: PgBoss;
  readonly #workerIds = new Map<string, string>();

  constructor(pool: pg.Pool, workers: readonly Worker[], log: Log) {
    this.workers = workers;
    this.#pool = pool;
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      migrate: false,
      cronWorkerIntervalSeconds: POLLING_SECONDS,
    });
    this.#boss.on('error', (err) => log.error({ err }, 'job queue error'));
  }

  /** Makes every queue ready to take jobs. */
  async open(): Promise<void> {
    await withSchemaLock(this.#pool, async (_, boss) => {
      const existing = new Set((await boss.getQueues()).map(({ name }) => name));
      for (const { name, cron } of this.workers.filter((worker) => !existing.has(worker.name))) {
        await boss.createQueue(name, cron ? { name, policy: 'short' } : { name, ...RETRIES });
      }
    });
    await this.#boss.start();
  }

  /** Starts running jobs in this process. */
  async work(caller: Caller<null>): Promise<void> {
    const options = { pollingIntervalSeconds: POLLING_SECONDS };
    for (const worker of this.workers) {
      const id = await this.#boss.work(worker.name, options, async ([next]) => {
        try {
          await worker.work(caller, next?.data as never);
        } catch (err) {
          caller.log.error({ err, job: worker.name, jobId: next?.id }, 'job failed');
          // pg-boss stores what is thrown, and a database error's properties can hold row data.
          // oxlint-disable-next-line preserve-caught-error
          throw new Error(withoutSsns(messageOf(err)));
        } finally {
          this.wake(worker.name);
        }
      });
      this.#workerIds.set(worker.name, id);
      if (worker.cron) await this.#boss.schedule(worker.name, worker.cron);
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

  wake(name: string): void {
    const id = this.#workerIds.get(name);
    if (id) this.#boss.notifyWorker(id);
  }

  subscribersOf(event: keyof Events): string[] {
    return this.workers.filter((worker) => worker.event === event).map(({ name }) => name);
  }

  /** Lets running jobs finish, for up to ten seconds. */
  async close(): Promise<void> {
    await this.#boss.stop({ graceful: true, wait: true, timeout: 10_000 });
  }
}
