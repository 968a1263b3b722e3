import {
  getProfileAccess,
  type ProfileAccess,
  setProfileAccess,
} from '../../../contract/accounts/users/users.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { type User } from '../user-directory/index.ts';
import { applyProfileAccess } from './changes.ts';
import { handleUnconfined, requireUser, requireUserToChange } from './subject.ts';

/** Sites of a customer that the user has since lost count for nothing, and are left out. */
async function sitesAmong(
  db: Db,
  ids: readonly number[],
  customerIds: readonly number[],
): Promise<number[]> {
  const sites = await db
    .selectFrom('sites')
    .select('id')
    .where('id', '=', anyOf(ids))
    .where('customerId', '=', anyOf(customerIds))
    .orderBy('id')
    .execute();
  return sites.map(({ id }) => id);
}

export async function checkProfileAccess(
  db: Db,
  { sees, siteIds: asked }: ProfileAccess,
  { role, customerIds }: Pick<User, 'role' | 'customerIds'>,
): Promise<ProfileAccess> {
  if (sees !== 'All' && role !== 'CustomerUser')
    throw invalidField('sees', "Administrators and the firm's staff see every profile");
  if (sees !== 'Sites') {
    // Ignoring them would give a wider user than the caller meant.
    if (asked.length > 0) throw invalidField('sees', 'To limit a user to sites, choose Sites');
    return { sees, siteIds: [] };
  }
  const siteIds = await sitesAmong(db, asked, customerIds);
  if (siteIds.length === 0 || siteIds.length < new Set(asked).size)
    throw invalidField('siteIds', "Choose one or more sites of this user's customers");
  return { sees, siteIds };
}

export const profileAccessRoutes: Route[] = [
  handleUnconfined(getProfileAccess, async (ctx, { params }) => {
    const { sees, siteIds, customerIds } = await requireUser(ctx, params.id);
    const { role, customerIds: reached } = ctx.actor;
    const shared = customerIds.filter((id) => role === 'BusinessOwner' || reached.includes(id));
    return { sees, siteIds: await sitesAmong(ctx.db, siteIds, shared) };
  }),

  handleUnconfined(setProfileAccess, async (ctx, { params, body }) => {
    const user = await requireUserToChange(ctx, params.id);
    const access = await checkProfileAccess(ctx.db, body, user);
    await applyProfileAccess(ctx, user, access);
    return access;
  }),
];
