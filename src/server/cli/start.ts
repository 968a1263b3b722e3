import type { App } from '../app.ts';
import { lockDataFolder } from '../platform/data-folder.ts';
import { listen } from '../platform/http/listener.ts';
import { createLog } from '../platform/log.ts';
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

/**
 * Runs the server and its jobs until SIGTERM or SIGINT. `prepare` runs before the first call is
 * taken, and gives the lines to print once the server is ready.
 */
export async function startServer(
  settings: Settings,
  isDemo: boolean,
  prepare: (app: App) => Promise<string[]>,
): Promise<void> {
  const stopRequested = new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
  const unlock = lockDataFolder(settings.DATA_DIR);
  const listener = await listen(settings.HOST, settings.PORT);
  const publicUrl = settings.PUBLIC_URL ?? `http://localhost:${listener.port}`;
  const { createApp } = await import('../app.ts');
  const app = await createApp({ settings, publicUrl, isDemo, log: createLog(settings.LOG_LEVEL) });
  const greeting = await prepare(app);
  await app.queue.work(app.system);
  listener.serve((request, response) => app.http.routing(request, response), app.push);
  console.log(greeting.join('\n'));

  await stopRequested;
  app.push.close();
  await listener.close();
  await app.close();
  unlock();
  process.exit(0);
}
