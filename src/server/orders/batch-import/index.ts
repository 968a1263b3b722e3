import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export { importBatch } from './import-batch.ts';
export { NAME_WORDS, splitName } from './split-name.ts';

export const batchImport: Feature = { routes };
