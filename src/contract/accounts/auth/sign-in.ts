import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { AnyRole, Permission, ProfileSight } from '../../platform/permissions.ts';

/** A sign-in lapses after this long without the user's own input. */
export const IDLE_LIMIT_MS = 30 * 60 * 1000;

/** How the portal, as a client, reaches the built-in OpenID provider. */
export const OIDC = {
  path: '/oidc',
  clientId: 'portal',
  callbackPath: '/login/callback',
  scope: 'openid profile email offline_access',
} as const;

export const UserStatus = z.enum([
  'Active',
  'Invited',
  'InviteExpired',
  'LockedOut',
  'Pending',
  'Suspended',
]);
export type UserStatus = z.infer<typeof UserStatus>;

const CurrentUser = z.object({
  sees: ProfileSight,
  id: Id,
  firstName: z.string(),
  lastName: z.string(),
  name: z.string(),
  login: z.string(),
  preferred_username: z.string(),
  email: z.string(),
  status: UserStatus,
  role: AnyRole,
  cp_role: z.int(),
  customerIds: z.array(Id),
  permissions: z.array(Permission),
  /** The administrator who is acting as this user, and until when. */
  impersonator: z.object({ id: Id, name: z.string(), until: Instant }).nullable(),
  /** Whom this sign-in acted as until that ended by itself. Changes are refused until it is stopped. */
  endedImpersonation: z.object({ id: Id, name: z.string() }).nullable(),
  /** Whether to prompt for a phone that takes sign-in codes. */
  suggestsPhone: z.boolean(),
});
export type CurrentUser = z.infer<typeof CurrentUser>;

export const getMe = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/me',
  summary: 'The signed-in user',
  access: 'ownAccount',
  response: CurrentUser,
});

export const getMyPermissions = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/me/permissions',
  summary: "The signed-in user's effective permissions",
  access: 'signedIn',
  response: listOf(Permission),
});

export const endImpersonation = endpoint({
  method: 'DELETE',
  path: '/user-api/v1/users/me/impersonation',
  summary: 'Stop acting as another user',
  access: 'signedIn',
});

export const InteractionParams = z.object({ interaction: line(100) });

/** A code from a text, an authenticator app or the list of recovery codes. Spaces do not count. */
export const PassCode = z
  .string()
  .overwrite((code) => code.replaceAll(/\s/g, ''))
  .min(6)
  .max(30);

export const AuthenticatorSecret = z.object({ secret: z.string(), qrCode: z.string() });
export type AuthenticatorSecret = z.infer<typeof AuthenticatorSecret>;

export const SignInProgress = z.discriminatedUnion('step', [
  z.object({ step: z.literal('Done'), continueAt: z.string() }),
  z.object({
    step: z.literal('Code'),
    hasApp: z.boolean(),
    phoneEnding: z.string().nullable(),
    isTextSent: z.boolean(),
  }),
  AuthenticatorSecret.extend({ step: z.literal('Enrol') }),
]);
export type SignInProgress = z.infer<typeof SignInProgress>;

export const getSignInStep = endpoint({
  method: 'GET',
  path: '/user-api/v1/sign-in/{interaction}',
  summary: 'What an authorization request waits for. The OpenID provider redirects here',
  access: 'public',
  params: InteractionParams,
  response: z.object({ interaction: z.string(), step: z.enum(['Password']) }),
});

export const submitPassword = endpoint({
  method: 'POST',
  path: '/user-api/v1/sign-in/{interaction}',
  summary: 'Answer an authorization request with a password, in the browser that began it',
  access: 'public',
  params: InteractionParams,
  body: z.object({ email: line(254), password: z.string().min(1).max(128) }),
  response: SignInProgress,
});

export const requestSignInCode = endpoint({
  method: 'POST',
  path: '/user-api/v1/sign-in/{interaction}/text',
  summary: 'Text a new code to the user who passed the first step',
  access: 'public',
  params: InteractionParams,
});

export const submitCode = endpoint({
  method: 'POST',
  path: '/user-api/v1/sign-in/{interaction}/code',
  summary: 'Answer the second step. A code that sets up an app also gives recovery codes',
  access: 'public',
  params: InteractionParams,
  body: z.object({ passCode: PassCode }),
  response: z.object({ continueAt: z.string(), recoveryCodes: z.array(z.string()) }),
});

export const reportActivity = endpoint({
  method: 'PUT',
  path: '/user-api/v1/users/me/activity',
  summary: 'Extend this sign-in. The portal calls it on user input; no other call extends one',
  access: 'ownAccount',
});

export const signOut = endpoint({
  method: 'DELETE',
  path: '/user-api/v1/users/me/sign-in',
  summary: 'End this sign-in and revoke its tokens',
  access: 'ownAccount',
});

const ApiKey = z.object({
  id: Id,
  name: z.string(),
  lastFour: z.string(),
  createdAt: Instant,
  expiresAt: Instant,
  lastUsedAt: Instant.nullable(),
});
export type ApiKey = z.infer<typeof ApiKey>;

export const listApiKeys = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/me/api-keys',
  summary: 'Your personal API keys',
  access: 'signedIn',
  response: listOf(ApiKey),
});

export const createApiKey = endpoint({
  method: 'POST',
  path: '/user-api/v1/users/me/api-keys',
  summary: 'Create a personal API key. This answer is the only place where the key appears',
  access: 'signedIn',
  refusedUnderImpersonation: true,
  body: z.object({ name: line(50), expiresInDays: z.int().min(1).max(365).default(90) }),
  response: ApiKey.extend({ key: z.string() }),
});

export const revokeApiKey = endpoint({
  method: 'DELETE',
  path: '/user-api/v1/users/me/api-keys/{id}',
  summary: 'Revoke one of your API keys',
  access: 'signedIn',
  refusedUnderImpersonation: true,
  params: IdParams,
});
