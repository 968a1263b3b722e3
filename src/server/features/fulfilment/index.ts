import type { Feature } from '../../platform/feature.ts';
import { reviewRoutes } from './review-routes.ts';
import { routes } from './routes.ts';
import { sendToVendor } from './send-to-vendor.ts';

export { matterOf } from './matter.ts';
export { submitEntry } from './submit.ts';
export { finish, take } from './work.ts';

export const fulfilment: Feature = {
  routes: [...routes, ...reviewRoutes],
  workers: [sendToVendor],
};
