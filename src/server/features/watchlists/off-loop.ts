import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { ListId } from '../../../contract/watchlists.ts';
import type { Caller } from '../../platform/context.ts';
import { tooMany } from '../../platform/problems.ts';
import { startThread } from '../../platform/threads.ts';
import type { Reading, ReadingTask, ScreeningTask } from './list-thread.ts';
import type { Findings } from './matching/findings.ts';
import type { Subject } from './matching/screener.ts';
import type { ListEdition } from './queries.ts';

// One thread reads and screens, a task at a time. It starts when needed and ends when idle, so a
// process holds an index only while it is screening. Call these outside any transaction.

const IDLE_MS = 120_000;
const TIME_LIMIT_MS = 120_000;
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };
const MAX_READINGS = 3;
const LARGE_BYTES = 500_000;

let thread: Worker | undefined;
/** The hash of the edition that the thread has indexed, for each list. */
const indexed = new Map<ListId, string>();
let idleTimer: NodeJS.Timeout | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();
let readings = 0;

async function stopThread(): Promise<void> {
  const stopping = thread;
  thread = undefined;
  indexed.clear();
  // A thread that is already failing may yet report it, with no one left to listen.
  await stopping?.on('error', () => {}).terminate();
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastInLine.then(() => {
    clearTimeout(idleTimer);
    return work();
  });
  lastInLine = turn
    .catch(stopThread)
    .finally(() => (idleTimer = setTimeout(() => void stopThread(), IDLE_MS).unref()));
  return turn;
}

async function ask<T>(task: ReadingTask | ScreeningTask): Promise<T> {
  const current = (thread ??= startThread('list-thread', import.meta.url, {
    resourceLimits: RESOURCE_LIMITS,
  }));
  current.ref();
  current.postMessage(task);
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const [answer] = (await once(current, 'message', { signal })) as [T];
  current.unref();
  return answer;
}

export async function readOffLoop(task: ReadingTask): Promise<Reading> {
  if (readings >= MAX_READINGS) throw tooMany(10);
  readings += 1;
  const isLarge = task.files.some(({ bytes }) => bytes.length > LARGE_BYTES);
  try {
    return await inTurn(async () => {
      // Reading a real list takes as much memory as its index, and should not add to that.
      if (isLarge) await stopThread();
      const reading = await ask<Reading>(task);
      if (isLarge) await stopThread();
      return reading;
    });
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : null;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') return { refusal: 'The file is too large to read.' };
    throw error;
  } finally {
    readings -= 1;
  }
}

/** Each subject's findings, or null if the edition has been replaced meanwhile. */
export function screenOffLoop(
  caller: Caller,
  { id, list, hash }: ListEdition,
  subjects: readonly Subject[],
): Promise<Findings[] | null> {
  return inTurn(async () => {
    if (indexed.get(list) === hash) return ask<Findings[]>({ list, subjects });
    const stored = await caller.transaction(({ db }) =>
      db.selectFrom('watchlists').select('content').where('editionId', '=', id).executeTakeFirst(),
    );
    if (!stored?.content) return null;
    const findings = await ask<Findings[]>({ list, subjects, content: stored.content });
    indexed.set(list, hash);
    return findings;
  });
}
