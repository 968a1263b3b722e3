import type { FastifyReply, FastifyRequest } from 'fastify';
import { StorageUnreachable } from '../../adapters/storage/storage.ts';
import { isConnectionError } from '../db/connection-errors.ts';
import { Refusal, tooLarge } from '../problems.ts';
import { noteRefusal } from './service-calls.ts';

export const BODY_LIMIT_BYTES = 1024 * 1024;

const tryAgain = (): Refusal =>
  new Refusal(409, 'Busy', 'Another change to the same record got there first. Try again');

/** The refusal for each error code of Fastify or PostgreSQL. */
const KNOWN_ERRORS: Partial<Record<string, (request: FastifyRequest) => Refusal>> = {
  FST_ERR_CTP_BODY_TOO_LARGE: ({ routeOptions }) =>
    tooLarge(
      `The request body is too large: the limit is ${routeOptions.bodyLimit / 1024 / 1024} MB`,
    ),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: () =>
    new Refusal(415, 'UnsupportedMediaType', 'Send the body with Content-Type: application/json'),
  FST_ERR_BAD_URL: () => new Refusal(400, 'BadAddress', 'The address is not correctly encoded'),
  FST_ERR_MAX_PARAM_LENGTH: () => new Refusal(414, 'BadAddress', 'The address is too long'),
  '40P01': tryAgain,
  '40001': tryAgain,
};

function refusalOf(error: unknown, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!(error instanceof Error)) return undefined;
  const known = 'code' in error ? KNOWN_ERRORS[String(error.code)] : undefined;
  if (known) return known(request);
  const status = 'statusCode' in error ? Number(error.statusCode) : 500;
  return status >= 400 && status < 500
    ? new Refusal(status, 'BadRequest', error.message)
    : undefined;
}

function faultOf(error: unknown): Refusal {
  if (!(error instanceof StorageUnreachable) && !isConnectionError(error)) {
    return new Refusal(500, 'ServerError', 'Something went wrong, please try again later');
  }
  const outage = new Refusal(
    503,
    'Unavailable',
    'The portal cannot reach its data. Try again soon',
  );
  outage.retryAfterSeconds = 5;
  return outage;
}

/** The refusal for whatever was thrown, with its headers set. Only a fault of ours is logged. */
export function prepareRefusal(error: unknown, reply: FastifyReply, challenge = 'Bearer'): Refusal {
  const { request } = reply;
  const known = refusalOf(error, request);
  if (!known) request.log.error({ err: error, route: request.routeOptions.url }, 'call failed');
  const refusal = known ?? faultOf(error);
  noteRefusal(request, refusal);
  if (refusal.retryAfterSeconds) reply.header('retry-after', refusal.retryAfterSeconds);
  if (refusal.status === 401) reply.header('www-authenticate', refusal.challenge ?? challenge);
  return refusal;
}

/** Turns whatever was thrown into an RFC 9457 answer. */
export function sendProblem(error: unknown, _request: FastifyRequest, reply: FastifyReply): void {
  const { title, status, code, errors } = prepareRefusal(error, reply);
  void reply
    .status(status)
    .type('application/problem+json')
    .header('cache-control', 'no-store')
    .send(JSON.stringify({ title, status, code, errors }));
}
