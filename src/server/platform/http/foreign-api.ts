import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Access } from '../../../contract/platform/endpoint.ts';
import type { CallerFactory } from '../callers.ts';
import type { Actor, Caller, Context, Origin } from '../context.ts';
import { Refusal } from '../problems.ts';
import type { AccessCheck } from './access-check.ts';
import { type Attempt, attemptOf, onceInSteps, onceInTransaction } from './idempotency.ts';
import { type CheckedInput, checkedParts } from './read-input.ts';
import { prepareRefusal } from './send-problem.ts';

/** One call of another system's API, as that system spells it. */
export interface ForeignCall {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below the API's prefix, with `{name}` for each parameter. A last `*` stands for any rest. */
  readonly path: string;
  readonly access: Exclude<Access, 'public'>;
  /** Its values arrive as text. */
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  /** The status of a success: 200 by default, and 204 where the handler gives nothing. */
  readonly status?: number;
}

export type ForeignRoute = ForeignCall &
  (
    | { readonly inTransaction: (ctx: Context<Actor>, input: object) => Promise<unknown> }
    | { readonly inSteps: (caller: Caller<Actor>, input: object) => Promise<unknown> }
  );

/** How another system's callers expect to be spoken to. */
export interface Dialect {
  /** The connection's key, wherever this system's callers put it. */
  readonly keyOf: (headers: IncomingHttpHeaders) => string | undefined;
  /** The WWW-Authenticate header of a 401. */
  readonly challenge: string;
  /** By media type. The first also reads a body that comes without one. */
  readonly bodyFormats: Readonly<Record<string, (bytes: Buffer) => unknown>>;
  /** By default each key has its last value. */
  readonly readQuery?: (text: string) => unknown;
  /** Of the answers. It is application/json by default. */
  readonly mediaType?: string;
  /** Of what a 201 made. With it, the Location header names that id below the call's path. */
  readonly idOf?: (created: unknown) => string;
  readonly errorOf: (refusal: Refusal) => { readonly status: number; readonly body: object };
  /** This system's own headers for the rate limit. */
  readonly quotaHeaders?: (
    limit: number,
    left: number,
    resetsAt: string,
  ) => Record<string, string | number>;
}

/** Another system's API, served to the service accounts of one kind of connection. */
export interface ForeignApi extends Dialect {
  readonly serviceKind: string;
  readonly prefix: string;
  readonly routes: readonly ForeignRoute[];
}

function bodyOf({ bodyFormats }: Dialect, { headers, body }: FastifyRequest): unknown {
  if (!Buffer.isBuffer(body) || body.length === 0) return undefined;
  const given = headers['content-type']?.split(';')[0]?.trim().toLowerCase();
  const [, read] = Object.entries(bodyFormats).find(([type]) => !given || type === given) ?? [];
  if (read) return read(body);
  const types = Object.keys(bodyFormats).join(' or ');
  throw new Refusal(415, 'UnsupportedMediaType', `Send the body as ${types}`);
}

const flatQuery = (text: string): unknown => Object.fromEntries(new URLSearchParams(text));

const ANY_PARAMS = z.record(z.string(), z.string());

function inputOf(api: Dialect, route: ForeignRoute, request: FastifyRequest): CheckedInput {
  const [, ...query] = request.url.split('?');
  return checkedParts(
    { params: ANY_PARAMS, query: route.query, body: route.body },
    {
      params: { ...(request.params as object) },
      query: route.query && (api.readQuery ?? flatQuery)(query.join('?')),
      body: route.body && bodyOf(api, request),
    },
  );
}

function run(
  route: ForeignRoute,
  caller: Caller<Actor>,
  input: object,
  attempt?: Attempt,
): Promise<unknown> {
  if ('inSteps' in route) {
    const work = (): Promise<unknown> => route.inSteps(caller, input);
    return attempt ? onceInSteps(caller, attempt, work) : work();
  }
  return caller.transaction((ctx) => {
    const work = (): Promise<unknown> => route.inTransaction(ctx, input);
    return attempt ? onceInTransaction(ctx, attempt, work) : work();
  });
}

function send(api: Dialect, reply: FastifyReply, status: number, body: unknown): FastifyReply {
  const quota = (name: string): number => Number(reply.getHeader(`ratelimit-${name}`));
  if (api.quotaHeaders && reply.hasHeader('ratelimit-limit')) {
    const resetsAt = new Date(Date.now() + quota('reset') * 1000).toISOString();
    reply.headers(api.quotaHeaders(quota('limit'), quota('remaining'), resetsAt));
  }
  reply.status(status).header('cache-control', 'no-store');
  if (body === undefined) return reply.send();
  return reply.type(api.mediaType ?? 'application/json').send(JSON.stringify(body));
}

const ANYTHING_ELSE = {
  path: '/*',
  access: 'signedIn',
  inSteps: () =>
    Promise.reject(new Refusal(404, 'NotSupported', 'This portal does not have this call')),
} as const;

/** Serves the API behind the same access check, rate limit and idempotency as the portal's own. */
export async function mountForeignApi(
  http: FastifyInstance,
  api: ForeignApi,
  checkAccess: AccessCheck,
  callerFor: CallerFactory,
): Promise<void> {
  const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
  const routes: ForeignRoute[] = [
    ...api.routes,
    ...methods.map((method) => ({ method, ...ANYTHING_ELSE })),
  ];
  await http.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      '*',
      { parseAs: 'buffer' },
      async (_: unknown, bytes: Buffer) => bytes,
    );
    scope.setErrorHandler((error, _request, reply) => {
      const { status, body } = api.errorOf(prepareRefusal(error, reply, api.challenge));
      return send(api, reply, status, body);
    });
    for (const route of routes) {
      scope.route({
        method: route.method,
        url: api.prefix + route.path.replaceAll(/\{(\w+)\}/g, ':$1'),
        exposeHeadRoute: false,
        async onRequest(request, reply) {
          const foreign = { serviceKind: api.serviceKind, key: api.keyOf(request.headers) };
          request.setDecorator(
            'origin',
            await checkAccess(request, reply, { access: route.access, foreign }),
          );
        },
        async handler(request, reply) {
          const caller = callerFor(request.getDecorator<Origin<Actor>>('origin'));
          const input = inputOf(api, route, request);
          const key = route.method === 'POST' ? request.headers['idempotency-key'] : undefined;
          const attempt = key === undefined ? key : attemptOf(caller, key, route.path, input);
          const result = await run(route, caller, input, attempt);
          if (route.status === 201 && api.idOf)
            reply.header(
              'location',
              `${caller.publicUrl}${api.prefix}${route.path}/${api.idOf(result)}`,
            );
          return send(api, reply, route.status ?? (result === undefined ? 204 : 200), result);
        },
      });
    }
  });
}
