import type * as z from 'zod';
import type { NoticeIds } from '../../../contract/integrations/connections/connections.ts';
import { ConnectorKind, type SettingsOf } from '../../../contract/integrations/connectors.ts';
import type { UserContext } from '../../platform/context.ts';
import type { EventName, LoggedEvent } from '../../platform/event-log.ts';
import type { Dialect, ForeignCall, ForeignRoute } from '../../platform/http/foreign-api.ts';
import type { Route } from '../../platform/http/route.ts';
import type { Worker } from '../../platform/jobs/job.ts';
import type { Post } from '../../adapters/outgoing-http/sender.ts';
import { callersConnection } from './queries.ts';

/** A connection as its connector sees it. */
export interface OpenConnection<K extends ConnectorKind = ConnectorKind> {
  readonly id: number;
  readonly customerId: number;
  readonly kind: K;
  readonly name: string;
  readonly settings: SettingsOf<K>;
  /** The key that the portal issued, for systems that sign or call back with it. */
  readonly key: string;
  readonly holdsAuthorizations: boolean;
}

/** What to tell the other system. It is stored in the clear and shown, so it holds no personal data. */
export interface Notice {
  readonly type: string;
  /** Whatever ids the connector needs to make the request. */
  readonly ids?: NoticeIds;
}

export interface DueNotice extends Required<Notice> {
  readonly profileId: number | null;
  /** The same on every attempt. */
  readonly messageId: string;
  readonly createdAt: string;
}

/** Both functions run as the service account, and so can tell no more than it may read. */
export interface Outbound<K extends ConnectorKind> {
  readonly events: readonly EventName[];
  /** Called once for each of those events on a profile that the connection follows, in their order. */
  noticesOf(ctx: UserContext, connection: OpenConnection<K>, event: LoggedEvent): Promise<Notice[]>;
  /** Called at each attempt, so that it tells how things stand now. Null or a refusal skips it. */
  requestOf(
    ctx: UserContext,
    connection: OpenConnection<K>,
    notice: DueNotice,
  ): Promise<Post | null>;
  /** For a system that reports a failure in the body of a 200. */
  readonly isAccepted?: (body: string) => boolean;
}

/** The server's part of one kind of connection. */
export interface Connector<K extends ConnectorKind = ConnectorKind> {
  /** Only a key with the prefix of API keys opens the portal's own API. */
  readonly keyPrefix?: string;
  /** Refuses what the settings' schema cannot judge, such as a package that is not on offer. */
  checkSettings?(ctx: UserContext, customerId: number, settings: SettingsOf<K>): Promise<void>;
  readonly inbound?: Dialect & { readonly routes: readonly ForeignRoute[] };
  readonly outbound?: Outbound<K>;
  /** Endpoints of the portal's own API, for this kind's own screens. */
  readonly routes?: readonly Route[];
  readonly workers?: readonly Worker[];
}

export type Connectors = { readonly [K in ConnectorKind]: Connector<K> };

type Checked<Call, Part extends string> =
  Call extends Record<Part, infer S extends z.ZodType> ? Record<Part, z.output<S>> : unknown;

type ParamsIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamsIn<Rest>
  : never;

type Input<K extends ConnectorKind, Call extends ForeignCall> = Checked<Call, 'query'> &
  Checked<Call, 'body'> & {
    params: Record<ParamsIn<Call['path']>, string>;
    connection: OpenConnection<K>;
  };

/** Answers another system's call in one transaction, as the connection's service account. */
export function serve<K extends ConnectorKind, const Call extends ForeignCall>(
  kind: K,
  call: Call,
  handler: (ctx: UserContext, input: Input<K, Call>) => Promise<unknown>,
): ForeignRoute {
  return {
    ...call,
    inTransaction: async (ctx, input) =>
      handler(ctx, { ...input, connection: await callersConnection(ctx, kind) } as Input<K, Call>),
  };
}
