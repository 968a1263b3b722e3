import { Permission } from '../../../contract/platform/permissions.ts';
import { rangesLieWithin } from './ip-ranges.ts';
import { isWorking, type User } from './queries.ts';

/** What a user can get at. `customerIds` must be whole, so read the user unconfined. */
export type UserAccess = Pick<
  User,
  'role' | 'status' | 'permissions' | 'customerIds' | 'ipRanges' | 'vendorId'
>;

const configuresTheFirm = (admin: UserAccess): boolean =>
  admin.permissions.includes('Operations.Configure');

/** Whoever configures the firm grants anything; otherwise a permission could be lost for good. */
export const grantableBy = (admin: UserAccess): readonly Permission[] =>
  configuresTheFirm(admin) ? Permission.options : admin.permissions;

export function maySee(admin: UserAccess, user: UserAccess): boolean {
  if (admin.role !== 'CustomerAdmin') return admin.role === 'BusinessOwner';
  return (
    user.role !== 'BusinessOwner' && user.customerIds.some((id) => admin.customerIds.includes(id))
  );
}

/** The first way in which a user reaches further than an administrator does, if any. */
export function excessOf(
  admin: UserAccess,
  user: UserAccess,
): 'role' | 'customers' | 'permissions' | 'ipRanges' | null {
  if (configuresTheFirm(admin)) return null;
  if (admin.role === 'CustomerUser' || user.role === 'BusinessOwner' || user.vendorId)
    return 'role';
  const sharesAll = user.customerIds.every((id) => admin.customerIds.includes(id));
  if (admin.role === 'CustomerAdmin' && !sharesAll) return 'customers';
  if (!user.permissions.every((held) => admin.permissions.includes(held))) return 'permissions';
  // Someone who only signed up has no ranges yet, and takes the approver's.
  const awaitsRanges = user.status === 'Pending' && user.ipRanges.length === 0;
  return awaitsRanges || rangesLieWithin(user.ipRanges, admin.ipRanges) ? null : 'ipRanges';
}

export const mayAdminister = (admin: UserAccess, user: UserAccess): boolean =>
  maySee(admin, user) && excessOf(admin, user) === null;

/** Never the firm's staff: one person could then both enter a finding and review it. */
export const mayImpersonate = (admin: User, user: User): boolean =>
  admin.id !== user.id &&
  isWorking(user) &&
  !user.serviceKind &&
  !user.vendorId &&
  user.role !== 'BusinessOwner' &&
  mayAdminister(admin, user);
