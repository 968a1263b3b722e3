import { writeAudit } from './audit.ts';
import type { Actor, Caller, Context, Environment, Origin } from './context.ts';
import type { Db } from './db/database.ts';
import { changeScope, FIRM_SCOPE, type Scope, type Isolation, type Turn } from './db/isolation.ts';
import { jobsOfFeeds, publish, type Published } from './event-log.ts';
import type { Feature } from './feature.ts';
import { Groups } from './groups.ts';
import { createOperations } from './http/operations.ts';
import { FairShare } from './jobs/fair-share.ts';
import { Pending } from './jobs/pending.ts';
import type { JobQueue } from './jobs/queue.ts';

export type CallerFactory = <A extends Actor | null>(origin: Origin<A>) => Caller<A>;

type Basis<A extends Actor | null> = Environment & Origin<A>;

/** In a full process, a job's transaction waits this much longer than a call's, and a busy user's longer still. */
const HANDICAP_MS = 250;

function requireTransaction(pending: Pending | null): Pending {
  if (!pending) throw new Error('This needs a transaction, which `reading` does not hold');
  return pending;
}

/** Assembles the callers and contexts that handlers and jobs work with. */
export function createCallerFactory(
  environment: Environment,
  isolation: Isolation,
  queue: JobQueue,
  features: readonly Feature[],
): CallerFactory {
  const { settings, publicUrl, isDemo, clock, keys, adapters, signals } = environment;
  const feeds = features.flatMap(({ feed }) => feed ?? []);
  const operate = createOperations(features.flatMap(({ routes = [] }) => routes));

  const shares = new FairShare(50);
  const groups = new Groups<Caller<null>>();

  const inGroup: Caller['inGroup'] = function (work, key, item) {
    const { ip, host } = this.client;
    return groups.run(work, key === undefined ? key : `${key} ${ip} ${host}`, this, item);
  };

  /** Finishing what is under way comes before starting more of it, so that queues stay short. */
  function turnOf({ actor, client, isAhead }: Origin): Turn {
    if (isAhead) return 'Ahead';
    const priority = actor ? shares.priorityOf(actor.id, 1, performance.now()) : 0;
    return HANDICAP_MS * (Number(client.ip === null) - 2 * priority);
  }

  /** Field by field, since a spread is slow enough to show in a read's time. */
  function basisOf<A extends Actor | null>(origin: Origin<A>): Basis<A> {
    const { actor, scope, client, log, isAhead } = origin;
    return {
      settings,
      publicUrl,
      isDemo,
      clock,
      keys,
      adapters,
      signals,
      actor,
      scope,
      client,
      log,
      isAhead,
    };
  }

  function contextOf<A extends Actor | null>(
    origin: Origin<A>,
    db: Db,
    now: string,
    pending: Pending | null,
    published: Published = new Map(),
  ): Context<A> {
    const own: Omit<Context<A>, keyof Basis<A>> & ThisType<Context<A>> = {
      db,
      now,
      audit(action, ...entries) {
        if (pending) pending.customerId ??= entries[0]?.profile?.customerId;
        return writeAudit(this, action, entries);
      },
      publish(name, publication) {
        if (pending) pending.customerId ??= publication.profile.customerId;
        return publish(this, name, publication, (one) => queue.subscribersOf(one), published);
      },
      async enqueue(job, data, options) {
        const one = { name: job.name, data, ...options };
        if (pending) pending.add(one);
        else await queue.send(db, await queue.wanted(db, [one]));
      },
      step: (work) => requireTransaction(pending).step(db, work),
      afterCommit: (work) => requireTransaction(pending).afterCommit(work),
      async emit(event, data) {
        for (const name of queue.subscribersOf(event)) await this.enqueue({ name }, data);
      },
      call(endpoint, request) {
        return operate(this, endpoint, request);
      },
      async unconfined(work) {
        if (!pending)
          return work({
            ...this,
            scope: FIRM_SCOPE,
            db: isolation.batches(FIRM_SCOPE, origin.isAhead),
          });
        if (this.scope.audience === 'Firm') return work(this);
        changeScope(db, FIRM_SCOPE);
        try {
          return await work({ ...this, scope: FIRM_SCOPE });
        } finally {
          changeScope(db, this.scope);
        }
      },
    };
    return Object.assign(basisOf(origin), own);
  }

  async function within<A extends Actor | null, T>(
    origin: Origin<A>,
    scope: Scope,
    work: (ctx: Context<A>) => Promise<T>,
  ): Promise<T> {
    const pending = new Pending(queue);
    const published: Published = new Map();
    const result = await isolation.transaction(scope, turnOf(origin), async (db) => {
      const now = clock.now();
      const done = await work(contextOf({ ...origin, scope }, db, now, pending, published));
      // An outside researcher's role can neither ask who listens nor enqueue a job.
      if (pending.needsFirmScope || scope.audience === 'Researcher') {
        if (scope.audience !== 'Firm') changeScope(db, FIRM_SCOPE);
        const client = { ip: null, host: null };
        const job = { actor: null, scope: FIRM_SCOPE, client, log: origin.log };
        const [fed] = await Promise.all([
          jobsOfFeeds(db, feeds, published),
          pending.runAtOnce(contextOf(job, db, now, pending, published)),
        ]);
        for (const one of fed) pending.add(one);
      }
      await pending.write(db, jobsOfFeeds(db, feeds, published));
      return done;
    });
    await pending
      .committed()
      .catch((err: unknown) => origin.log.warn({ err }, 'could not send a signal'));
    return result;
  }

  return <A extends Actor | null>(origin: Origin<A>): Caller<A> => {
    const { scope, isAhead } = origin;
    const own: Omit<Caller<A>, keyof Basis<A>> & ThisType<Caller<A>> = {
      reading: (work) =>
        work(contextOf(origin, isolation.batches(scope, isAhead), clock.now(), null)),
      transaction: (work) => within(origin, scope, work),
      call(endpoint, request) {
        return operate(this, endpoint, request);
      },
      unconfined: (work) => within(origin, FIRM_SCOPE, work),
      inGroup,
    };
    return Object.assign(basisOf(origin), own);
  };
}
