import { createUser, NEEDS_A_CUSTOMER } from '../../../contract/accounts/users/users.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import type { UserContext } from '../../platform/context.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { createOktaAccount, invite, releaseLogin } from '../auth/index.ts';
import { insertUser, type NewUser, type UserAccess } from '../user-directory/index.ts';
import { checkProfileAccess } from './profile-access.ts';
import { presentUser } from './read.ts';
import { checkPermissions, checkRanges, defaultsGrantedBy, requireGrantable } from './subject.ts';

export const LINKS_BY_ONE_ADMIN: Limit = { name: 'user links', max: 300, minutes: 60 };

async function checkNewUser(
  ctx: UserContext,
  { userType: role, permissions, ...body }: CheckedRequest<typeof createUser>['body'],
): Promise<NewUser> {
  const user = {
    ...body,
    role,
    status: 'Invited' as const,
    customerIds: role === 'BusinessOwner' ? [] : [...new Set(body.customerIds)],
    permissions: permissions
      ? checkPermissions(role, permissions)
      : defaultsGrantedBy(ctx.actor, role),
    ipRanges: body.ipRanges.length > 0 ? checkRanges(body.ipRanges) : inheritedRanges(ctx),
  };
  if (role !== 'BusinessOwner' && user.customerIds.length === 0) {
    throw invalidField('customerIds', NEEDS_A_CUSTOMER);
  }
  await requireGrantable(ctx, user);
  const access = await checkProfileAccess(ctx.db, body, user);
  await releaseLogin(ctx, user.email);
  return { ...user, ...access };
}

/** An administrator who is confined to some addresses passes that on. */
export const inheritedRanges = ({ actor }: { actor: UserAccess }): string[] =>
  actor.permissions.includes('Operations.Configure') ? [] : [...actor.ipRanges];

export const createRoute: Route = handleInSteps(createUser, async (caller, { body }) => {
  await spend(caller, LINKS_BY_ONE_ADMIN, String(caller.actor.id));
  const checked = await caller.unconfined((ctx) => checkNewUser(ctx, body));
  const accountId = await createOktaAccount(caller, checked);
  return caller.unconfined(async (ctx) => {
    const user = await insertUser(ctx, checked);
    const link = await invite(ctx, user, accountId);
    return { ...(await presentUser(ctx, user)), link };
  });
});
