import { StartupError } from '../platform/startup-error.ts';
import { type Flags, settingsFrom, startWorker } from './start.ts';

export async function runWorker(flags: Flags): Promise<void> {
  const settings = settingsFrom(flags, { DATA_DIR: 'data' });
  if (!settings.DATABASE_URL) {
    throw new StartupError(
      'DATABASE_URL is required for a worker. On the embedded database, the server runs the jobs.',
    );
  }
  await startWorker(settings, flags.port !== undefined);
}
