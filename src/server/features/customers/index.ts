import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export { certificationFor } from './certification.ts';
export { insertFolder, labelsOf } from './labels.ts';
export { type Customer, insertCustomer, type NewCustomer, requireCustomer } from './queries.ts';

export const customers: Feature = { routes };
