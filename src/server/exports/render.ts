import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Download } from '../platform/http/route.ts';
import { tooMany } from '../platform/problems.ts';
import { startThread } from '../platform/threads.ts';
import type { Document } from './document.ts';
import type { Rendered } from './render-thread.ts';

const MAX_WAITING = 50;
const TIME_LIMIT_MS = 60_000;

let thread: Worker | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();
let waiting = 0;

async function renderInThread(document: Document): Promise<Buffer> {
  const current = (thread ??= startThread('render-thread', import.meta.url));
  current.ref();
  current.postMessage(document);
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const [rendered] = (await once(current, 'message', { signal }).catch(async (error: unknown) => {
    thread = undefined;
    await current.terminate();
    throw error;
  })) as [Rendered];
  current.unref();
  if ('failure' in rendered) throw new Error(`Rendering failed: ${rendered.failure}`);
  return Buffer.from(rendered.bytes);
}

/** Renders off the event loop, one document at a time. Call it outside any transaction. */
export async function renderPdf(document: Document, name: string): Promise<Download> {
  if (waiting >= MAX_WAITING) throw tooMany(5);
  waiting += 1;
  const rendering = lastInLine.then(() => renderInThread(document));
  lastInLine = rendering.catch(() => {}).finally(() => (waiting -= 1));
  return { fileName: `${name}.pdf`, contentType: 'application/pdf', bytes: await rendering };
}
