import type { UserStatus } from '../../contract/accounts/auth/sign-in.ts';
import type { Endpoint, Request, Response } from '../../contract/platform/endpoint.ts';
import { AnyRole, type Permission, ProfileSight } from '../../contract/platform/permissions.ts';
import type { Adapters } from '../adapters/adapters.ts';
import type { AuditEntry } from './audit.ts';
import type { Clock } from './clock.ts';
import type { Keyring } from './crypto/keyring.ts';
import type { Db } from './db/database.ts';
import type { Scope } from './db/isolation.ts';
import type { Signals } from './db/signals.ts';
import type { EventName, Publication } from './event-log.ts';
import type { GroupWork } from './groups.ts';
import type { Events } from './jobs/events.ts';
import type { EnqueueOptions, Job, JobData } from './jobs/job.ts';
import type { Log } from './log.ts';
import type { Settings } from './settings.ts';

/** The signed-in user, as read from the database for this very call. */
export interface Actor {
  readonly id: number;
  readonly login: string;
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly role: AnyRole;
  readonly status: UserStatus;
  readonly permissions: readonly Permission[];
  /** Empty for the firm's staff, who see every customer. */
  readonly customerIds: readonly number[];
  /** Which of those customers' profiles. `siteIds` counts only for 'Sites'. */
  readonly sees: ProfileSight;
  readonly siteIds: readonly number[];
  /** Empty for a user who may call from anywhere. */
  readonly ipRanges: readonly string[];
  /** Set for a service account, to the kind of connection that it acts for. */
  readonly serviceKind?: string | null;
  /** Set for an outside researcher, to the supplier that they work for. */
  readonly vendorId?: number | null;
  /** The sign-in that the token belongs to; null for an API key. */
  readonly grantId: string | null;
  /** The administrator who is acting as this user, if one is. */
  readonly impersonator?: { readonly id: number; readonly name: string; readonly until: string };
  /** Whom this sign-in acted as until that ended by itself. It changes nothing until it is told. */
  readonly endedImpersonation?: { readonly id: number; readonly name: string };
}

export interface ProfileRef {
  readonly id: number;
  readonly customerId: number;
}

/** Who is calling, and from where. A job has no actor, address or host. */
export interface Origin<A extends Actor | null = Actor | null> {
  readonly actor: A;
  readonly scope: Scope;
  readonly client: { readonly ip: string | null; readonly host: string | null };
  readonly log: Log;
  /** The call is a read that has the right of way. */
  readonly isAhead?: boolean;
}

export interface Environment {
  readonly settings: Settings;
  /** Where people reach the portal, for links. Never taken from a request. */
  readonly publicUrl: string;
  readonly isDemo: boolean;
  readonly clock: Clock;
  readonly keys: Keyring;
  readonly adapters: Adapters;
  /** Use it outside transactions. */
  readonly signals: Signals;
}

/** One transaction under tenant isolation. Audit rows and jobs commit with it, or not at all. */
export interface Context<A extends Actor | null = Actor | null> extends Environment, Origin<A> {
  readonly db: Db;
  /** When the transaction began. */
  readonly now: string;
  /** For an action that nobody waits to hear of. One of the `LoggedEvents` does not compile here. */
  audit<Action extends string>(
    action: Action extends EventName ? never : Action,
    ...entries: AuditEntry[]
  ): Promise<void>;
  /** Writes an event to the audit trail, and tells the jobs and feeds that wait for it. */
  publish<N extends EventName>(name: N, publication: Publication<N>): Promise<void>;
  enqueue<D extends JobData>(job: Job<D>, data: D, options?: EnqueueOptions): Promise<void>;
  emit<N extends keyof Events>(event: N, data: Events[N]): Promise<void>;
  /** Runs an endpoint of the API as the actor, in this transaction. */
  call<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Response<E>>;
  /** Runs work that is undone if it throws, while the transaction goes on. */
  step<T>(work: () => Promise<T>): Promise<T>;
  /** For a signal, which may be lost. */
  afterCommit(work: () => Promise<unknown>): void;
  /** Runs work in the same transaction with the firm's scope. Await it before anything else. */
  unconfined<T, C extends Context>(this: C, work: (ctx: C) => Promise<T>): Promise<T>;
}

export type UserContext = Context<Actor>;

/**
 * A caller outside any transaction, for work that renders, hashes or calls out between short ones.
 * Never open one inside another: the embedded database has a single connection.
 */
export interface Caller<A extends Actor | null = Actor | null> extends Environment, Origin<A> {
  readonly transaction: <T>(work: (ctx: Context<A>) => Promise<T>) => Promise<T>;
  /**
   * For work that only reads, or whose write is a single statement. It holds no transaction: each
   * wait is one round trip that commits by itself, which saves two.
   */
  readonly reading: <T>(work: (ctx: Context<A>) => Promise<T>) => Promise<T>;
  /** Runs an endpoint of the API as the actor, in transactions of its own. */
  call<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Response<E>>;
  /** A transaction with the firm's scope. */
  unconfined<T>(work: (ctx: Context<A>) => Promise<T>): Promise<T>;
  /**
   * For a job, or a call without a user: shares the work with those that wait for it under the same
   * key, from the same address. An item without a key goes alone.
   */
  inGroup<Item, Result>(
    this: Caller<null>,
    work: GroupWork<Caller<null>, Item, Result>,
    key: number | undefined,
    item: Item,
  ): Promise<Result>;
}
