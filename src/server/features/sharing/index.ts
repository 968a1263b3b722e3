import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { eraseExpiredReports } from './shared-report.ts';
import { versionRoutes } from './version-routes.ts';

export const sharing: Feature = {
  routes: [...routes, ...versionRoutes],
  workers: [eraseExpiredReports],
};
