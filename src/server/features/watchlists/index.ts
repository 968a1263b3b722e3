export { readTable, RefusedFile } from './lists/csv.ts';
export type { ListEntry } from './lists/entry.ts';
export { readLeie } from './lists/leie.ts';
export { readOfac } from './lists/ofac.ts';
export { createScreener, type Subject, UnscreenableName } from './matching/screener.ts';
export { comparePairs } from './name-pairs.ts';
