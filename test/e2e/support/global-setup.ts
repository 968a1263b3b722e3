import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { untilCaughtUp } from '../../support/caught-up.ts';
import { startServer } from '../../support/command.ts';
import { newDataFolder } from './fixtures.ts';

/** Makes the sample data once, for the workers to copy. JOURNEY_DATA keeps it between runs. */
export default async function setUp() {
  const isKept = process.env.JOURNEY_DATA !== undefined;
  const folder = (process.env.JOURNEY_DATA ??= newDataFolder());
  if (!existsSync(join(folder, 'demo-access.json'))) {
    const server = await startServer('demo', folder);
    await untilCaughtUp(server.url, folder).finally(() => server.stop());
  }
  return () => isKept || rmSync(folder, { recursive: true });
}
