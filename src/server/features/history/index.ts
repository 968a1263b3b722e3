import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export { attachFile } from './files.ts';
export { importIndex } from './import-index.ts';

export const history: Feature = { routes };
