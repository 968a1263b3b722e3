import { getSignInPolicy, setSignInPolicy } from '../../../../contract/accounts/auth/factors.ts';
import type { Db } from '../../../platform/db/database.ts';
import { handle, type Route } from '../../../platform/http/route.ts';
import { requireFirm } from '../../firm/index.ts';
import type { User } from '../../user-directory/index.ts';

export const isFactorRequired = async (db: Db, { role }: User): Promise<boolean> =>
  role === 'OutsideResearcher' ||
  (role === 'BusinessOwner' && (await requireFirm(db)).requireStaffSecondFactor);

export async function requireStaffSecondFactor(db: Db, isRequired: boolean): Promise<void> {
  await db.updateTable('firm').set({ requireStaffSecondFactor: isRequired }).execute();
}

export const policyRoutes: Route[] = [
  handle(getSignInPolicy, ({ db }) => requireFirm(db)),

  handle(setSignInPolicy, async (ctx, { body }) => {
    await requireStaffSecondFactor(ctx.db, body.requireStaffSecondFactor);
    await ctx.audit('firm.sign-in-policy-changed', { details: body });
  }),
];
