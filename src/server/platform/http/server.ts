import { randomUUID } from 'node:crypto';
import multipart from '@fastify/multipart';
import Fastify, {
  errorCodes,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  LogController,
} from 'fastify';
import helmet from 'helmet';
import type { Log } from '../log.ts';
import { Refusal } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { servePages } from './pages.ts';
import { BODY_LIMIT_BYTES, sendProblem } from './send-problem.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    hasForeignBody?: boolean;
  }
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** The parser's own message would quote the body, so the refusal has fixed wording. */
export function parseJson(body: Buffer): unknown {
  if (body.length === 0) return undefined;
  try {
    return JSON.parse(UTF8.decode(body));
  } catch {
    const message = 'The body is not valid JSON in UTF-8';
    throw new Refusal(422, 'InvalidJson', message, { body: [message] });
  }
}

/** Fastify with headers, parsing, logging, errors and pages set up, and no API routes yet. */
export async function createHttpServer(
  settings: Settings,
  log: Log,
  cardOrigin?: string,
): Promise<FastifyInstance> {
  const http = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: BODY_LIMIT_BYTES,
    trustProxy: settings.TRUSTED_PROXIES.length > 0 && settings.TRUSTED_PROXIES,
    frameworkErrors: sendProblem,
    routerOptions: { maxParamLength: 400 },
  });
  const secure = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    frameguard: { action: 'deny' },
    hsts: settings.PUBLIC_URL?.startsWith('https:') === true && { includeSubDomains: false },
  });

  http.decorateRequest('bytes', null);
  http.removeAllContentTypeParsers();
  for (const type of ['application/json', 'text/plain']) {
    http.addContentTypeParser(
      type,
      { parseAs: 'buffer' },
      async (request: FastifyRequest, body: Buffer) => {
        request.setDecorator('bytes', body);
        if (request.routeOptions.config.hasForeignBody) return undefined;
        if (type === 'text/plain') throw new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE(type);
        return parseJson(body);
      },
    );
  }
  await http.register(multipart);
  http.setErrorHandler(sendProblem);

  http.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    secure(request.raw, reply.raw, () => done());
  });
  // The route's pattern, never the address: a query string can hold a name or an SSN.
  http.addHook('onResponse', async ({ log: requestLog, method, routeOptions }, reply) => {
    const ms = Math.round(reply.elapsedTime);
    requestLog.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'answered');
  });
  await servePages(http, cardOrigin);
  return http;
}
