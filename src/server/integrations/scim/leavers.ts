import { forgetWaysIn, revokeAllApiKeys } from '../../accounts/auth/index.ts';
import { isWorking } from '../../accounts/user-directory/index.ts';
import {
  applyCustomers,
  inviteLater,
  suspendUser,
  tellOktaLater,
  unsuspendUser,
} from '../../accounts/users/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { warnAdministrators } from '../sending/index.ts';
import { badRequest } from './dialect.ts';
import { type Directory, isShared, isUnderCeiling } from './directory.ts';
import { applyGrant, grantableTo, warnIfLeaderless } from './follow-groups.ts';
import { grantOf, LEAST } from './grants.ts';
import { lockedUser, type Person, updatePerson } from './people.ts';
import { warnOfAccessKept } from './shared-leavers.ts';

/** Nothing stops this: neither that the user is the last administrator, nor that they have more than the directory. */
export async function letGo(ctx: UserContext, directory: Directory, userId: number): Promise<void> {
  const { id, customerId, name, sponsor } = directory;
  const user = await lockedUser(ctx, userId);
  if (!user.customerIds.includes(customerId)) return;
  if (isShared(directory, user)) {
    await applyCustomers(
      ctx,
      user,
      user.customerIds.filter((one) => one !== customerId),
    );
    await updatePerson(ctx.db, directory, userId, { departure: 'Removed' });
    if (user.status !== 'Suspended') await warnOfAccessKept(ctx, directory, user);
  } else {
    await revokeAllApiKeys(ctx, userId);
    if (user.status === 'Suspended') return;
    await suspendUser(ctx, user);
    await tellOktaLater(ctx, userId);
    await updatePerson(ctx.db, directory, userId, { departure: 'Suspended' });
  }
  if (user.role === 'CustomerAdmin' && isWorking(user)) await warnIfLeaderless(ctx, directory);
  if (userId !== sponsor?.id) return;
  await warnAdministrators(ctx, customerId, (customer) => ({
    subject: `The user directory of ${customer} needs an administrator`,
    paragraphs: [
      `${user.firstName} ${user.lastName} has left. The connection "${name}" can grant no more than they have, so it now grants nothing new. Leavers still lose their access.`,
      'Have an administrator open the connection, choose Take over, and replace its key.',
    ],
    link: { label: 'Open the connection', path: `/admin/connections/${id}` },
  }));
}

/** Undoes the directory's own `letGo`. To come back is to be granted everything anew, so the ceiling holds. */
export async function bringBack(
  ctx: UserContext,
  directory: Directory,
  { id, departure, isDeleted, followsGroups }: Person,
): Promise<void> {
  const user = await lockedUser(ctx, id);
  const isMember = user.customerIds.includes(directory.customerId);
  const isSuspended = user.status === 'Suspended';
  if (isSuspended && !(isMember && departure === 'Suspended'))
    throw badRequest(
      'SuspendedHere',
      'This user was suspended in the portal, so an administrator must unsuspend them there',
    );
  const isSponsor = id === directory.sponsor?.id && !isDeleted;
  if (isShared(directory, user) && !isSponsor && !isUnderCeiling(directory, user))
    throw badRequest(
      'BeyondConnection',
      'This user has more access than the connection can grant, so an administrator must let them back in',
    );

  if (!isMember) await applyCustomers(ctx, user, [...user.customerIds, directory.customerId]);
  if (!isSuspended) return;
  const status = await unsuspendUser(ctx, user);
  await tellOktaLater(ctx, id);
  const isTheirsAlone = !isShared(directory, user);
  // After a DELETE only the address ties the two together, and a company can give it to a new person.
  const startsAnew = isDeleted && isTheirsAlone;
  if (startsAnew) await forgetWaysIn(ctx, user);
  if (startsAnew || status !== 'Active') await inviteLater(ctx, id);
  if (isTheirsAlone && !isSponsor) {
    const wanted = startsAnew || followsGroups ? LEAST : user;
    await applyGrant(ctx, user, grantOf(wanted, LEAST, grantableTo(directory, user)));
  }
}
