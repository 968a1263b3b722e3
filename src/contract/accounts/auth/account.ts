import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, line, NewPassword, orNull } from '../../platform/fields.ts';
import { Phone } from '../../platform/phone.ts';

export const LinkPurpose = z.enum(['Activate', 'ResetPassword', 'Unlock', 'VerifyEmail']);
export type LinkPurpose = z.infer<typeof LinkPurpose>;

/** The problem code, and the error page's code, for a link that is used, replaced or expired. */
export const INVALID_TOKEN = 'invalid_token';

/** zxcvbn's 3 means some 10^8 guesses or more. It is synchronous, and slow on long input. */
export const PASSWORD_STRENGTH = { minScore: 3, estimatedLength: 40 } as const;

const Token = line(200);
const OPEN = { method: 'POST', access: 'public' } as const;

export const signUp = endpoint({
  ...OPEN,
  path: '/user-api/v1/sign-up',
  summary:
    "Ask a customer's administrators for an account. The answer never shows whether one exists",
  body: z.object({
    customerNumber: line(20),
    firstName: line(100),
    lastName: line(100),
    email: Email,
    phone: orNull(Phone),
  }),
});

export const inspectLink = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/inspect',
  summary: 'Whom a link is for, if it still works. This does not use it up',
  body: z.object({ purpose: LinkPurpose, token: Token }),
  response: z.object({
    email: z.string(),
    firstName: z.string(),
    lastName: z.string(),
    isHeldByOkta: z.boolean(),
    isPasswordOnly: z.boolean().meta({ description: 'No outside account can take its place' }),
    /** The name of the provider that this user must sign in with, instead of a password. */
    requiredProvider: z.string().nullable(),
  }),
});

export const activateAccount = endpoint({
  ...OPEN,
  path: '/user-api/v1/activate',
  summary: 'Accept an invitation by choosing a password',
  body: z.object({ activationToken: Token, password: NewPassword }),
});

export const activateAtOkta = endpoint({
  ...OPEN,
  path: '/user-api/v1/activate/okta',
  summary:
    "Accept an invitation whose account Okta holds. Gives the address of Okta's welcome page",
  body: z.object({ activationToken: Token }),
  response: z.object({ continueAt: z.string() }),
});

export const requestPasswordReset = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/forgot-password',
  summary:
    'Ask for a link that resets a password. The answer never shows whether the account exists',
  body: z.object({ email: Email }),
});

export const resetPassword = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/reset-password',
  summary: 'Choose a new password with a link. This also unlocks the account and ends its sign-ins',
  body: z.object({ token: Token, password: NewPassword }),
});

export const requestUnlock = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/request-unlock',
  summary: 'Ask for a link that unlocks an account. The answer never shows whether it exists',
  body: z.object({ email: Email }),
});

export const unlockAccount = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/unlock',
  summary: 'Unlock an account with a link',
  body: z.object({ token: Token }),
});

export const verifyEmail = endpoint({
  ...OPEN,
  path: '/user-api/v1/flows/verify-email',
  summary: 'Confirm a new email address with the link sent to it. It becomes the login',
  body: z.object({ token: Token }),
});

export const changePassword = endpoint({
  method: 'PUT',
  path: '/user-api/v1/users/me/change-password',
  summary: 'Change your password, and end your other sign-ins',
  access: 'ownAccount',
  refusedUnderImpersonation: true,
  body: z.object({ oldPassword: z.string().min(1).max(128), newPassword: NewPassword }),
});
