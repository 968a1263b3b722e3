import type { Feature } from '../../platform/feature.ts';
import { editingRoutes } from './editing-routes.ts';
import { feeRoutes } from './fees.ts';
import { routes } from './routes.ts';
import { installStandardCatalog } from './standard-catalog.ts';

export { feeFinder, type ListedFee, setFee } from './fees.ts';
export { jurisdictionKey, placeOfKey, isPlaceCalled, placeName } from './jurisdiction.ts';
export { ensureListService } from './list-services.ts';
export { catalogFor, type Offer, offerOf } from './queries.ts';
export { setTerms } from './terms.ts';

export const services: Feature = {
  routes: [...routes, ...editingRoutes, ...feeRoutes],
  install: installStandardCatalog,
};
export { catalogItems, itemAmong } from './items.ts';
export { catalogToChange } from './edit-items.ts';
