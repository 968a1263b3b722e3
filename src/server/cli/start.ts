import type { App } from '../app.ts';
import { lockDataFolder } from '../platform/data-folder.ts';
import { isConnectionError } from '../platform/db/connection-errors.ts';
import { listen } from '../platform/http/listener.ts';
import { bufferedOutput, createLog, type Log } from '../platform/log.ts';
import { readSettings, type Settings } from '../platform/settings.ts';

export interface Flags {
  readonly data?: string;
  readonly port?: string;
}

/** A flag wins over the environment, and that over the command's defaults. */
export function settingsFrom(flags: Flags, defaults: Record<string, string>): Settings {
  const given = {
    ...process.env,
    ...(flags.data && { DATA_DIR: flags.data }),
    ...(flags.port && { PORT: flags.port }),
  };
  const set = Object.entries(given).filter(([, value]) => value);
  return readSettings({ ...defaults, ...Object.fromEntries(set) });
}

/** The embedded database and the demo belong to one process. Gives the function that frees them. */
const claimFolder = (settings: Settings, isDemo: boolean): (() => void) =>
  settings.DATABASE_URL && !isDemo ? () => {} : lockDataFolder(settings.DATA_DIR);

/** Opens the installation for one command, be it the demo or a real one. It runs no jobs. */
export async function withApp<T>(settings: Settings, work: (app: App) => Promise<T>): Promise<T> {
  const unlock = claimFolder(settings, false);
  const app = await openApp(settings, settings.PORT, createLog('warn'));
  return work(app).finally(() => app.close().finally(unlock));
}

async function openApp(settings: Settings, port: number, log: Log, isDemo?: boolean): Promise<App> {
  const { createApp } = await import('../app.ts');
  const publicUrl = settings.PUBLIC_URL ?? `http://localhost:${port}`;
  return createApp({ settings, publicUrl, isDemo, log });
}

/** Makes this a process that runs until it is told to stop, and gives the promise of that. */
function runUntilStopped(log: Log): Promise<unknown> {
  // pg-boss does not await the statement that records a job's end. The heartbeat recovers that job.
  process.on('unhandledRejection', (err) => {
    if (!isConnectionError(err)) throw err;
    log.warn({ err }, 'lost the database');
  });
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
}

/**
 * Runs the server and its jobs until SIGTERM or SIGINT. `prepare` runs before the first call is
 * taken, and gives the lines to print once the server is ready.
 */
export async function startServer(
  settings: Settings,
  isDemo: boolean,
  prepare: (app: App) => Promise<string[]>,
): Promise<void> {
  const log = createLog(settings.LOG_LEVEL, bufferedOutput());
  const stopRequested = runUntilStopped(log);
  const unlock = claimFolder(settings, isDemo);
  const listener = await listen(settings.HOST, settings.PORT);
  const app = await openApp(settings, listener.port, log, isDemo);
  const greeting = await prepare(app);
  listener.serve((request, response) => app.http.routing(request, response), app.push);
  console.log(greeting.join('\n'));
  if (settings.RUN_JOBS) await app.queue.work(app.system);

  await stopRequested;
  app.push.close();
  await listener.close();
  await app.close();
  unlock();
  process.exit(0);
}

/** Runs jobs until SIGTERM or SIGINT. If it listens at all, it answers only for health and metrics. */
export async function startWorker(settings: Settings, listens: boolean): Promise<void> {
  const log = createLog(settings.LOG_LEVEL);
  const stopRequested = runUntilStopped(log);
  const listener = listens ? await listen(settings.HOST, settings.PORT) : undefined;
  const app = await openApp(settings, settings.PORT, log);
  await app.queue.work(app.system);
  listener?.serve((request, response) => {
    if (/^\/(health\/\w+|metrics)$/.test(request.url ?? '')) app.http.routing(request, response);
    else response.writeHead(404).end();
  });
  console.log(`The worker is ready${listener ? ` at http://localhost:${listener.port}` : ''}`);

  await stopRequested;
  await listener?.close();
  await app.close();
  process.exit(0);
}
