import type { Feature } from '../../platform/feature.ts';
import { linkRoutes } from './link-routes.ts';
import { publicRoutes } from './public-routes.ts';
import { requestRoutes } from './request-routes.ts';
import { workers } from './workers.ts';

export { createLink } from './link-routes.ts';
export { approveRequest, receiveRequest } from './requests.ts';

export const standingLinks: Feature = {
  routes: [...linkRoutes, ...requestRoutes, ...publicRoutes],
  workers,
};
