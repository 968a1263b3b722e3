import { resumeInvitations } from '../../accounts/users/index.ts';
import type { Context } from '../../platform/context.ts';
import { every } from '../../platform/jobs/job.ts';
import { serviceAccountOf } from '../connections/index.ts';
import { changing, type Directory } from './directory.ts';
import { followGroupsOrWarn } from './follow-groups.ts';
import { peopleOf } from './people.ts';

/**
 * Catches what changed in the portal: an edit by hand, a ceiling that rose, or a user who is no longer
 * shared. It also sends the invitations that had to wait.
 */
async function catchUp(ctx: Context, directory: Directory): Promise<void> {
  const actor = { ...(await serviceAccountOf(ctx.db, directory)), grantId: null };
  await followGroupsOrWarn({ ...ctx, actor }, directory);
  const managed = await peopleOf(ctx.db, directory)
    .select('id')
    .where('isManaged', '=', true)
    .execute();
  await resumeInvitations(
    { ...ctx, actor },
    managed.map(({ id }) => id),
  );
}

export const catchUpHourly = every('41 * * * *', 'catch-up-directories', async (caller) => {
  const working = await caller.transaction(({ db }) =>
    db
      .selectFrom('connections')
      .innerJoin('users', 'users.id', 'accountId')
      .select('connections.id')
      .where((one) => one.and({ kind: 'Scim', status: 'Active' }))
      .execute(),
  );
  for (const { id } of working) await caller.transaction((ctx) => changing(ctx, id, catchUp));
});
