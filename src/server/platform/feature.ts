import type { OutgoingMessage } from '../../contract/platform/endpoint.ts';
import type { Caller, Context } from './context.ts';
import type { Feed } from './event-log.ts';
import type { ForeignApi } from './http/foreign-api.ts';
import type { Route } from './http/route.ts';
import type { Worker } from './jobs/job.ts';

/** All that app.ts needs to know of a feature. */
export interface Feature {
  readonly routes?: readonly Route[];
  readonly workers?: readonly Worker[];
  readonly feed?: Feed;
  readonly foreignApis?: readonly ForeignApi[];
  /** What it posts to other systems, for the OpenAPI document. */
  readonly messages?: readonly OutgoingMessage[];
  /** Writes the rows that a new installation starts with. Runs once, at its first start. */
  readonly install?: (ctx: Context) => Promise<void>;
  /** Finishes a migration of sealed data, which SQL cannot open. Runs at each start, before any call. */
  readonly upgrade?: (caller: Caller<null>) => Promise<void>;
}
