import {
  cancelEmailChange,
  setUserCustomers,
  setUserPermissions,
  updateUserProfile,
} from '../../../contract/accounts/users/users.ts';
import type { Route } from '../../platform/http/route.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { changeEmail, revokeLinks } from '../auth/index.ts';
import { auditUser, isWithinRanges } from '../user-directory/index.ts';
import { applyCustomers, applyDetails, applyPermissions } from './changes.ts';
import { presentCustomers, presentUser } from './read.ts';
import {
  checkPermissions,
  checkRanges,
  handleUnconfined,
  requireAConfigurer,
  requireAnAdministrator,
  requireGrantable,
  requireUser,
  requireUserToChange,
} from './subject.ts';

export const editRoutes: Route[] = [
  handleUnconfined(updateUserProfile, async (ctx, { params, body }) => {
    const user = await requireUserToChange(ctx, params.id);
    const {
      email,
      userType: role = user.role,
      ipRanges: ranges = user.ipRanges,
      ...details
    } = body;
    const ipRanges = checkRanges(ranges);
    await requireGrantable(ctx, { ...user, role, ipRanges });
    if ((role === 'BusinessOwner') !== (user.role === 'BusinessOwner')) {
      throw invalidField(
        'userType',
        "A user cannot move between the firm's staff and its customers",
      );
    }
    if (user.id === ctx.actor.id && !isWithinRanges(ctx.client.ip, ipRanges)) {
      throw invalidField('ipRanges', `This would shut you out: your address is ${ctx.client.ip}`);
    }

    await applyDetails(ctx, user, { ...details, role, ipRanges });
    await requireAnAdministrator(ctx, user);
    if (email !== user.email) await changeEmail(ctx, user, email);
    return presentUser(ctx, await requireUser(ctx, user.id));
  }),

  handleUnconfined(cancelEmailChange, async (ctx, { params }) => {
    const user = await requireUserToChange(ctx, params.id);
    if (!(await presentUser(ctx, user)).pendingEmail)
      throw conflict('No new email address is waiting to be confirmed');
    await revokeLinks(ctx.db, user.id, 'VerifyEmail');
    await auditUser(ctx, 'user.email-change-cancelled', user);
  }),

  handleUnconfined(setUserCustomers, async (ctx, { params, body }) => {
    const user = await requireUserToChange(ctx, params.id);
    if (user.role === 'BusinessOwner') throw conflict("The firm's staff reach every customer");
    const customerIds = [...new Set(body)];
    await requireGrantable(ctx, { ...user, customerIds });
    await applyCustomers(ctx, user, customerIds);
    await requireAnAdministrator(ctx, user);
    return presentCustomers(ctx, customerIds);
  }),

  handleUnconfined(setUserPermissions, async (ctx, { params, body }) => {
    const user = await requireUserToChange(ctx, params.id);
    const permissions = checkPermissions(user.role, body);
    await requireGrantable(ctx, { ...user, permissions });
    await applyPermissions(ctx, user, permissions);
    await requireAConfigurer(ctx, user);
    return { items: permissions };
  }),
];
