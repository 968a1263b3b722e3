import type { Feature } from '../../platform/feature.ts';
import { peopleRoutes } from './people.ts';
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

export { workingPeopleOf } from './people.ts';

export const vendors: Feature = { routes: [...routes, ...peopleRoutes] };
export { setFirstSupplier, FIRST_SUPPLIER } from './first-supplier.ts';
