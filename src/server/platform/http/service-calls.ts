import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Problem } from '../../../contract/platform/errors.ts';

/** One call by a service account, with nothing that its caller wrote but the names of fields. */
export interface ServiceCall {
  readonly accountId: number;
  readonly method: string;
  readonly route: string;
  readonly status: number;
  readonly code: string | null;
  readonly fields: string[];
  readonly milliseconds: number;
}

const accounts = new WeakMap<FastifyRequest, number>();
const refusals = new WeakMap<FastifyRequest, Problem>();

export const noteServiceCall = (request: FastifyRequest, accountId: number): void =>
  void accounts.set(request, accountId);

export const noteRefusal = (request: FastifyRequest, refusal: Problem): void =>
  void refusals.set(request, refusal);

/** Reports each call before its answer leaves. Call it before any route is added. */
export function watchServiceCalls(
  http: FastifyInstance,
  record: (call: ServiceCall) => Promise<void>,
): void {
  http.addHook('onSend', (request, reply, _payload, done) => {
    const accountId = accounts.get(request);
    if (!accountId) return done();
    const refusal = refusals.get(request);
    const fields = Object.keys(refusal?.errors ?? {}).filter(
      (path) => /^[a-z_]+(\.([a-z_]+|\d{1,3}))*$/i.test(path) && path.length <= 60,
    );
    const call = {
      accountId,
      method: request.method,
      route: (request.routeOptions.url ?? '').replaceAll(/:(\w+)/g, '{$1}'),
      status: reply.statusCode,
      code: refusal?.code ?? null,
      fields: fields.slice(0, 10),
      milliseconds: Math.round(reply.elapsedTime),
    };
    void record(call)
      .catch((err: unknown) => request.log.warn({ err }, "could not log a connection's call"))
      .finally(done);
  });
}
