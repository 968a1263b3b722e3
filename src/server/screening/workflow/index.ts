import type { Feature } from '../../platform/feature.ts';
import { createRoute } from './create.ts';
import { paymentRoutes } from './payment-routes.ts';
import { routes } from './routes.ts';
import { transmitTaskRoute } from './transmit-task.ts';

export { cancel } from './cancel.ts';
export { transmitTask } from './transmit-task.ts';
export { archive } from './transitions.ts';
export { requireReadyToTransmit, transmit } from './transmit.ts';

export const workflow: Feature = {
  routes: [createRoute, ...routes, transmitTaskRoute, ...paymentRoutes],
};
