import { NoQuery } from '../../../contract/integrations/checkr/requests.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import type { Connector } from '../connections/index.ts';
import { requireTarget } from '../sending/index.ts';
import { adverseRoutes } from './adverse-actions.ts';
import { candidateRoutes } from './candidate-routes.ts';
import { forgetIdleCandidates } from './candidates.ts';
import { CHECKR_DIALECT } from './dialect.ts';
import { outbound, tellOfDeletion } from './events.ts';
import { invitationRoutes } from './invitations.ts';
import { packageRoutes, requireDistinctSlugs } from './packages.ts';
import { reportRoutes } from './report-routes.ts';
import { unsupportedRoutes } from './unsupported.ts';
import { webhookRoutes } from './webhooks.ts';

export { insertCandidate } from './candidates.ts';
export { idOf } from './objects.ts';
export { inviteCandidate } from './ordering.ts';

export const checkr: Connector<'Checkr'> = {
  async checkSettings(ctx, customerId, settings) {
    for (const [place, { url }] of settings.webhooks.entries())
      requireTarget(ctx, url, `settings.webhooks.${place}.url`);
    await requireDistinctSlugs(ctx, customerId, settings);
  },
  inbound: {
    ...CHECKR_DIALECT,
    routes: [
      ...candidateRoutes,
      ...packageRoutes,
      ...invitationRoutes,
      ...reportRoutes,
      ...adverseRoutes,
      ...webhookRoutes,
    ]
      .map((route): ForeignRoute => ({ ...route, query: route.query ?? NoQuery }))
      .concat(unsupportedRoutes),
  },
  outbound,
  workers: [forgetIdleCandidates, tellOfDeletion],
};
