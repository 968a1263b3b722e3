import type { Interaction, Provider } from 'oidc-provider';
import {
  getSignInStep,
  OIDC,
  reportActivity,
  signOut,
  submitPassword,
} from '../../../contract/identity.ts';
import type { Caller } from '../../platform/context.ts';
import { type Exchange, handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict } from '../../platform/problems.ts';
import { checkPassword } from './check-password.ts';
import { errors } from './load-provider.ts';
import { endSignIn, extendSignIn, startSignIn } from './sign-ins.ts';

export function signInRoutes(provider: Provider): Route[] {
  /** Found by its cookie, so that nobody can have a victim complete a request that they began. */
  async function requireInteraction({ request, response }: Exchange): Promise<Interaction> {
    return provider.interactionDetails(request, response).catch((error: unknown) => {
      if (!(error instanceof errors.SessionNotFound)) throw error;
      throw conflict(
        'This sign-in has expired, or cookies are blocked. Try again',
        'SignInExpired',
      );
    });
  }

  /** The only client is our own portal, so there is no consent page. */
  async function admit(
    caller: Caller,
    { request, response }: Exchange,
    userId: number,
  ): Promise<string> {
    const accountId = String(userId);
    const grant = new provider.Grant({ accountId, clientId: OIDC.clientId });
    grant.addOIDCScope(OIDC.scope);
    const grantId = await grant.save();
    await caller.transaction((ctx) => startSignIn(ctx, grantId, userId));
    const result = { login: { accountId, remember: false }, consent: { grantId } };
    return new URL(await provider.interactionResult(request, response, result)).pathname;
  }

  return [
    handleInSteps(getSignInStep, async (_, { exchange }) => ({
      interaction: (await requireInteraction(exchange)).uid,
      step: 'Password' as const,
    })),

    handleInSteps(submitPassword, async (caller, { body, exchange }) => {
      await requireInteraction(exchange);
      const user = await checkPassword(caller, body.email, body.password);
      return { continueAt: await admit(caller, exchange, user.id) };
    }),

    handle(reportActivity, async (ctx) => {
      if (ctx.actor.grantId) await extendSignIn(ctx, ctx.actor.grantId);
    }),

    handle(signOut, async (ctx) => {
      if (!ctx.actor.grantId) throw conflict('An API key has no sign-in to end. Revoke the key');
      await endSignIn(ctx.db, ctx.actor.grantId);
      await ctx.audit('sign-in.ended', {});
    }),
  ];
}
