import type { Feature } from '../../platform/feature.ts';
import { callingWorkers, eventRoute } from './calls.ts';
import { engagingWorkers, sendingRoute } from './engage.ts';
import { vendorRoutes } from './receive.ts';
import { withdrawingWorkers } from './withdraw.ts';

export const suppliers: Feature = {
  routes: [...vendorRoutes, eventRoute, sendingRoute],
  workers: [...engagingWorkers, ...callingWorkers, ...withdrawingWorkers],
};
export { engageNext } from './engage.ts';
