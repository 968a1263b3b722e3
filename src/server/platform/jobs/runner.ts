import pg from 'pg';
import type { Log } from '../log.ts';
import type { InLane } from './job.ts';

/** A job as it was taken from pg-boss's table. */
export interface Taken {
  readonly id: string;
  readonly data: Partial<InLane> | null;
  readonly expireInSeconds: number;
  /** Whether another was due. */
  readonly hasMore: boolean;
}

// These are pg-boss's own fetch and completion, but with the queue's name written in. That lets
// their plans be kept, and planning over all queues' partitions costs more than most jobs.

const take = (name: string): string => `
  update pgboss.job set state = 'active', started_on = now(),
    retry_count = retry_count + (started_on is not null)::integer
  where name = ${name} and id = (
    select id from pgboss.job
    where name = ${name} and state < 'active' and start_after <= now()
      and coalesce((data ->> 'lane')::integer, 0) <> all($1)
    order by priority desc, created_on, id limit 1 for update skip locked)
  returning id, data, extract(epoch from expire_in)::integer as "expireInSeconds",
    exists (select from pgboss.job as other where other.name = ${name} and other.id <> job.id
      and other.state < 'active' and other.start_after <= now()) as "hasMore"`;

const complete = (name: string): string => `
  update pgboss.job set state = 'completed', completed_on = now()
  where name = ${name} and id = $1 and state = 'active'`;

/**
 * Runs the jobs of one queue in this process. Each lane runs up to its width at once, whatever
 * the others do. Jobs that name no lane share lane 0, and run one at a time.
 */
export class Runner {
  readonly #name: string;
  readonly #pool: pg.Pool;
  readonly #run: (job: Taken) => Promise<void>;
  readonly #log: Log;
  readonly #lanes = new Map<number, { running: number; width: number }>();
  #isTaking = false;
  #isWoken = false;
  /** Jobs may be waiting for room in their lane. */
  #isBehind = false;
  #isStopped = false;

  /** `run` must not reject. */
  constructor(name: string, pool: pg.Pool, run: (job: Taken) => Promise<void>, log: Log) {
    this.#name = name;
    this.#pool = pool;
    this.#run = run;
    this.#log = log;
  }

  get isIdle(): boolean {
    return !this.#isTaking && this.#lanes.size === 0;
  }

  wake(): void {
    this.#isWoken = true;
    if (!this.#isTaking) void this.#takeAll();
  }

  stop(): void {
    this.#isStopped = true;
  }

  async complete({ id }: Taken): Promise<void> {
    await this.#query('complete', complete, id);
  }

  #query(
    verb: string,
    textFor: (name: string) => string,
    value: unknown,
  ): Promise<pg.QueryResult<Taken>> {
    const text = textFor(pg.escapeLiteral(this.#name));
    return this.#pool.query({ name: `${verb} ${this.#name}`, text, values: [value] });
  }

  async #takeAll(): Promise<void> {
    this.#isTaking = true;
    try {
      while (this.#isWoken && !this.#isStopped && !this.#lanes.has(0)) {
        this.#isWoken = false;
        const full = [...this.#lanes].flatMap(([lane, { running, width }]) =>
          running >= width ? lane : [],
        );
        const { rows } = await this.#query('take', take, full);
        for (const job of rows) void this.#start(job);
        this.#isWoken ||= rows[0]?.hasMore ?? false;
        this.#isBehind = rows[0]?.hasMore ?? full.length > 0;
      }
    } catch (err) {
      this.#log.warn({ err, job: this.#name }, 'could not take a job');
    } finally {
      this.#isTaking = false;
    }
  }

  async #start(job: Taken): Promise<void> {
    const { lane = 0, laneWidth = 1 } = job.data ?? {};
    const state = this.#lanes.get(lane) ?? { running: 0, width: laneWidth };
    this.#lanes.set(lane, Object.assign(state, { running: state.running + 1, width: laneWidth }));
    await this.#run(job);
    state.running -= 1;
    if (state.running === 0) this.#lanes.delete(lane);
    if (this.#isWoken || this.#isBehind || this.#isTaking) this.wake();
  }
}
