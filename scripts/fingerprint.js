import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const BUILD_STAMP = 'dist/.fingerprint';

const BUILD_INPUTS = [
  'package-lock.json',
  'vite.config.ts',
  'scripts/build.js',
  'scripts/build-database.js',
  'scripts/build-places.js',
];

/** Changes whenever a build would give something different. */
export function sourceFingerprint() {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((path) => statSync(path).isFile() && !/\.test\.ts$|route-tree\.gen\.ts$/.test(path));
  const hash = createHash('sha256');
  for (const path of [...sources.toSorted(), ...BUILD_INPUTS]) {
    hash.update(path);
    // A package installed from git is built without its lock file.
    if (statSync(path, { throwIfNoEntry: false })) hash.update(readFileSync(path));
  }
  return hash.digest('hex');
}
