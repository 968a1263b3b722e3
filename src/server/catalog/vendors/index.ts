import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export {
  type Counterpart,
  findCounterpart,
  insertVendor,
  type VendorChoice,
  vendorChoices,
  type BillColumnChoice,
  billColumnsOf,
  rememberBillColumns,
} from './queries.ts';

export const vendors: Feature = { routes };
export { setFirstSupplier, FIRST_SUPPLIER } from './first-supplier.ts';
