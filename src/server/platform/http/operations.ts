import {
  type Endpoint,
  isPermitted,
  type Request,
  type Response,
} from '../../../contract/platform/endpoint.ts';
import type { Caller, Context } from '../context.ts';
import { alone } from '../groups.ts';
import { forbidden } from '../problems.ts';
import { refuseImpersonation } from './access-check.ts';
import { type CheckedInput, checkedParts } from './read-input.ts';
import { shapeAnswer } from './register-routes.ts';
import type { Route } from './route.ts';

export type Operate = <E extends Endpoint>(
  given: Caller | Context,
  endpoint: E,
  request: Request<E>,
) => Promise<Response<E>>;

/**
 * Runs endpoints from within the server, with the permission check, validation and answer that
 * they have over HTTP. A connector therefore has no way around a rule.
 */
export function createOperations(routes: readonly Route[]): Operate {
  const byEndpoint = new Map(routes.map((route) => [route.endpoint, route]));
  return async <E extends Endpoint>(given: Caller | Context, endpoint: E, request: Request<E>) => {
    const route = byEndpoint.get(endpoint);
    if (!route || endpoint.access === 'public' || endpoint.upload)
      throw new Error(`${endpoint.path} cannot be called from within the server`);
    if (!given.actor || !isPermitted(endpoint.access, given.actor)) throw forbidden();
    if (endpoint.refusedUnderImpersonation) refuseImpersonation(given.actor);
    const input = checkedParts(endpoint, request as CheckedInput);
    const isOpen = 'db' in given;
    const result =
      'inSteps' in route
        ? await route.inSteps(isOpen ? callerWithin(given) : given, input)
        : await (isOpen
            ? route.inTransaction(given, input)
            : given.transaction((ctx) => route.inTransaction(ctx, input)));
    return shapeAnswer(endpoint, result) as Response<E>;
  };
}

/** A caller whose transactions are savepoints in the one that is open, so that all commit together. */
function callerWithin(ctx: Context): Caller {
  const transaction = <T>(work: (ctx: Context) => Promise<T>): Promise<T> =>
    ctx.step(() => work(ctx));
  return {
    ...ctx,
    transaction,
    reading: (work) => work(ctx),
    unconfined: (work) => transaction((step) => step.unconfined(work)),
    inGroup(work, _, item) {
      return alone(work, this, item);
    },
  };
}
