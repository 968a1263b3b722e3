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

/** The most that one statement takes. Other processes cannot see a job while it is being weighed. */
const MOST_AT_ONCE = 8;

const LANE = `coalesce((data ->> 'lane')::integer, 0)`;

// This is pg-boss's own completion and fetch, in one statement and with the queue's name written in.
// That lets its plan be kept, and planning over all queues' partitions costs more than most jobs.
const completeAndTake = (name: string): string => `
  with completed as (
    update pgboss.job set state = 'completed', completed_on = now()
    where name = ${name} and id = any($1) and state = 'active'),
  next as (
    select id, priority, created_on, ${LANE} as lane, coalesce((data ->> 'laneWidth')::integer, 1) as width
    from pgboss.job
    where name = ${name} and state < 'active' and start_after <= now() and ${LANE} <> all($2)
    order by priority desc, created_on, id limit $4 for update skip locked),
  fitting as (
    select array(
      select id from (
        select *, row_number() over (partition by lane order by priority desc, created_on, id) as place
        from next) as placed
      where place + coalesce(($3::jsonb ->> lane::text)::integer, 0) <= width) as ids)
  update pgboss.job set state = 'active', started_on = now(),
    retry_count = retry_count + (started_on is not null)::integer
  where name = ${name} and id = any((select ids from fitting)::uuid[])
  returning id, data, extract(epoch from expire_in)::integer as "expireInSeconds",
    (select exists (
      select from pgboss.job as other, fitting
      where other.name = ${name} and other.id <> all(ids)
        and other.state < 'active' and other.start_after <= now())) as "hasMore"`;

/**
 * Runs the jobs of one queue in this process. Each lane runs up to its width at once, whatever
 * the others do. Jobs that name no lane share lane 0, and run one at a time.
 */
export class Runner {
  readonly #name: string;
  readonly #text: string;
  readonly #pool: pg.Pool;
  readonly #run: (job: Taken) => Promise<boolean>;
  readonly #log: Log;
  readonly #lanes = new Map<number, { running: number; width: number }>();
  /** The jobs that are done, which the next statement records. */
  #done: string[] = [];
  #widest = 1;
  #isTaking = false;
  #isWoken = false;
  #isStopped = false;

  /** `run` gives whether the job is done. It records a failure itself, and must not reject. */
  constructor(name: string, pool: pg.Pool, run: (job: Taken) => Promise<boolean>, log: Log) {
    this.#name = name;
    this.#text = completeAndTake(pg.escapeLiteral(name));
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

  /** How many jobs are worth looking at. Those of a lane that is not yet known may be among them. */
  get #room(): number {
    if (this.#isStopped || this.#lanes.has(0)) return 0;
    const running = [...this.#lanes.values()].reduce((sum, lane) => sum + lane.running, 0);
    return Math.min(Math.max(this.#widest - running, 1), MOST_AT_ONCE);
  }

  async #takeAll(): Promise<void> {
    this.#isTaking = true;
    try {
      // Jobs that end together, and wakes that come together, need only one statement.
      await new Promise((resolve) => process.nextTick(resolve));
      while (this.#done.length > 0 || (this.#isWoken && this.#room > 0)) await this.#take();
    } catch (err) {
      this.#log.warn({ err, job: this.#name }, 'could not complete or take a job');
    } finally {
      this.#isTaking = false;
    }
  }

  async #take(): Promise<void> {
    const [done, room, lanes] = [this.#done, this.#room, [...this.#lanes]];
    [this.#done, this.#isWoken] = [[], false];
    const full = lanes.flatMap(([lane, { running, width }]) => (running >= width ? lane : []));
    const counts = Object.fromEntries(lanes.map(([lane, { running }]) => [lane, running]));
    const { rows } = await this.#pool.query<Taken>({
      name: `take ${this.#name}`,
      text: this.#text,
      values: [done, full, counts, room],
    });
    for (const job of rows) void this.#start(job);
    this.#isWoken ||= rows[0]?.hasMore ?? false;
  }

  async #start(job: Taken): Promise<void> {
    const { lane = 0, laneWidth = 1 } = job.data ?? {};
    const state = this.#lanes.get(lane) ?? { running: 0, width: laneWidth };
    this.#lanes.set(lane, Object.assign(state, { running: state.running + 1, width: laneWidth }));
    this.#widest = Math.max(this.#widest, laneWidth);
    if (await this.#run(job)) this.#done.push(job.id);
    state.running -= 1;
    if (state.running === 0) this.#lanes.delete(lane);
    this.wake();
  }
}
