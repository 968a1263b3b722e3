import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { builtPath } from '../paths.ts';
import { notFound } from '../problems.ts';

/** The build writes this wherever a page needs the response's nonce. */
const NONCE_PLACEHOLDER = '__CSP_NONCE__';

const NOT_A_PAGE = /^\/([a-z]+-api|assets|oidc|health)(\/|$)/;

const policy = (nonce: string, cardOrigin?: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    ...(cardOrigin ? [`frame-src ${cardOrigin}`] : []),
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

async function sendPage(
  reply: FastifyReply,
  file: string,
  cardOrigin?: string,
): Promise<FastifyReply> {
  const nonce = randomBytes(16).toString('base64');
  const html = await readFile(builtPath('web', file), 'utf8');
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', policy(nonce, cardOrigin))
    .send(html.replaceAll(NONCE_PLACEHOLDER, nonce));
}

/** Serves the built portal. Its router decides whether an address is a page. */
export async function servePages(http: FastifyInstance, cardOrigin?: string): Promise<void> {
  await http.register(fastifyStatic, {
    root: builtPath('web', 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  http.get('/api-docs', (_, reply) => sendPage(reply, 'api-docs.html'));
  for (const path of ['/apply', '/apply/'])
    http.get(path, (_, reply) => sendPage(reply, 'apply.html'));
  http.setNotFoundHandler((request, reply) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || NOT_A_PAGE.test(request.url)) throw notFound('Address');
    return sendPage(reply, 'index.html', cardOrigin);
  });
}
