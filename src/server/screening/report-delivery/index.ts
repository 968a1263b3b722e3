import type { Feature } from '../../platform/feature.ts';
import { letterRoutes } from './letter-routes.ts';
import { printTaskRoute } from './print-task.ts';
import { routes } from './routes.ts';
import { eraseExpiredReports } from './shared-report.ts';
import { versionRoutes } from './version-routes.ts';

export { emailsOf } from './email.ts';
export { letterDocuments, mayRead } from './letter-documents.ts';
export { printTask } from './print-task.ts';
export { reportEnclosures, textsForReport } from './report-enclosures.ts';
export { restrictionsOf } from './recipients.ts';

export const reportDelivery: Feature = {
  routes: [...routes, printTaskRoute, ...versionRoutes, ...letterRoutes],
  workers: [eraseExpiredReports],
};
