import type { Feature } from '../../platform/feature.ts';
import { inboxRoutes } from './inbox-routes.ts';
import { routes } from './routes.ts';
import { workers } from './workers.ts';

export { askToCancel, withdrawCancellation } from './cancellation-requests.ts';
export { pushSource } from './queries.ts';

export const notifications: Feature = { routes: [...routes, ...inboxRoutes], workers };
