import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Configuration, Provider as OpenIdProvider } from 'oidc-provider';
import { getSignInStep, OIDC } from '../../../contract/accounts/auth/sign-in.ts';
import { addressOf } from '../../../contract/platform/endpoint.ts';
import { ROLE_NUMBERS } from '../../../contract/platform/permissions.ts';
import type { Environment } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { AccessCheck } from '../../platform/http/access-check.ts';
import { findUser, isWorking } from '../user-directory/index.ts';
import { loadProvider } from './load-provider.ts';
import { oidcStore } from './oidc-store.ts';
import { isSignInLive } from './sign-ins.ts';

const MINUTE = 60;

/** However active its user is, a sign-in ends after this long. */
const LONGEST_SIGN_IN = 24 * 60 * MINUTE;

const newSigningKey = (): Buffer =>
  generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
    type: 'pkcs8',
    format: 'der',
  });

function accountFinder({ clock }: Environment, unconfined: Db): Configuration['findAccount'] {
  return async (_, subject, token) => {
    const user = await findUser(unconfined, Number(subject));
    if (!user || user.serviceKind || !isWorking(user)) return undefined;
    if (token && !(await isSignInLive(unconfined, token.grantId ?? '', clock.now())))
      return undefined;
    return {
      accountId: subject,
      claims: () => ({
        sub: subject,
        name: `${user.firstName} ${user.lastName}`,
        given_name: user.firstName,
        family_name: user.lastName,
        preferred_username: user.login,
        email: user.email,
        cp_role: ROLE_NUMBERS[user.role],
      }),
    };
  };
}

/** The built-in OpenID provider: code flow with PKCE, and refresh tokens that work once. */
export async function createProvider(
  environment: Environment,
  unconfined: Db,
): Promise<OpenIdProvider> {
  const { keys, publicUrl, settings } = environment;
  const key = await keys.secret('oidc signing', newSigningKey);
  const { Provider } = await loadProvider();
  const provider = new Provider(publicUrl + OIDC.path, {
    adapter: oidcStore(environment, unconfined),
    findAccount: accountFinder(environment, unconfined),
    jwks: {
      keys: [createPrivateKey({ key, type: 'pkcs8', format: 'der' }).export({ format: 'jwk' })],
    },
    cookies: { keys: [(await keys.secret('oidc cookies')).toString('base64')] },
    clients: [
      {
        client_id: OIDC.clientId,
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: [publicUrl + OIDC.callbackPath],
      },
    ],
    responseTypes: ['code'],
    pkce: { required: () => true },
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    claims: {
      email: ['email'],
      profile: ['name', 'given_name', 'family_name', 'preferred_username', 'cp_role'],
    },
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      dPoP: { enabled: false },
      revocation: { enabled: true, allowedPolicy: () => true },
    },
    interactions: {
      url: (_, { uid }) => addressOf(getSignInStep, { params: { interaction: uid } }),
    },
    clientBasedCORS: (request, origin) =>
      URL.parse(origin)?.host === request.host || origin === publicUrl,
    renderError(request, { error, error_description: description = '' }) {
      request.redirect(`/error?${new URLSearchParams({ code: error, description }).toString()}`);
    },
    ttl: {
      AccessToken: 10 * MINUTE,
      AuthorizationCode: MINUTE,
      IdToken: 10 * MINUTE,
      Interaction: 15 * MINUTE,
      Session: MINUTE,
      Grant: LONGEST_SIGN_IN,
      RefreshToken: LONGEST_SIGN_IN,
    },
  });
  provider.proxy = settings.TRUSTED_PROXIES.length > 0;
  // Brands have host names of their own, so a code may also return to the host that was asked.
  provider.Client.prototype.redirectUriAllowed = (uri) =>
    [publicUrl, `${new URL(publicUrl).protocol}//${Provider.ctx?.host}`].some(
      (origin) => uri === origin + OIDC.callbackPath,
    );
  return provider;
}

/** The provider reads its own bodies, so it takes the request before Fastify parses it. */
export function mountProvider(
  http: FastifyInstance,
  provider: OpenIdProvider,
  checkAccess: AccessCheck,
): void {
  const respond = provider.callback();
  provider.on('server_error', (_, err) => http.log.error({ err }, 'the OpenID provider failed'));
  http.all(`${OIDC.path}/*`, {
    async onRequest(request, reply) {
      await checkAccess(request, reply, { access: 'public' });
      reply.hijack();
      Object.assign(request.raw, {
        originalUrl: request.url,
        url: request.url.slice(OIDC.path.length),
      });
      await respond(request.raw, reply.raw);
    },
    handler() {},
  });
}
