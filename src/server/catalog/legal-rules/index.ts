import type { Feature } from '../../platform/feature.ts';
import { exemptionRoutes } from './exemptions.ts';
import { routes } from './routes.ts';
import { waitingRoutes } from './waiting-routes.ts';

export { citationOf } from './citation.ts';
export { exemptionsOf } from './exemptions.ts';
export { type Item, ruleAgainst, rulesInForce } from './limits.ts';
export { describePlaces, type Places, placesOf, stateCodesOf } from './places.ts';
export { reportingRules, reviewSamplePercent, storeReviewSample } from './queries.ts';
export { PACK_DATE } from './rule-pack.ts';
export type { PackedWaitingRule } from './waiting-pack.ts';
export { waitingRules } from './waiting-routes.ts';
export { deadlineOf, mayApplyTo, type Locality, mayBind } from './waiting.ts';

export const legalRules: Feature = { routes: [...routes, ...exemptionRoutes, ...waitingRoutes] };
export { type FactorList } from './waiting-pack.ts';
export { weighingLimitsFor } from './weighing.ts';
export { longestCustody } from './custody.ts';
