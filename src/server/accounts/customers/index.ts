import type { Feature } from '../../platform/feature.ts';
import { accountingRoutes } from './accounting.ts';
import { adminRoutes } from './admin-routes.ts';
import { annualUpdateRoutes } from './annual-update.ts';
import { contactRoutes } from './contacts.ts';
import { credentialingRoutes } from './credentialing.ts';
import { listRoutes } from './lists.ts';
import { profileConfigRoutes } from './profile-config.ts';
import { routes } from './routes.ts';
import { settingsRoutes } from './settings.ts';
import { siteRoutes } from './sites.ts';
import { traceLimitRoutes } from './trace-limit.ts';

export { certificationFor, INTERVIEW_CERTIFICATION } from './certification.ts';
export {
  addToCredentialingFile,
  credentialingFileOf,
  recordApproval,
  requireRoomInFile,
} from './credentialing.ts';
export { insertContact } from './contacts.ts';
export { insertFolder, labelsOf } from './labels.ts';
export { addEntry } from './lists.ts';
export { requireProfileConfig, setFieldRules } from './profile-config.ts';
export {
  type Customer,
  insertCustomer,
  listVisibleCustomers,
  type NewCustomer,
  requireCustomer,
} from './queries.ts';
export { storeSettings } from './settings.ts';
export { timeZoneOf } from './time-zone.ts';
export { storeTraceLimit, traceLimitOf } from './trace-limit.ts';

export const customers: Feature = {
  routes: [
    ...routes,
    ...adminRoutes,
    ...credentialingRoutes,
    ...settingsRoutes,
    ...profileConfigRoutes,
    ...traceLimitRoutes,
    ...listRoutes,
    ...siteRoutes,
    ...accountingRoutes,
    ...contactRoutes,
    ...annualUpdateRoutes,
  ],
};
export { isSameName, lockCustomer, requireRoomFor } from './names.ts';
export { chooseSite, insertSite, requireSiteToMoveTo, sitesOf } from './sites.ts';
