import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { invalidField, tooMany } from '../../platform/problems.ts';
import { startThread } from '../../platform/threads.ts';
import type { Table } from './find-table.ts';
import type { Layout } from './layout.ts';
import type { Reading, ReadingTask } from './reader-thread.ts';

const MAX_WAITING = 20;
const TIME_LIMIT_MS = 8000;
const MEMORY_LIMIT_MB = 256;
const IDLE_MS = 60_000;

const PAST_A_LIMIT = ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'];
const TOO_COMPLEX =
  'The workbook is too large or complex to read. Copy its rows into a new workbook';

let thread: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();
let waiting = 0;

function stopThread(): void {
  // A thread that is already failing may yet report it, with no one left to listen.
  void thread?.on('error', () => {}).terminate();
  thread = undefined;
}

/** The time that a thread takes to load is not held against the file. */
async function readyThread(): Promise<Worker> {
  if (thread) return thread;
  const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
  const started = startThread('reader-thread', import.meta.url, { resourceLimits });
  await once(started, 'message');
  thread = started;
  return started;
}

async function readInThread(task: ReadingTask): Promise<Reading> {
  clearTimeout(idleTimer);
  const current = await readyThread();
  current.ref();
  current.postMessage(task);
  try {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const [reading] = (await once(current, 'message', { signal })) as [Reading];
    current.unref();
    idleTimer = setTimeout(stopThread, IDLE_MS).unref();
    return reading;
  } catch (error) {
    stopThread();
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (PAST_A_LIMIT.includes(code)) return { refusal: TOO_COMPLEX };
    throw error;
  }
}

/** Reads off the event loop, one file at a time. Call it outside any transaction. */
export async function readUpload<Field extends string>(
  layout: Layout<Field>,
  bytes: Buffer,
): Promise<Table<Field>> {
  if (waiting >= MAX_WAITING) throw tooMany(5);
  waiting += 1;
  const turn = lastInLine.then(() => readInThread({ layout, bytes }));
  lastInLine = turn.catch(() => {}).finally(() => (waiting -= 1));
  const reading = await turn;
  if ('refusal' in reading) throw invalidField('file', reading.refusal);
  return reading.table as Table<Field>;
}
