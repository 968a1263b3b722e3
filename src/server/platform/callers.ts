import { writeAudit } from './audit.ts';
import type { Actor, Caller, Context, Environment, Origin } from './context.ts';
import type { Db } from './db/database.ts';
import { changeScope, FIRM_SCOPE, type Scope, type Isolation } from './db/isolation.ts';
import { publish, type Published, wakeFeeds } from './event-log.ts';
import type { Feature } from './feature.ts';
import { createOperations } from './http/operations.ts';
import type { JobQueue } from './jobs/queue.ts';

export type CallerFactory = <A extends Actor | null>(origin: Origin<A>) => Caller<A>;

/** Assembles the callers and contexts that handlers and jobs work with. */
export function createCallerFactory(
  environment: Environment,
  isolation: Isolation,
  queue: JobQueue,
  features: readonly Feature[],
): CallerFactory {
  const feeds = features.flatMap(({ feed }) => feed ?? []);
  const operate = createOperations(features.flatMap(({ routes = [] }) => routes));

  function contextOf<A extends Actor | null>(
    origin: Origin<A>,
    db: Db,
    now: string,
    enqueued = new Set<string>(),
    published: Published = new Map(),
  ): Context<A> {
    return {
      ...environment,
      ...origin,
      db,
      now,
      audit(action, ...entries) {
        return writeAudit(this, action, entries);
      },
      publish(name, publication) {
        return publish(this, name, publication, (one) => queue.subscribersOf(one), published);
      },
      async enqueue(job, data, options) {
        await queue.send(db, job.name, data, options);
        enqueued.add(job.name);
      },
      async emit(event, data) {
        for (const name of queue.subscribersOf(event)) await this.enqueue({ name }, data);
      },
      call(endpoint, request) {
        return operate(this, endpoint, request);
      },
      async unconfined(work) {
        if (this.scope.audience === 'Firm') return work(this);
        await changeScope(db, FIRM_SCOPE);
        try {
          return await work({ ...this, scope: FIRM_SCOPE });
        } finally {
          // This fails only in a transaction that is already aborted and can do nothing more.
          await changeScope(db, this.scope).catch(() => {});
        }
      },
    };
  }

  return <A extends Actor | null>(origin: Origin<A>): Caller<A> => {
    async function within<T>(scope: Scope, work: (ctx: Context<A>) => Promise<T>): Promise<T> {
      const enqueued = new Set<string>();
      const published: Published = new Map();
      const result = await isolation.transaction(scope, async (db) => {
        const now = environment.clock.now();
        const ctx = contextOf({ ...origin, scope }, db, now, enqueued, published);
        const done = await work(ctx);
        await wakeFeeds(ctx, feeds, published);
        return done;
      });
      for (const name of enqueued) queue.wake(name);
      return result;
    }
    const reader = (): Context<A> => ({
      ...contextOf(origin, isolation.batches(origin.scope), environment.clock.now()),
      unconfined(work) {
        return work({ ...this, scope: FIRM_SCOPE, db: isolation.batches(FIRM_SCOPE) });
      },
    });
    return {
      ...environment,
      ...origin,
      reading: (work) => work(reader()),
      transaction: (work) => within(origin.scope, work),
      call(endpoint, request) {
        return operate(this, endpoint, request);
      },
      unconfined: (work) => within(FIRM_SCOPE, work),
    };
  };
}
