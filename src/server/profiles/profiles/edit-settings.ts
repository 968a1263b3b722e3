import { updateSettings } from '../../../contract/profiles/profiles/edit.ts';
import { requireSiteToMoveTo } from '../../accounts/customers/index.ts';
import { findUser, isWorking } from '../../accounts/user-directory/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { forbidden, invalidField } from '../../platform/problems.ts';
import { changesTo, recordEdit, requireFieldRules, requireProfileToEdit } from './edit.ts';
import { presentProfile } from './present.ts';
import { type ProfileRow } from './queries.ts';

async function isFolderOf(db: Db, id: number, { customerId }: ProfileRow): Promise<boolean> {
  const label = await db
    .selectFrom('folders')
    .select('id')
    .where('id', '=', id)
    .where('isDeleted', '=', false)
    .where('customerId', '=', customerId)
    .executeTakeFirst();
  return label !== undefined;
}

/** The recruiter decides who sees a profile, which is for administrators to say. */
async function requireRecruiter(
  { db, actor }: UserContext,
  id: number,
  { customerId }: ProfileRow,
): Promise<void> {
  if (actor.role === 'CustomerUser')
    throw forbidden('Only an administrator can hand a profile to another recruiter');
  const user = await findUser(db, id);
  if (!user?.customerIds.includes(customerId) || !isWorking(user) || user.serviceKind)
    throw invalidField('recruiterId', "Choose one of this customer's active users");
}

export const settingsRoutes: Route[] = [
  handle(updateSettings, async (ctx, request) => {
    const profile = await requireProfileToEdit(ctx, request, 'EditSettings');
    const { version: _, ...wanted } = request.body;
    const changes = changesTo(
      { ...profile, recruiterId: profile.recruiterId ?? undefined },
      wanted,
    );
    if (changes.folderId && !(await isFolderOf(ctx.db, changes.folderId, profile))) {
      throw invalidField('folderId', "Choose one of this customer's folders");
    }
    if (changes.siteId !== undefined)
      await requireSiteToMoveTo(ctx, profile.customerId, changes.siteId);
    if (changes.recruiterId) await requireRecruiter(ctx, changes.recruiterId, profile);
    await requireFieldRules(ctx, profile, changes);
    return presentProfile(ctx, await recordEdit(ctx, profile, Object.keys(changes), changes));
  }),
];
