import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { Agent as PlainAgent, type IncomingMessage, request as plainRequest } from 'node:http';
import { Agent as SecureAgent, request as secureRequest } from 'node:https';
import { isPublicAddress } from './public-address.ts';
import type { Post, PostAnswer, HttpSender } from './sender.ts';

const TIMEOUT_MS = 15_000;
const MAX_ANSWER_BYTES = 64 * 1024;

/** Shorter than most servers keep an idle connection. */
const KEPT_OPEN = { keepAlive: true, timeout: 2000 };
const PLAIN = { start: plainRequest, agent: new PlainAgent(KEPT_OPEN), connected: 'connect' };
const SECURE = {
  start: secureRequest,
  agent: new SecureAgent(KEPT_OPEN),
  connected: 'secureConnect',
};

/** Connects only to the addresses that were checked, so a name cannot change its meaning meanwhile. */
async function send(url: URL, addresses: LookupAddress[], post: Post): Promise<PostAnswer> {
  const { start, agent, connected } = url.protocol === 'https:' ? SECURE : PLAIN;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const request = start(url, {
    method: post.method ?? 'POST',
    headers: { ...post.headers, ...(post.body && { 'content-type': 'application/json' }) },
    agent: post.isRepeatable ? agent : false,
    signal,
    lookup: (_host, { all }, answer) =>
      all
        ? answer(null, addresses)
        : answer(null, addresses[0]?.address ?? '', addresses[0]?.family),
  }).end(post.body);
  let wasSent = false;
  request.once('socket', (socket) => {
    if (request.reusedSocket) wasSent = true;
    else socket.once(connected, () => (wasSent = true));
  });
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    // From here on a failure ends the response, which the loop below reports.
    request.on('error', () => undefined);
    let body = '';
    for await (const text of response.setEncoding('utf8')) {
      body += String(text);
      if (body.length > (post.maxBytes ?? MAX_ANSWER_BYTES)) break;
    }
    const { statusCode: status = 0, headers } = response;
    return { status, body, headers, retryAfter: headers['retry-after'] };
  } catch {
    if (!request.reusedSocket || signal.aborted) return { status: 'Unreachable', wasSent };
    // The far end may have closed the connection just then.
    const again = await send(url, addresses, { ...post, isRepeatable: false });
    return again.status === 'Unreachable' ? { status: 'Unreachable', wasSent } : again;
  }
}

/** The open internet is reached only by HTTPS; any other address only if the operator allows it. */
export const createHttpSender = (allowsPrivateTargets: boolean): HttpSender => ({
  async post(post): Promise<PostAnswer> {
    try {
      const url = new URL(post.url);
      const addresses = await lookup(url.hostname.replaceAll(/^\[|\]$/g, ''), { all: true });
      const isPublic = addresses.every(({ address }) => isPublicAddress(address));
      const isAllowed = isPublic ? url.protocol === 'https:' : allowsPrivateTargets;
      return isAllowed ? await send(url, addresses, post) : { status: 'Forbidden' };
    } catch {
      return { status: 'Unreachable' };
    }
  },
});
