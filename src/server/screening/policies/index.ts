import type { Feature } from '../../platform/feature.ts';
import { applyWorker } from './apply-policy.ts';
import { deskRoutes } from './desk-routes.ts';
import { positionRoutes } from './position-routes.ts';
import { routes } from './routes.ts';

export const policies: Feature = {
  routes: [...routes, ...deskRoutes, ...positionRoutes],
  workers: [applyWorker],
};
export { barOnItem } from './weighing.ts';
export { applyPolicy, hasHadPolicy } from './apply-policy.ts';
export { insertPolicy, publish } from './routes.ts';
