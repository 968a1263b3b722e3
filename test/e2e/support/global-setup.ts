import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeSampleData } from '../../support/sample-data.ts';
import { newDataFolder } from './fixtures.ts';

/** Makes the sample data once, for the workers to copy. JOURNEY_DATA keeps it between runs. */
export default async function setUp() {
  const isKept = process.env.JOURNEY_DATA !== undefined;
  const folder = (process.env.JOURNEY_DATA ??= newDataFolder());
  if (!existsSync(join(folder, 'demo-access.json'))) {
    // The server's tests copy it too, and must find it whole or absent.
    await makeSampleData(`${folder}.partial`);
    renameSync(`${folder}.partial`, folder);
  }
  return () => isKept || rmSync(folder, { recursive: true });
}
