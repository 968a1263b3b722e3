import type { Provider } from 'oidc-provider';
import type { Feature } from '../../platform/feature.ts';
import { apiKeyRoutes } from './api-keys.ts';
import { setupRoute } from './setup.ts';
import { signInRoutes } from './sign-in-routes.ts';
import { forgetLapsedSignIns } from './sign-ins.ts';

export { issueApiKey } from './api-keys.ts';
export { createAuthenticator } from './authenticate.ts';
export { hashPassword, storePassword } from './passwords.ts';
export { createProvider, mountProvider } from './provider.ts';
export { issueSetupLink } from './setup.ts';

export const identity = (provider: Provider): Feature => ({
  routes: [...signInRoutes(provider), ...apiKeyRoutes, setupRoute],
  workers: [forgetLapsedSignIns],
});
