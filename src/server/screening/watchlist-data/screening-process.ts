import type { ListId } from '../../../contract/catalog/services/catalog.ts';
import {
  createScreener,
  type Findings,
  findingsOf,
  type Screener,
  type Subject,
} from '../name-matching/index.ts';
import { unpack } from './lists/edition.ts';

export interface ScreeningTask {
  readonly list: ListId;
  readonly edition: string;
  /** How many names the edition has. */
  readonly names: number;
  readonly today: string;
  /** The edition itself, to index in place of the one that is held. */
  readonly content?: Uint8Array;
  readonly subjects: readonly Subject[];
}

/** The indexes of more names than this would not fit in the process's memory together. */
const MOST_NAMES = 450_000;

/** The one that was used longest ago comes first. */
const indexed = new Map<ListId, { edition: string; names: number; screener: Screener }>();

function makeRoom(names: number): void {
  let total = [...indexed.values()].reduce((sum, held) => sum + held.names, names);
  for (const [list, held] of indexed) {
    if (total <= MOST_NAMES) return;
    indexed.delete(list);
    total -= held.names;
  }
}

/** Null if this edition has not been indexed. */
export function run(task: ScreeningTask): Findings[] | null {
  const { list, edition, names, content, subjects, today } = task;
  if (content && indexed.get(list)?.edition !== edition) {
    indexed.delete(list);
    makeRoom(names);
    indexed.set(list, { edition, names, screener: createScreener(unpack(content)) });
  }
  const held = indexed.get(list);
  if (held?.edition !== edition) return null;
  indexed.delete(list);
  indexed.set(list, held);
  return subjects.map((subject) => findingsOf(held.screener, subject, today));
}

/** Answers once this module has loaded. */
export const ready = (): number => process.pid;
