import type { Feature } from '../../platform/feature.ts';
import { editingRoutes } from './editing-routes.ts';
import { routes } from './routes.ts';
import { installStandardCatalogue } from './standard-catalogue.ts';

export { catalogueFor, type Offer, offerOf } from './queries.ts';
export { setTerms } from './terms.ts';

export const catalogue: Feature = {
  routes: [...routes, ...editingRoutes],
  install: installStandardCatalogue,
};
