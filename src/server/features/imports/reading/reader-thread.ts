import { parentPort } from 'node:worker_threads';
import type { Table } from './find-table.ts';
import { UnusableFile } from './grid.ts';
import { readTable } from './read-table.ts';

export type Reading = { table: Table } | { refusal: string };

async function read(bytes: Uint8Array): Promise<Reading> {
  try {
    return { table: await readTable(Buffer.from(bytes)) };
  } catch (error) {
    if (error instanceof UnusableFile) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on('message', (bytes: Uint8Array) => {
  void read(bytes).then((reading) => parentPort?.postMessage(reading));
});
parentPort?.postMessage('ready');
