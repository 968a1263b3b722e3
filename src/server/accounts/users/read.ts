import {
  getUserCustomers,
  getUserPermissions,
  getUserProfile,
  listAllPermissions,
  type UserProfile,
} from '../../../contract/accounts/users/users.ts';
import type { Response } from '../../../contract/platform/endpoint.ts';
import { Permission, PREREQUISITES, Role } from '../../../contract/platform/permissions.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { latestFate } from '../../platform/mail-traces.ts';
import { activeFactorsOf, hasPassword, identitiesOf } from '../auth/index.ts';
import { grantableBy, statusAt, type User } from '../user-directory/index.ts';
import { allowedActions } from './allowed-actions.ts';
import { handleUnconfined, requireUser } from './subject.ts';

export async function presentUser(ctx: UserContext, user: User): Promise<UserProfile> {
  const { db, now } = ctx;
  const { currentStatus: status, ...row } = await db
    .selectFrom('users')
    .selectAll()
    .select(statusAt(now).as('currentStatus'))
    .where('id', '=', user.id)
    .$narrowType<{ role: Role }>()
    .executeTakeFirstOrThrow();
  const change = await db
    .selectFrom('userLinks')
    .select('newEmail')
    .where((link) => link.and({ userId: user.id, purpose: 'VerifyEmail' }))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  const factors = await activeFactorsOf(db, user.id);
  const identities = await identitiesOf(db, user.id);
  const directory = await db
    .selectFrom('scimUsers')
    .select('userId')
    .where((one) => one.and({ userId: user.id, followsGroups: true, isDeleted: false }))
    .executeTakeFirst();
  const hasMethods =
    factors.length > 0 || (identities.length > 0 && (await hasPassword(db, user.id)));
  return {
    ...row,
    status,
    userType: row.role,
    isAdmin: row.role !== 'CustomerUser',
    pendingEmail: change?.newEmail ?? null,
    invitationExpiresAt: row.status === 'Invited' ? row.invitationExpiresAt : null,
    invitationMail:
      row.status === 'Invited'
        ? await latestFate(db, { kind: 'UserInvitation', id: user.id })
        : null,
    enrollmentFactor: factors.map(({ type }) => type),
    outsideProviders: identities.map(({ providerName }) => providerName),
    followsDirectory: directory !== undefined,
    allowedActions: allowedActions(ctx.actor, user, hasMethods),
  };
}

export async function presentCustomers(
  { db, actor }: UserContext,
  customerIds: readonly number[],
): Promise<Response<typeof getUserCustomers>> {
  const seen = customerIds.filter(
    (id) => actor.role === 'BusinessOwner' || actor.customerIds.includes(id),
  );
  const items = await db
    .selectFrom('customers')
    .select(['id', 'customerNumber', 'shortName'])
    .where('id', '=', anyOf(seen))
    .orderBy('nameKey')
    .execute();
  return { items };
}

export const readRoutes: Route[] = [
  handleUnconfined(getUserProfile, async (ctx, { params }) =>
    presentUser(ctx, await requireUser(ctx, params.id)),
  ),

  handleUnconfined(getUserCustomers, async (ctx, { params }) =>
    presentCustomers(ctx, (await requireUser(ctx, params.id)).customerIds),
  ),

  handleUnconfined(getUserPermissions, async (ctx, { params }) => ({
    items: [...(await requireUser(ctx, params.id)).permissions],
  })),

  handle(listAllPermissions, async ({ actor }) => ({
    items: Permission.options.map((id) => ({
      id,
      requires: [...(PREREQUISITES[id] ?? [])],
      isGrantable: grantableBy(actor).includes(id),
    })),
  })),
];
