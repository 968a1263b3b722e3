// Heavy work runs in a process of its own, off the event loop. A thread would not do: when one
// passes its heap limit in a large step, V8 ends the whole server.
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import { tooMany } from './problems.ts';

/** The task needed more memory or time than it may have, and its process has ended. */
export class PastLimit extends Error {}

interface Limits {
  readonly heapMb: number;
  /** The time for one task, from when its turn comes. */
  readonly timeMs: number;
  /** More tasks than this, running or waiting, are refused. */
  readonly tasks: number;
  /** How long the process outlives its last task. */
  readonly idleMs: number;
  /** It gives the cores to the server first. That is safe only where a task needs a small part of its time. */
  readonly givesWay?: boolean;
}

/** All that a task makes dies with it, and its collection must not take the server's core too. */
const SHORT_LIVED_HEAP = [
  '--max-semi-space-size=32',
  '--no-allocation-site-pretenuring',
  '--single-threaded-gc',
];

export interface WorkerProcess<Task, Answer> {
  /** Runs one task at a time. Call it outside any transaction. */
  run(task: Task): Promise<Answer>;
}

/**
 * `name` is a module beside the calling one, which exports `run`, and a `ready` that gives its process id. Its process starts when
 * it is needed, with none of the server's settings. From source, it loads TypeScript through tsx.
 */
export function workerProcess<Task, Answer>(
  name: string,
  callerUrl: string,
  { heapMb, timeMs, tasks, idleMs, givesWay }: Limits,
): WorkerProcess<Task, Answer> {
  const isSource = callerUrl.endsWith('.ts');
  const loader = isSource
    ? ['--import', pathToFileURL(createRequire(callerUrl).resolve('tsx')).href]
    : [];
  const inTurn = pLimit(1);
  const pool = new Tinypool({
    filename: new URL(`${name}.${isSource ? 'ts' : 'js'}`, callerUrl).href,
    name: 'run',
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [...loader, `--max-old-space-size=${heapMb}`, ...SHORT_LIVED_HEAP],
    env: {},
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMs,
  });
  // A process that ends while it is idle is replaced by the next task.
  pool.on('error', () => {});

  let loaded: Tinypool['threads'][number] | undefined;

  async function runAlone(task: Task): Promise<Answer> {
    // Loading the module does not count against the task's time.
    if (!loaded || pool.threads[0] !== loaded) {
      const pid = (await pool.run(null, { name: 'ready' })) as number;
      if (givesWay)
        setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
      [loaded] = pool.threads;
    }
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), timeMs);
    try {
      return (await pool.run(task, { signal: overdue.signal })) as Answer;
    } catch (error) {
      const hasEnded = overdue.signal.aborted || /exited unexpectedly/.test(String(error));
      throw hasEnded ? new PastLimit(`${name} ran out of time or memory`, { cause: error }) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    run: async (task) => {
      if (inTurn.activeCount + inTurn.pendingCount >= tasks) throw tooMany(5);
      return inTurn(runAlone, task);
    },
  };
}
