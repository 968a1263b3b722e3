import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, Instant, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { Phone } from '../../platform/phone.ts';
import { AuthenticatorSecret, PassCode } from './sign-in.ts';

export const RESEND_SECONDS = 30;

export const FactorType = z.enum(['sms', 'totp']);
export type FactorType = z.infer<typeof FactorType>;

const Factor = z.object({
  id: z.string().nullable(),
  factorType: FactorType,
  status: z.enum(['NOT_SETUP', 'PENDING_ACTIVATION', 'ACTIVE']),
  phoneNumber: z.string().nullable(),
});
export type Factor = z.infer<typeof Factor>;

const OWN = { method: 'POST', access: 'ownAccount', refusedUnderImpersonation: true } as const;
const Proof = z.object({ factorId: line(100), passCode: PassCode });
const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const listFactors = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/me/factors/catalog',
  summary: 'The security methods that you can use, and where each stands',
  access: 'ownAccount',
  response: listOf(Factor),
});

export const enrollPhone = endpoint({
  ...OWN,
  path: '/user-api/v1/users/me/factors/sms',
  summary: 'Text a code to a phone, given with its calling code. Call again to resend',
  body: Phone,
  response: Factor.extend({ id: z.string() }),
});

export const activatePhone = endpoint({
  ...OWN,
  path: '/user-api/v1/users/me/factors/sms/activate',
  summary: 'Prove the phone with its code. It replaces any earlier one',
  body: Proof,
});

export const enrollAuthenticator = endpoint({
  ...OWN,
  path: '/user-api/v1/users/me/factors/totp',
  summary: 'A new secret for an authenticator app',
  response: AuthenticatorSecret.extend({ id: z.string() }),
});

export const activateAuthenticator = endpoint({
  ...OWN,
  path: '/user-api/v1/users/me/factors/totp/activate',
  summary: 'Prove the app with its code. Gives new recovery codes, this once',
  body: Proof,
  response: RecoveryCodes,
});

export const renewRecoveryCodes = endpoint({
  ...OWN,
  path: '/user-api/v1/users/me/factors/recovery-codes',
  summary: 'Replace your recovery codes',
  response: RecoveryCodes,
});

export const removeFactor = endpoint({
  ...OWN,
  method: 'DELETE',
  path: '/user-api/v1/users/me/factors/{factorType}',
  summary: 'Remove one of your security methods',
  params: z.object({ factorType: FactorType }),
});

export const getSecurity = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/me/security',
  summary: 'How you sign in',
  access: 'ownAccount',
  response: z.object({
    /** Who keeps the password: this portal, Okta through its API, or only an outside provider. */
    passwordHolder: z.enum(['Portal', 'Okta', 'Outside']),
    isFactorRequired: z.boolean(),
    recoveryCodesLeft: z.int(),
    identities: z.array(
      z.object({
        id: Id,
        providerName: z.string(),
        accountUrl: z.string().nullable(),
        linkedAt: Instant,
      }),
    ),
  }),
});

const SignInPolicy = z.object({ requireStaffSecondFactor: z.boolean() });

export const getSignInPolicy = endpoint({
  method: 'GET',
  path: '/user-api/v1/sign-in-policy',
  summary: "Whether the firm's staff need a second factor",
  access: 'Operations.Configure',
  response: SignInPolicy,
});

export const setSignInPolicy = endpoint({
  method: 'PUT',
  path: '/user-api/v1/sign-in-policy',
  summary: "Require a second factor of the firm's staff from their next sign-in, or stop",
  access: 'Operations.Configure',
  body: SignInPolicy,
});
