import { ListId } from '../../../contract/catalog/services/catalog.ts';
import {
  ListMapping,
  type StateFile,
} from '../../../contract/screening/watchlist-data/state-lists.ts';
import { STANDARD_LISTS } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import type { ListFile } from '../../adapters/lists/publisher.ts';
import type { Caller } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import { PastLimit, workerProcess, type WorkerProcess } from '../../platform/worker-process.ts';
import type { Findings, Subject } from '../name-matching/index.ts';
import type { PackedEdition } from './lists/edition.ts';
import type { ListEdition } from './queries.ts';
import type { Reading, ReadingTask } from './reading-process.ts';
import type { ScreeningTask } from './screening-process.ts';

const LIMITS = { heapMb: 256, timeMs: 120_000 };

/** Reading a real list takes as much memory as its index, so that process ends soon after. */
const reader = workerProcess<ReadingTask, Reading>('reading-process', import.meta.url, {
  ...LIMITS,
  tasks: 3,
  idleMs: 5000,
});

/** An index is held only while it is in use. Only jobs screen, so none is refused. */
const screenerWith = (limits: {
  heapMb: number;
  idleMs: number;
}): WorkerProcess<ScreeningTask, Findings[] | null> =>
  workerProcess('screening-process', import.meta.url, { ...LIMITS, ...limits, tasks: Infinity });

const standardScreener = screenerWith({ heapMb: LIMITS.heapMb, idleMs: 120_000 });

/** SAM is large and slow to index, so it is kept longer, and apart from the lists that every firm uses. */
const furtherScreener = screenerWith({ heapMb: 512, idleMs: 15 * 60_000 });

async function read<Answer extends Reading>(task: ReadingTask): Promise<Answer> {
  const reading = await reader.run(task).catch((error: unknown) => {
    if (error instanceof PastLimit) return { refusal: 'The file is too large to read.' };
    throw error;
  });
  if ('refusal' in reading) throw invalidField('file', reading.refusal);
  return reading as Answer;
}

export const readOffLoop = (
  list: ListId,
  files: readonly ListFile[],
  mapping: ListMapping | null,
): Promise<PackedEdition> => read({ list, files, mapping });

export const inspectOffLoop = (file: ListFile, mapping: ListMapping | null): Promise<StateFile> =>
  read({ inspect: file, mapping });

/** Each subject's findings, or null if the edition has been replaced meanwhile. */
export async function screenOffLoop(
  caller: Caller,
  { id, list, hash, names }: ListEdition,
  subjects: readonly Subject[],
): Promise<Findings[] | null> {
  const screener = STANDARD_LISTS.includes(list) ? standardScreener : furtherScreener;
  const today = await caller.transaction(firmToday);
  // The same file gives other entries under another mapping, so its hash alone does not name an edition.
  const task = { list, edition: `${id} ${hash}`, names, subjects, today };
  const findings = await screener.run(task);
  if (findings) return findings;
  const stored = await caller.transaction(({ db }) =>
    db.selectFrom('watchlists').select('content').where('editionId', '=', id).executeTakeFirst(),
  );
  return stored?.content ? screener.run({ ...task, content: stored.content }) : null;
}
