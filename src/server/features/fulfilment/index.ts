import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { sendToVendor } from './send-to-vendor.ts';

export { finish, take } from './work.ts';

export const fulfilment: Feature = { routes, workers: [sendToVendor] };
