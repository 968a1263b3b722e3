import type { Feature } from '../../platform/feature.ts';
import { exportRoutes } from './export.ts';
import { routes } from './routes.ts';

export { auditExportTask } from './export.ts';

export const audit: Feature = { routes: [...routes, ...exportRoutes] };
