import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { waitingRoutes } from './waiting-routes.ts';

export { ruleAgainst, rulesInForce } from './limits.ts';
export { reportingRules, reviewSamplePercent, storeReviewSample } from './queries.ts';
export type { PackedWaitingRule } from './waiting-pack.ts';
export { waitingRules } from './waiting-routes.ts';
export { deadlineOf, mayReach } from './waiting.ts';

export const legalRules: Feature = { routes: [...routes, ...waitingRoutes] };
