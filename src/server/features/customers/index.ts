import type { Feature } from '../../platform/feature.ts';
import { profileConfigRoutes } from './profile-config.ts';
import { routes } from './routes.ts';

export { certificationFor } from './certification.ts';
export { insertFolder, labelsOf } from './labels.ts';
export { requireProfileConfig, setFieldRules } from './profile-config.ts';
export {
  type Customer,
  insertCustomer,
  listReachableCustomers,
  type NewCustomer,
  requireCustomer,
} from './queries.ts';

export const customers: Feature = { routes: [...routes, ...profileConfigRoutes] };
