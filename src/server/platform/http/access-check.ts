import type { IncomingHttpHeaders } from 'node:http';
import { crc32 } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  endImpersonation,
  reportActivity,
  signOut,
} from '../../../contract/accounts/auth/sign-in.ts';
import { type Endpoint, isPermitted } from '../../../contract/platform/endpoint.ts';
import { IMPERSONATING, IMPERSONATION_ENDED } from '../../../contract/platform/errors.ts';
import type { Actor, Origin } from '../context.ts';
import { EMPTY_SCOPE } from '../db/isolation.ts';
import type { Log } from '../log.ts';
import { conflict, forbidden, Refusal, tooMany, unauthorized } from '../problems.ts';
import type { RightOfWay } from '../right-of-way.ts';
import { scopeOf } from '../user-scope.ts';
import type { CallCounter } from './call-counter.ts';
import { noteServiceCall } from './service-calls.ts';

/**
 * Finds the active user behind a bearer token, or nobody. Refuses one outside their IP ranges. With
 * `serviceKind`, only the key of that kind of connection counts.
 */
export type Authenticate = (
  token: string,
  ip: string,
  serviceKind?: string,
) => Promise<Actor | undefined>;

interface Terms extends Pick<Endpoint, 'access' | 'refusedUnderImpersonation' | 'download'> {
  /** For another system's API, whose callers bring a connection's key in that system's way. */
  readonly foreign?: { readonly serviceKind: string; readonly key: string | undefined };
}

export type AccessCheck = (
  request: FastifyRequest,
  reply: FastifyReply,
  terms: Terms,
) => Promise<Origin>;

/** For a call of which only some uses are the user's alone. Otherwise mark the endpoint. */
export function refuseImpersonation({ impersonator }: Actor): void {
  if (!impersonator) return;
  throw new Refusal(403, IMPERSONATING, 'This cannot be done while acting as another user');
}

const ABOUT_THE_SIGN_IN = new Set<unknown>(
  [endImpersonation, reportActivity, signOut].map(({ path }) => path),
);

/** A change that was meant for the other user must not be made in the administrator's name. */
function refuseAfterImpersonation({ method, routeOptions }: FastifyRequest, actor: Actor): void {
  if (!actor.endedImpersonation || method === 'GET' || ABOUT_THE_SIGN_IN.has(routeOptions.url))
    return;
  throw conflict(
    `You are no longer acting as ${actor.endedImpersonation.name}, so nothing was changed`,
    IMPERSONATION_ENDED,
  );
}

export const bearerTokenOf = ({ authorization = '' }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(\S{1,2000})$/i.exec(authorization)?.[1];

/** The user name of HTTP Basic, where many APIs put their key. */
export function basicUserOf({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  const encoded = /^Basic +(\S{1,2000})$/i.exec(authorization)?.[1];
  return encoded && Buffer.from(encoded, 'base64').toString().split(':')[0];
}

/** Decides, before any body is read, who is calling and whether they may. */
export function createAccessCheck(
  authenticate: Authenticate,
  calls: CallCounter,
  limit: number,
  rightOfWay: RightOfWay,
): AccessCheck {
  async function count(reply: FastifyReply, actor: Actor | undefined): Promise<void> {
    const subject = actor ? `user ${actor.id}` : `address ${reply.request.ip}`;
    const { consumedPoints: used, msBeforeNext } = await calls.count(subject);
    const secondsLeft = Math.ceil(msBeforeNext / 1000);
    reply.header('ratelimit-limit', limit);
    reply.header('ratelimit-remaining', Math.max(0, limit - used));
    reply.header('ratelimit-reset', secondsLeft);
    // Of a flood, the connection's log keeps only the first refusal.
    if (actor?.serviceKind && used <= limit + 1) noteServiceCall(reply.request, actor.id);
    if (used > limit) throw tooMany(secondsLeft);
  }

  function goAhead(reply: FastifyReply, token: string): boolean {
    const leave = rightOfWay.claim(() => crc32(token));
    if (leave) reply.raw.once('close', leave);
    return leave !== undefined;
  }

  return async (request, reply, { access, refusedUnderImpersonation, download, foreign }) => {
    const token = foreign ? foreign.key : bearerTokenOf(request.headers);
    const client = { ip: request.ip, host: request.hostname.toLowerCase() };
    const log = request.log as Log;
    const isAhead = request.method === 'GET' && !download && !!token && goAhead(reply, token);
    const actor =
      access !== 'public' && token
        ? await authenticate(token, request.ip, foreign?.serviceKind)
        : undefined;
    await count(reply, actor);

    if (foreign && !actor) throw unauthorized('The key is missing, unknown or paused');
    if (access === 'public') return { actor: null, scope: EMPTY_SCOPE, client, log, isAhead };
    if (!token) throw unauthorized('Send an access token or API key as "Authorization: Bearer"');
    if (!actor) throw unauthorized('The token is unknown, expired or revoked');
    refuseAfterImpersonation(request, actor);
    if (actor.serviceKind && request.routeOptions.url?.startsWith('/user-api/'))
      throw forbidden('A service account has no sign-in, password or keys of its own to manage');
    if (!isPermitted(access, actor)) throw forbidden();
    if (refusedUnderImpersonation) refuseImpersonation(actor);
    // A researcher's own role reaches no password or factor, so these calls run as signing in does.
    const isAboutAccount = access === 'ownAccount' && actor.role === 'OutsideResearcher';
    return { actor, scope: isAboutAccount ? EMPTY_SCOPE : scopeOf(actor), client, log, isAhead };
  };
}
