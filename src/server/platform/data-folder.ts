import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { messageOf, StartupError } from './startup-error.ts';

const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as {
  tryLock: (descriptor: number) => boolean;
};

/**
 * Takes the data folder for this process and gives the function that releases it. Two processes
 * on one embedded database silently lose rows. The system frees the lock if the process is killed.
 */
export function lockDataFolder(folder: string): () => void {
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, 'lock'), 'a', 0o600);
  } catch (error) {
    throw new StartupError(`The data folder ${folder} cannot be used: ${messageOf(error)}`);
  }
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new StartupError(
      `The data folder ${folder} is in use by another screening-portal process. ` +
        'Stop that one, or choose another folder with --data.',
    );
  }
  return () => closeSync(descriptor);
}

/** Flushes a file or a directory to the disk. */
export function flushPath(path: string): void {
  // Windows can neither open nor flush a directory, nor flush a file opened for reading.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a file that only its owner can read. After a crash it is whole or absent. */
export function writePrivateFile(path: string, content: string | Uint8Array): void {
  const partial = `${path}.partial`;
  writeFileSync(partial, content, { mode: 0o600, flush: true });
  renameSync(partial, path);
  flushPath(dirname(path));
}
