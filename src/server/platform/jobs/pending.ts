import type { Context } from '../context.ts';
import type { Db } from '../db/database.ts';
import { inSavepoint } from '../db/isolation.ts';
import type { EnqueueOptions, JobData } from './job.ts';
import { JobQueue } from './queue.ts';

/** A transaction with more than this is bulk work, whose subscribers all become jobs. */
const MOST_AT_ONCE = 25;

export interface PendingJob extends EnqueueOptions {
  readonly name: string;
  readonly data: JobData;
}

const distinct = (jobs: PendingJob[]): PendingJob[] => [
  ...new Map(jobs.map((job) => [JSON.stringify(job), job])).values(),
];

/** What one transaction has set off. It is written in one statement as the transaction ends. */
export class Pending {
  readonly #queue: JobQueue;
  #jobs: PendingJob[] = [];
  #afterCommit: (() => Promise<unknown>)[] = [];
  /** Whose work this is, by which its jobs take their turn. */
  customerId: number | undefined;

  constructor(queue: JobQueue) {
    this.#queue = queue;
  }

  add(job: PendingJob): void {
    this.#queue.workerNamed(job.name);
    this.#jobs.push(job);
  }

  afterCommit(work: () => Promise<unknown>): void {
    this.#afterCommit.push(work);
  }

  /** Runs work that is undone, with all that it set off, if it throws. */
  async step<T>(db: Db, work: () => Promise<T>): Promise<T> {
    const [jobs, later] = [this.#jobs.length, this.#afterCommit.length];
    try {
      return await inSavepoint(db, work);
    } catch (error) {
      this.#jobs.length = jobs;
      this.#afterCommit.length = later;
      throw error;
    }
  }

  get needsFirmScope(): boolean {
    return this.#jobs.some(({ name }) => {
      const { atOnce, only } = this.#queue.workerNamed(name);
      return atOnce ?? only;
    });
  }

  /** Side by side, their statements share round trips. */
  async #runAll(ctx: Context<null>, jobs: PendingJob[]): Promise<void> {
    const run = async ({ name, data }: PendingJob): Promise<unknown> =>
      this.#queue.workerNamed(name).atOnce?.(ctx, data as never);
    const together = jobs.filter(({ name }) => this.#queue.workerNamed(name).isSelfContained);
    // None may still be at work when the step is undone.
    for (const outcome of await Promise.allSettled(together.map(run)))
      if (outcome.status === 'rejected') throw outcome.reason;
    for (const job of jobs) if (!together.includes(job)) await run(job);
  }

  /** Runs the subscribers that need no job. Should one fail, all of them stay jobs. */
  async runAtOnce(ctx: Context<null>): Promise<void> {
    const brief = this.#jobs.filter(({ name }) => this.#queue.workerNamed(name).atOnce);
    if (brief.length === 0 || brief.length > MOST_AT_ONCE) return;
    try {
      await this.step(ctx.db, () => this.#runAll(ctx, distinct(brief)));
      this.#jobs = this.#jobs.filter((job) => !brief.includes(job));
    } catch (err) {
      ctx.log.warn({ err }, 'a subscriber failed, and is left to a job');
    }
  }

  /** The query behind `more` travels with the one that asks which of the others are wanted. */
  async write(db: Db, more: Promise<PendingJob[]>): Promise<void> {
    const [wanted, added] = await Promise.all([this.#queue.wanted(db, distinct(this.#jobs)), more]);
    this.#jobs = distinct([...wanted, ...(await this.#queue.wanted(db, added))]);
    await this.#queue.send(db, this.#jobs, this.customerId);
  }

  async committed(): Promise<void> {
    for (const { name, delaySeconds } of this.#jobs) this.#queue.wakeAfter(name, delaySeconds);
    for (const work of this.#afterCommit) await work();
  }
}
