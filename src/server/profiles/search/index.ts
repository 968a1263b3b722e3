import type { Feature } from '../../platform/feature.ts';
import { exportRoutes } from './export.ts';
import { routes } from './routes.ts';

export { profileExportTask } from './export.ts';
export { storeView } from './saved-views.ts';

export const search: Feature = { routes: [...routes, ...exportRoutes] };
