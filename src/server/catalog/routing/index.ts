import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { sheetRoutes } from './sheet.ts';

export const routing: Feature = { routes: [...routes, ...sheetRoutes] };
export { replaceRoutes } from './store.ts';
export { placesAround, stepsFor, type RouteStep } from './routes-of.ts';
export { storeRoute } from './routes.ts';
