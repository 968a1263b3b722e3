import type { Provider } from 'oidc-provider';
import type { Feature } from '../../platform/feature.ts';
import { apiKeyRoutes } from './api-keys.ts';
import { changePasswordRoute } from './change-password.ts';
import { policyRoutes } from './factors/policy.ts';
import { factorRoutes } from './factors/routes.ts';
import { endImpersonationRoute } from './impersonation.ts';
import { interactionsOf } from './interactions.ts';
import { linkRequestRoutes } from './links/request-routes.ts';
import { linkUseRoutes } from './links/use-routes.ts';
import { meRoutes } from './me.ts';
import { brandIssuerRoutes } from './outside/brand-routes.ts';
import { outsideRoutes } from './outside/routes.ts';
import { setupRoute } from './setup.ts';
import { signInRoutes } from './sign-in-routes.ts';
import { forgetLapsedSignIns } from './sign-ins.ts';
import { signUpRoute } from './sign-up.ts';

export { API_KEY_PREFIX, issueApiKey, revokeAllApiKeys } from './api-keys.ts';
export { clearAttempts, unlockUser } from './attempts.ts';
export { createAuthenticator } from './authenticate.ts';
export { requireStaffSecondFactor } from './factors/policy.ts';
export { activeFactorsOf, proposeFactor, removeAllFactors } from './factors/store.ts';
export { startImpersonation } from './impersonation.ts';
export { forgetWaysIn } from './forget-ways-in.ts';
export { applyEmail, changeEmail, releaseLogin } from './links/email-change.ts';
export { forcePasswordReset, invite, issueRecoveryLink } from './links/offers.ts';
export { revokeLinks } from './links/store.ts';
export { hasAWayIn, identitiesOf } from './outside/identities.ts';
export { atOkta, createOktaAccount, oktaAccountOf } from './outside/okta-accounts.ts';
export { hashPassword, hasPassword, storePassword } from './passwords.ts';
export { createProvider, mountProvider } from './provider.ts';
export { issueSetupLink } from './setup.ts';
export { endAllSignIns } from './sign-ins.ts';

export const auth = (provider: Provider): Feature => ({
  routes: [
    ...meRoutes,
    ...signInRoutes(interactionsOf(provider)),
    ...outsideRoutes(interactionsOf(provider)),
    ...brandIssuerRoutes,
    ...linkRequestRoutes,
    ...linkUseRoutes,
    ...factorRoutes,
    ...policyRoutes,
    ...apiKeyRoutes,
    changePasswordRoute,
    endImpersonationRoute,
    signUpRoute,
    setupRoute,
  ],
  workers: [forgetLapsedSignIns],
});
