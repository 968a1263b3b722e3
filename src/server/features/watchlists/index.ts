import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { fetchLists } from './schedule.ts';

export { readTable, RefusedFile } from './lists/csv.ts';
export { readEdition, unpack } from './lists/edition.ts';
export type { ListEntry } from './lists/entry.ts';
export { type Loaded, loadFiles, loadFromPublisher, storeEdition } from './load.ts';
export { type Findings, findingsOf, newMatches, withoutCleared } from './matching/findings.ts';
export {
  createScreener,
  type Screener,
  type Subject,
  UnscreenableName,
} from './matching/screener.ts';
export { comparePairs } from './name-pairs.ts';
export { screenOffLoop } from './off-loop.ts';
export { type ListEdition, LISTS, requireEdition, standingOf, usableEdition } from './queries.ts';

export const watchlists: Feature = { routes, workers: [fetchLists] };
