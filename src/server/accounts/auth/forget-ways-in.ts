import type { Context } from '../../platform/context.ts';
import { auditUser, type User } from '../user-directory/index.ts';
import { forgetRecoveryCodes } from './factors/recovery-codes.ts';

/** For an account whose address may now be someone else's. Only a new invitation opens it again. */
export async function forgetWaysIn(ctx: Context, user: User): Promise<void> {
  const { db } = ctx;
  await db
    .updateTable('passwords')
    .set({ isRevoked: true })
    .where('userId', '=', user.id)
    .execute();
  await db.deleteFrom('outsideIdentities').where('userId', '=', user.id).execute();
  await db.deleteFrom('factors').where('userId', '=', user.id).execute();
  await forgetRecoveryCodes(db, user.id);
  await auditUser(ctx, 'user.ways-in-removed', user);
}
