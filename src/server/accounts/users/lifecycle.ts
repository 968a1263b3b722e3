import {
  changeUserLifecycle,
  impersonateUser,
  type LifecycleAction,
  resetUserFactors,
  type UserAction,
} from '../../../contract/accounts/users/users.ts';
import type { Response } from '../../../contract/platform/endpoint.ts';
import type { Actor, Caller, UserContext } from '../../platform/context.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, forbidden, Refusal } from '../../platform/problems.ts';
import { spend } from '../../platform/rate-limit.ts';
import {
  atOkta,
  createOktaAccount,
  endAllSignIns,
  forcePasswordReset,
  invite,
  oktaAccountOf,
  removeAllFactors,
  revokeAllApiKeys,
  startImpersonation,
  unlockUser,
} from '../auth/index.ts';
import { auditUser, deleteUser, updateUser, type User } from '../user-directory/index.ts';
import { allowedActions } from './allowed-actions.ts';
import { suspendUser, unsuspendUser } from './changes.ts';
import { inheritedRanges, LINKS_BY_ONE_ADMIN } from './create.ts';
import {
  defaultsGrantedBy,
  handleUnconfined,
  requireAConfigurer,
  requireAnAdministrator,
  requireUserToChange,
} from './subject.ts';

type Outcome = Response<typeof changeUserLifecycle>;

/** `accountId` is the user's account at Okta, where Okta holds one. */
type Options = { showLink?: boolean };
type Step = (
  ctx: UserContext,
  user: User,
  accountId: string | null,
  options: Options,
) => Promise<Outcome>;

const STEPS: Record<LifecycleAction, Step> = {
  async activate(ctx, user, accountId) {
    const { role, permissions, ipRanges } = user;
    await updateUser(ctx.db, user.id, {
      permissions: permissions.length > 0 ? [...permissions] : defaultsGrantedBy(ctx.actor, role),
      ipRanges: ipRanges.length > 0 ? [...ipRanges] : inheritedRanges(ctx),
    });
    await auditUser(ctx, 'user.approved', user);
    return { status: 'Invited', link: await invite(ctx, user, accountId) };
  },

  async deactivate(ctx, user) {
    await auditUser(ctx, 'user.denied', user);
    await deleteUser(ctx.db, user.id);
    return { status: null, link: null };
  },

  reactivate: async (ctx, user, accountId, options) => ({
    status: 'Invited',
    link: await invite(ctx, user, accountId, options),
  }),

  async unlock(ctx, user) {
    await unlockUser(ctx, user);
    return { status: 'Active', link: null };
  },

  async suspend(ctx, user) {
    await suspendUser(ctx, user);
    await requireAConfigurer(ctx, user);
    await requireAnAdministrator(ctx, user);
    return { status: 'Suspended', link: null };
  },

  unsuspend: async (ctx, user) => ({ status: await unsuspendUser(ctx, user), link: null }),

  async 'reset-password'(ctx, user, accountId) {
    await endAllSignIns(ctx.db, user.id);
    await revokeAllApiKeys(ctx, user.id);
    await auditUser(ctx, 'user.password-reset-forced', user);
    return { status: user.status, link: accountId ? null : await forcePasswordReset(ctx, user) };
  },
};

async function requireAction(ctx: UserContext, id: number, action: UserAction): Promise<User> {
  const user = await requireUserToChange(ctx, id);
  if (user.id === ctx.actor.id) throw conflict('You cannot do this to your own account');
  if (action === 'impersonate' && user.role === 'BusinessOwner') {
    throw forbidden("The firm's staff cannot be impersonated");
  }
  if (!allowedActions(ctx.actor, user, true).includes(action)) {
    throw conflict("The user's status does not allow this");
  }
  return user;
}

async function applyLifecycle(
  caller: Caller<Actor>,
  id: number,
  action: LifecycleAction,
  options: Options,
): Promise<Outcome> {
  const apply = (accountId: string | null): Promise<Outcome> =>
    caller.unconfined(async (ctx) =>
      STEPS[action](ctx, await requireAction(ctx, id, action), accountId, options),
    );
  if (!caller.adapters.accounts || action === 'deactivate') return apply(null);

  const { user, held } = await caller.unconfined(async (ctx) => ({
    user: await requireAction(ctx, id, action),
    held: await oktaAccountOf(ctx, id),
  }));
  if (action === 'activate' || action === 'reactivate') {
    return apply(held ?? (await createOktaAccount(caller, user)));
  }
  if (!held) return apply(null);
  const tellOkta = (): Promise<void> => atOkta(caller, 'body', (okta) => okta.apply(held, action));
  if (action !== 'suspend') return tellOkta().then(() => apply(held));
  // An outage at Okta must not keep someone in the portal.
  const outcome = await apply(held);
  await tellOkta().catch(async (error: unknown) => {
    await caller.unconfined((ctx) => auditUser(ctx, 'user.not-suspended-at-okta', user));
    throw error instanceof Refusal && error.status === 422
      ? conflict(
          `The user is suspended here only. ${error.title}. Deactivate them there`,
          'OktaRefused',
        )
      : new Refusal(
          503,
          'Unavailable',
          'The user is suspended here, but Okta did not answer. Suspend them there too',
        );
  });
  return outcome;
}

export const lifecycleRoutes: Route[] = [
  handleInSteps(changeUserLifecycle, async (caller, { params: { id, action }, query }) => {
    if (action.endsWith('activate') || action === 'reset-password') {
      await spend(caller, LINKS_BY_ONE_ADMIN, String(caller.actor.id));
    }
    return applyLifecycle(caller, id, action, { showLink: query.ShowLink });
  }),

  handleUnconfined(resetUserFactors, async (ctx, { params }) => {
    const user = await requireAction(ctx, params.id, 'reset-factors');
    await removeAllFactors(ctx, user);
  }),

  handleUnconfined(impersonateUser, async (ctx, { params }) => ({
    until: await startImpersonation(ctx, await requireAction(ctx, params.id, 'impersonate')),
  })),
];
