import { isDeepStrictEqual } from 'node:util';
import { effectivePermissions, Permission } from '../../../contract/platform/permissions.ts';
import type { User } from '../../accounts/user-directory/index.ts';

export type Grant = Pick<User, 'role' | 'permissions' | 'sees' | 'siteIds'>;

/** A user with this can sign in, and do nothing else. */
export const LEAST: Grant = { role: 'CustomerUser', permissions: [], sees: 'Own', siteIds: [] };

function whole({ role, permissions, sees, siteIds }: Grant): Grant {
  const fitting = permissions.filter((one) => sees === 'All' || one !== 'Invoices.View');
  return {
    role,
    permissions: effectivePermissions(role, fitting),
    sees,
    siteIds: sees === 'Sites' ? [...new Set(siteIds)].toSorted((a, b) => a - b) : [],
  };
}

/** Groups add up: the higher role, every permission, and the widest sight. */
export const sumOf = (groups: readonly Grant[]): Grant =>
  whole({
    role: groups.some(({ role }) => role === 'CustomerAdmin') ? 'CustomerAdmin' : 'CustomerUser',
    permissions: groups.flatMap(({ permissions }) => permissions),
    sees:
      (['All', 'Sites'] as const).find((one) => groups.some(({ sees }) => sees === one)) ?? 'Own',
    siteIds: groups.flatMap(({ siteIds }) => siteIds),
  });

function narrowerSight(a: Grant, b: Grant): Pick<Grant, 'sees' | 'siteIds'> {
  if (a.sees === 'All' || b.sees === 'All') return a.sees === 'All' ? b : a;
  const siteIds = a.siteIds.filter((id) => b.siteIds.includes(id));
  return { sees: siteIds.length > 0 ? 'Sites' : 'Own', siteIds };
}

/**
 * What a user who holds one grant gets when their groups want another. `grantable` is null if nothing
 * can be granted. As with an administrator's own hand, a lower ceiling stops new grants and takes back
 * no old ones. Otherwise one person's departure would shut everyone out.
 */
export function grantOf(
  wanted: Grant,
  held: Grant,
  grantable: readonly Permission[] | null,
): Grant {
  const { sees, siteIds } = narrowerSight(wanted, held);
  const common = whole({
    role: wanted.role === held.role ? held.role : 'CustomerUser',
    permissions: wanted.permissions.filter((one) => held.permissions.includes(one)),
    sees,
    siteIds,
  });
  if (!grantable) return common;
  // A permission above the ceiling must not come to cover more profiles, or to be passed on.
  const widens =
    common.role !== wanted.role ||
    common.sees !== wanted.sees ||
    common.siteIds.length < wanted.siteIds.length;
  const allowed = widens ? grantable : [...grantable, ...common.permissions];
  return whole({
    ...wanted,
    permissions: wanted.permissions.filter((one) => allowed.includes(one)),
  });
}

export const isSameGrant = (a: Grant, b: Grant): boolean => isDeepStrictEqual(whole(a), whole(b));
