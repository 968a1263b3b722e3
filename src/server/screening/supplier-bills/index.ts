import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export const supplierBills: Feature = { routes };
export { storeBill } from './store.ts';
