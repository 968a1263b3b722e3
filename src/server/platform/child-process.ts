// For work on files that could exhaust memory. A thread would not do: when one passes its heap
// limit in a large step, V8 ends the whole process.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from './startup-error.ts';

/** The task needed more memory or time than it may have, and its process has ended. */
export class PastLimit extends Error {}

export interface Child {
  readonly isRunning: boolean;
  /** One task at a time. */
  ask<Answer>(task: object, timeLimitMs: number): Promise<Answer>;
  stop(): void;
}

type Reply = { answer: unknown } | { failure: string };

/** A child keeps its parent alive only while it is waited for. */
async function nextReply(child: ChildProcess, timeLimitMs: number): Promise<unknown> {
  const settled = new AbortController();
  const { signal } = settled;
  const timer = setTimeout(() => child.kill('SIGKILL'), timeLimitMs);
  const ended = once(child, 'exit', { signal }).then(([code, cause]) => {
    if (cause === 'SIGABRT' || cause === 'SIGKILL' || code === 134) throw new PastLimit();
    throw new Error(`A child process ended with ${String(cause ?? code)}`);
  });
  try {
    const [reply] = (await Promise.race([once(child, 'message', { signal }), ended])) as [Reply];
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.answer;
  } finally {
    clearTimeout(timer);
    settled.abort();
  }
}

const START_LIMIT_MS = 120_000;

/**
 * Starts the module `name` that lies beside the calling module, with none of the server's settings,
 * and waits until it has loaded. From source, it loads TypeScript through tsx.
 */
export async function startChild(name: string, callerUrl: string, heapMb: number): Promise<Child> {
  const isSource = callerUrl.endsWith('.ts');
  const loader = isSource
    ? ['--import', pathToFileURL(createRequire(callerUrl).resolve('tsx')).href]
    : [];
  const child = fork(fileURLToPath(new URL(`${name}.${isSource ? 'ts' : 'js'}`, callerUrl)), {
    execArgv: [...loader, `--max-old-space-size=${heapMb}`, '--max-semi-space-size=8'],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A send can fail when nobody waits any more.
  child.on('error', () => {}).unref();
  await nextReply(child, START_LIMIT_MS);
  child.channel?.unref();
  return {
    get isRunning() {
      return child.connected;
    },
    ask<Answer>(task: object, timeLimitMs: number): Promise<Answer> {
      child.send(task, () => {});
      return nextReply(child, timeLimitMs) as Promise<Answer>;
    },
    stop: () => void child.kill('SIGKILL'),
  };
}

/** The child's side. It ends when its parent does. */
export function answerTasks(work: (task: never) => unknown): void {
  const reply = (message: Reply): unknown => process.send?.(message);
  process.on('message', (task) => {
    Promise.resolve(task as never)
      .then(work)
      .then(
        (answer) => reply({ answer }),
        (error: unknown) => reply({ failure: messageOf(error) }),
      );
  });
  reply({ answer: 'ready' });
}
