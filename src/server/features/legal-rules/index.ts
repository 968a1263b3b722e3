import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export { ruleAgainst, rulesInForce } from './limits.ts';
export { reportingRules, reviewSamplePercent, storeReviewSample } from './queries.ts';

export const legalRules: Feature = { routes };
