import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Endpoint } from '../../../contract/platform/endpoint.ts';
import type { CallerFactory } from '../callers.ts';
import type { Caller, Context, Origin } from '../context.ts';
import type { AccessCheck } from './access-check.ts';
import { compiled } from '../compiled.ts';
import { type EncodedFile, encodeFile, sendBytes } from './download.ts';
import { type Attempt, attemptOf, onceInSteps, onceInTransaction } from './idempotency.ts';
import { preconditionOf, tagOf } from './precondition.ts';
import { inputReader } from './read-input.ts';
import type { Download, Route } from './route.ts';

/** Every answer passes through its schema, so a field that is not declared never leaves. */
export function shapeAnswer({ download, response }: Endpoint, result: unknown): unknown {
  return download ? encodeFile(result as Download) : response && compiled(response).parse(result);
}

interface Conditions {
  readonly attempt?: Attempt;
  readonly first?: (ctx: Context) => Promise<void>;
}

function answer(
  route: Route,
  caller: Caller,
  input: object,
  { attempt, first }: Conditions,
): Promise<unknown> {
  if ('inSteps' in route) {
    const work = async (): Promise<unknown> => {
      if (first) await caller.transaction(first);
      return shapeAnswer(route.endpoint, await route.inSteps(caller, input));
    };
    return attempt ? onceInSteps(caller, attempt, work) : work();
  }
  return caller.transaction((ctx) => {
    const work = async (): Promise<unknown> => {
      if (first) await first(ctx);
      return shapeAnswer(route.endpoint, await route.inTransaction(ctx, input));
    };
    return attempt ? onceInTransaction(ctx, attempt, work) : work();
  });
}

export function registerRoutes(
  http: FastifyInstance,
  routes: readonly Route[],
  checkAccess: AccessCheck,
  callerFor: CallerFactory,
): void {
  http.decorateRequest('origin', null);
  const admit = (endpoint: Endpoint) => async (request: FastifyRequest, reply: FastifyReply) =>
    request.setDecorator('origin', await checkAccess(request, reply, endpoint));

  for (const route of routes) {
    const { endpoint } = route;
    const readInput = inputReader(endpoint);
    const precondition = preconditionOf(endpoint, routes);
    const isTagged = routes.some((other) => other.endpoint.replaces === endpoint);
    http.route({
      method: endpoint.method,
      url: endpoint.path.replaceAll(/\{(\w+)\}/g, ':$1'),
      exposeHeadRoute: false,
      bodyLimit: endpoint.maxBodyBytes,
      config: { hasForeignBody: endpoint.hasForeignBody },
      onRequest: admit(endpoint),
      async handler(request, reply) {
        const caller = callerFor(request.getDecorator<Origin>('origin'));
        const input = await readInput(request);
        const key = endpoint.method === 'POST' ? request.headers['idempotency-key'] : undefined;
        const attempt = key === undefined ? key : attemptOf(caller, key, endpoint.path, input);
        const bytes = request.getDecorator<Buffer | null>('bytes') ?? Buffer.alloc(0);
        const exchange = { request: request.raw, response: reply.raw, bytes };
        const first: Conditions['first'] =
          precondition && ((ctx) => precondition(ctx, input, request.headers['if-match']));
        const result = await answer(route, caller, Object.assign({ exchange }, input), {
          attempt,
          first,
        });

        reply.header('cache-control', 'no-store');
        if (result === undefined) return reply.status(204).send();
        if (endpoint.download && request.headers.accept?.includes('application/octet-stream')) {
          return sendBytes(reply, result as EncodedFile);
        }
        const json = JSON.stringify(result);
        if (isTagged) reply.header('etag', `"${tagOf(json)}"`);
        return reply.type('application/json').send(json);
      },
    });
  }
}
