import {
  activateAccount,
  activateAtOkta,
  inspectLink,
  type LinkPurpose,
  resetPassword,
  unlockAccount,
  verifyEmail,
} from '../../../../contract/accounts/auth/account.ts';
import type { Caller, Context } from '../../../platform/context.ts';
import { handleInSteps, type Route } from '../../../platform/http/route.ts';
import { conflict } from '../../../platform/problems.ts';
import { type Limit, spend } from '../../../platform/rate-limit.ts';
import type { User } from '../../user-directory/index.ts';
import { unlockUser } from '../attempts.ts';
import { afterPasswordChange, hashNewPassword } from '../change-password.ts';
import { atOkta, oktaAccountOf } from '../outside/okta-accounts.ts';
import { requireAllowedWayIn, requiredProviderOf } from '../outside/required.ts';
import { storePassword } from '../passwords.ts';
import { applyEmail } from './email-change.ts';
import { acceptInvitation } from './offers.ts';
import { requireLink, revokeLinks } from './store.ts';

const TRIES_WITH_ONE_LINK: Limit = { name: 'link use', max: 30, minutes: 15 };

async function inspect(
  caller: Caller,
  purpose: LinkPurpose,
  token: string,
): Promise<{ user: User; newEmail: string | null; accountId: string | null }> {
  return caller.unconfined(async (ctx) => {
    const link = await requireLink(ctx, purpose, token);
    return { ...link, accountId: await oktaAccountOf(ctx, link.user.id) };
  });
}

/** The link is checked before the slow work, and again in the transaction that uses it up. */
async function choosePassword(
  caller: Caller,
  purpose: LinkPurpose,
  { token, password }: { token: string; password: string },
  finish: (ctx: Context, user: User) => Promise<unknown>,
): Promise<void> {
  const seen = await inspect(caller, purpose, token);
  if (purpose === 'Activate' && seen.accountId)
    throw conflict('Okta holds this account. Choose the password there');
  await spend(caller, TRIES_WITH_ONE_LINK, token);
  const hash = await hashNewPassword('password', password, seen.user);
  await caller.unconfined(async (ctx) => {
    const { user } = await requireLink(ctx, purpose, token);
    await requireAllowedWayIn(ctx, user.id, null);
    await storePassword(ctx, user.id, hash);
    await finish(ctx, user);
  });
}

export const linkUseRoutes: Route[] = [
  handleInSteps(inspectLink, async (caller, { body }) => {
    const { user, newEmail, accountId } = await inspect(caller, body.purpose, body.token);
    const required = await caller.transaction((ctx) => requiredProviderOf(ctx, user.id));
    return {
      ...user,
      email: newEmail ?? user.email,
      isHeldByOkta: accountId !== null,
      isPasswordOnly: user.role === 'OutsideResearcher',
      requiredProvider: required?.name ?? null,
    };
  }),

  handleInSteps(activateAccount, (caller, { body: { activationToken: token, password } }) =>
    choosePassword(caller, 'Activate', { token, password }, acceptInvitation),
  ),

  // The invitation stays open until the first sign-in, so an unfinished welcome can be begun again.
  handleInSteps(activateAtOkta, async (caller, { body }) => {
    const { accountId } = await inspect(caller, 'Activate', body.activationToken);
    if (!accountId) throw conflict('Okta does not hold this account');
    await spend(caller, TRIES_WITH_ONE_LINK, body.activationToken);
    const welcome = await atOkta(caller, 'body', (okta) => okta.activate(accountId));
    return { continueAt: welcome ?? '/login' };
  }),

  handleInSteps(resetPassword, (caller, { body }) =>
    choosePassword(caller, 'ResetPassword', body, async (ctx, user) => {
      await unlockUser(ctx, user);
      await afterPasswordChange(ctx, user, null, { revokesKeys: true });
    }),
  ),

  handleInSteps(unlockAccount, (caller, { body }) =>
    caller.unconfined(async (ctx) => {
      const { user } = await requireLink(ctx, 'Unlock', body.token);
      await revokeLinks(ctx.db, user.id, 'Unlock');
      await unlockUser(ctx, user);
    }),
  ),

  handleInSteps(verifyEmail, (caller, { body }) =>
    caller.unconfined(async (ctx) => {
      const { user, newEmail } = await requireLink(ctx, 'VerifyEmail', body.token);
      if (newEmail) await applyEmail(ctx, user, newEmail);
    }),
  ),
];
