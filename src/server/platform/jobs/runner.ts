import type pg from 'pg';
import type { Log } from '../log.ts';
import type { InLane } from './job.ts';

/** A job as it was taken from pg-boss's table. */
export interface Taken {
  readonly id: string;
  readonly data: Partial<InLane> | null;
  readonly expireInSeconds: number;
}

/** pg-boss's own fetch, which cannot leave out the lanes that are full. */
const TAKE = `
  update pgboss.job set state = 'active', started_on = now(),
    retry_count = retry_count + (started_on is not null)::integer
  where name = $1 and id = (
    select id from pgboss.job
    where name = $1 and state < 'active' and start_after <= now()
      and coalesce((data ->> 'lane')::integer, 0) <> all($2)
    order by priority desc, created_on, id limit 1 for update skip locked)
  returning id, data, extract(epoch from expire_in)::integer as "expireInSeconds"`;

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

  async #takeAll(): Promise<void> {
    this.#isTaking = true;
    try {
      while (this.#isWoken && !this.#isStopped && !this.#lanes.has(0)) {
        this.#isWoken = false;
        const full = [...this.#lanes].flatMap(([lane, { running, width }]) =>
          running >= width ? lane : [],
        );
        const { rows } = await this.#pool.query<Taken>({
          name: 'take',
          text: TAKE,
          values: [this.#name, full],
        });
        for (const job of rows) void this.#start(job);
        this.#isWoken ||= rows.length > 0;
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
    this.wake();
  }
}
