import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts the module `name` (without its extension) that lies beside the calling module. When the
 * caller runs from source, as in tests and `npm run dev`, the thread loads TypeScript through tsx.
 */
export function startThread(name: string, callerUrl: string, options: WorkerOptions = {}): Worker {
  if (!callerUrl.endsWith('.ts')) return new Worker(new URL(`${name}.js`, callerUrl), options);
  const source = JSON.stringify(new URL(`${name}.ts`, callerUrl).href);
  const loader = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${source}); });`;
  return new Worker(loader, { ...options, eval: true, execArgv: [] });
}
