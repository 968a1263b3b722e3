import type { ListId } from '../../../contract/catalog/services/catalog.ts';
import {
  ListMapping,
  type StateFile,
} from '../../../contract/screening/watchlist-data/state-lists.ts';
import type { ListFile } from '../../adapters/lists/publisher.ts';
import { RefusedFile } from './lists/csv.ts';
import type { PackedEdition } from './lists/edition.ts';
import { readEdition } from './lists/read-edition.ts';
import { inspectStateFile } from './lists/state-sheets.ts';

export type ReadingTask = { readonly mapping: ListMapping | null } & (
  { readonly list: ListId; readonly files: readonly ListFile[] } | { readonly inspect: ListFile }
);

export type Reading = PackedEdition | StateFile | { readonly refusal: string };

export async function run(task: ReadingTask): Promise<Reading> {
  try {
    return await ('inspect' in task
      ? inspectStateFile(task.inspect, task.mapping)
      : readEdition(task.list, task.files, task.mapping));
  } catch (error) {
    if (error instanceof RefusedFile) return { refusal: error.message };
    throw error;
  }
}

/** Answers once this module has loaded. */
export const ready = (): number => process.pid;
