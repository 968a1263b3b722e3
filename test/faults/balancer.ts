import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, addressOf, type Endpoint } from '../../src/contract/platform/endpoint.ts';

const MAX_ATTEMPTS = 60;

/** A crash seldom falls between a commit and its answer, so some answers are thrown away as well. */
const LOSES_ONE_IN = 15;

type Parts = Address & { body?: object; form?: FormData; headers?: object };

/** Spreads calls over the servers, and repeats one that got no answer or a 503, as a careful client does. */
export function createBalancer(urls: () => string[]) {
  const statuses: Record<string, number> = {};
  let [turn, writes] = [0, 0];

  async function attempt(method: string, path: string, { body, form, ...parts }: Parts) {
    const url = urls()[(turn += 1) % urls().length];
    const headers = { ...(body && { 'content-type': 'application/json' }), ...parts.headers };
    const request = { method, headers, body: form ?? JSON.stringify(body) };
    try {
      const response = await fetch(url + path, { ...request, signal: AbortSignal.timeout(60_000) });
      const text = await response.text();
      const isLost = response.ok && method !== 'GET' && (writes += 1) % LOSES_ONE_IN === 0;
      return { status: isLost ? 'thrown away' : response.status, text };
    } catch {
      return { status: 'no answer', text: '' };
    }
  }

  /** Gives the first answer that is final, whatever its status. */
  async function send(method: string, path: string, parts: Parts = {}) {
    for (let count = 0; count < MAX_ATTEMPTS; count += 1) {
      const { status, text } = await attempt(method, path, parts);
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (typeof status === 'number' && status !== 503)
        return { status, body: text ? JSON.parse(text) : {}, isRepeat: count > 0 };
      await sleep(Math.min(100 * 2 ** count, 2000));
    }
    throw new Error(`${path} never answered`);
  }

  /** Gives the answer. A repeat may get 409 when the first attempt took effect unseen; that gives null. */
  async function call(token: string, endpoint: Endpoint, parts: Parts = {}) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...parts.headers };
    const { method, path } = endpoint;
    const { status, body, isRepeat } = await send(method, addressOf(endpoint, parts), {
      ...parts,
      headers,
    });
    if (status < 300) return body;
    if (status === 409 && isRepeat) return null;
    throw new Error(`${method} ${path} answered ${status} ${JSON.stringify(body)}`);
  }

  return { send, call, statuses };
}

export type Balancer = ReturnType<typeof createBalancer>;
