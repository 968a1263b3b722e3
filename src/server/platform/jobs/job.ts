import type { RawBuilder } from 'kysely';
import type { Caller, Context } from '../context.ts';
import type { Subscribable } from './events.ts';

/** Ids only: the job table is not encrypted and not under tenant isolation. */
export type JobData = Readonly<Record<string, number>>;

/** In a job's data, it names a lane above 0, and how many of that lane's jobs a process runs at once. */
export type InLane = { readonly lane: number; readonly laneWidth: number };

export interface Job<D extends JobData> {
  readonly name: string;
  /** Carries the type of the job's data; never set. */
  readonly data?: D;
}

export interface EnqueueOptions {
  readonly delaySeconds?: number;
  /** Ranks this job, and all others that its transaction sets off, behind any single screening's. */
  readonly isBulk?: boolean;
}

/** Runs with the firm's scope. It may run twice, so it must be safe to repeat. */
type Work<D> = (caller: Caller<null>, data: D) => Promise<unknown>;

export interface Worker {
  readonly name: string;
  readonly events?: readonly (keyof Subscribable)[];
  readonly cron?: string;
  readonly work: Work<never>;
  /** The same work within the event's own transaction. */
  readonly atOnce?: (ctx: Context<null>, data: never) => Promise<unknown>;
  /** That work can run beside others': it reads nothing that they write, and changes neither scope nor step. */
  readonly isSelfContained?: boolean;
  readonly only?: Condition;
}

/**
 * A query that has a row if a subscriber has anything to do. It is asked with the firm's scope as the event's transaction
 * ends. It can use `job."profileId"` and `job."orderId"`, and takes no parameters.
 */
type Condition = RawBuilder<unknown>;

export const job = <D extends JobData>(name: string): Job<D> => ({ name });

export const perform = <D extends JobData>({ name }: Job<D>, work: Work<D>): Worker => ({
  name,
  work,
});

/** Subscribes to events. Each subscriber has its own job, which fails and retries alone. */
export const on = <N extends keyof Subscribable>(
  events: N | readonly N[],
  name: string,
  work: Work<Subscribable[N]>,
  only?: Condition,
): Worker => ({
  name,
  events: typeof events === 'string' ? [events] : events,
  work,
  only,
});

/**
 * Subscribes with brief work that calls nothing outside and waits for no lock but the event's profile. It
 * runs as the event's transaction ends, which saves a job. If it fails there, it becomes one.
 */
export const atOnce = <N extends keyof Subscribable>(
  events: N,
  name: string,
  work: (ctx: Context<null>, data: Subscribable[N]) => Promise<unknown>,
  options: Pick<Worker, 'isSelfContained'> = {},
): Worker => ({
  ...options,
  ...on(events, name, (caller, data) => caller.transaction((ctx) => work(ctx, data))),
  atOnce: work,
});

/** Runs on a cron timetable in UTC, in one process only. */
export const every = (cron: string, name: string, work: Work<unknown>): Worker => ({
  name,
  cron,
  work,
});
