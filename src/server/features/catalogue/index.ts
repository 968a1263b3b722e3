import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { installStandardCatalogue } from './standard-catalogue.ts';

export { catalogueFor, type Offer, offerOf } from './queries.ts';

export const catalogue: Feature = { routes, install: installStandardCatalogue };
