import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { fetchLists } from './schedule.ts';

export { aboutList, originOf } from './about-lists.ts';
export { readTable, RefusedFile } from './lists/csv.ts';
export { unpack } from './lists/edition.ts';
export { isFileNamed, readEdition } from './lists/read-edition.ts';
export { type Loaded, loadFiles, loadFromPublisher, storeEdition } from './load.ts';
export { comparePairs } from './name-pairs.ts';
export { screenOffLoop } from './off-loop.ts';
export {
  followedLists,
  type ListEdition,
  listsInUse,
  listStatus,
  requireEdition,
  usableEdition,
} from './queries.ts';

export const watchlistData: Feature = { routes, workers: [fetchLists] };
