import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { isPublicAddress } from './public-address.ts';
import type { Post, PostAnswer, HttpSender } from './sender.ts';

const TIMEOUT_MS = 15_000;
const MAX_ANSWER_BYTES = 64 * 1024;

/** Connects only to the addresses that were checked, so a name cannot change its meaning meanwhile. */
async function send(url: URL, addresses: LookupAddress[], post: Post): Promise<PostAnswer> {
  const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
    method: post.method ?? 'POST',
    headers: { ...post.headers, ...(post.body && { 'content-type': 'application/json' }) },
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    lookup: (_host, { all }, answer) =>
      all
        ? answer(null, addresses)
        : answer(null, addresses[0]?.address ?? '', addresses[0]?.family),
  }).end(post.body);
  let wasSent = false;
  const connected = url.protocol === 'https:' ? 'secureConnect' : 'connect';
  request.once('socket', (socket) => socket.once(connected, () => (wasSent = true)));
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
    return { status: 'Unreachable', wasSent };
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
