import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { requireStorageKey, type Storage } from './storage.ts';

async function flushFolder(path: string): Promise<void> {
  // Windows can neither open nor flush a directory.
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Files on this machine, spread over subfolders by the first two characters of their keys. */
export function createFolderStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, key.slice(0, 2), requireStorageKey(key));

  return {
    async put(key, bytes) {
      const path = pathOf(key);
      const isNewFolder = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(`${path}.partial`, bytes, { mode: 0o600, flush: true });
      await rename(`${path}.partial`, path);
      await flushFolder(dirname(path));
      if (isNewFolder) await Promise.all([root, dirname(root)].map(flushFolder));
    },

    async get(key) {
      try {
        return await readFile(pathOf(key));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
        throw error;
      }
    },

    async delete(key) {
      const path = pathOf(key);
      await Promise.all([path, `${path}.partial`].map((file) => rm(file, { force: true })));
    },
  };
}
