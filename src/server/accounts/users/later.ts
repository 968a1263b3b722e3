import { anyOf } from '../../platform/db/any-of.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { job, perform, type Worker } from '../../platform/jobs/job.ts';
import { Refusal } from '../../platform/problems.ts';
import { trySpending } from '../../platform/rate-limit.ts';
import { atOkta, createOktaAccount, invite, oktaAccountOf } from '../auth/index.ts';
import {
  auditUser,
  findUser,
  lockUser,
  selectUsers,
  updateUser,
  type User,
  userOf,
} from '../user-directory/index.ts';
import { LINKS_BY_ONE_ADMIN } from './create.ts';
// A directory changes many users in one transaction, so what must mail them or call Okta waits for a job.

const sendInvitation = job<{ userId: number; inviterId: number }>('send-user-invitation');
const tellOkta = job<{ userId: number }>('tell-okta-of-user');

/** An invitation that has no expiry has yet to be sent. */
export async function inviteLater(ctx: UserContext, userId: number): Promise<void> {
  await updateUser(ctx.db, userId, { status: 'Invited', invitationExpiresAt: null });
  await ctx.enqueue(sendInvitation, { userId, inviterId: ctx.actor.id });
}

/** Tries again the invitations to these users that the hour's limit held back. */
export async function resumeInvitations(
  ctx: UserContext,
  userIds: readonly number[],
): Promise<void> {
  const waiting = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', anyOf(userIds))
    .where('status', '=', 'Invited')
    .where('invitationExpiresAt', 'is', null)
    .orderBy('id')
    .limit(LINKS_BY_ONE_ADMIN.max)
    .execute();
  for (const { id } of waiting)
    await ctx.enqueue(sendInvitation, { userId: id, inviterId: ctx.actor.id });
}

/** Has Okta suspend or unsuspend the account that it holds, if any, as the user stands by then. */
export async function tellOktaLater(ctx: Context, userId: number): Promise<void> {
  if (await oktaAccountOf(ctx, userId)) await ctx.enqueue(tellOkta, { userId });
}

async function uninvitedUser({ db }: Context, id: number): Promise<User | undefined> {
  await lockUser(db, id);
  const row = await selectUsers(db)
    .where((user) => user.and({ id, status: 'Invited' }))
    .where('invitationExpiresAt', 'is', null)
    .executeTakeFirst();
  return row && userOf(row);
}

export const userWorkers: Worker[] = [
  perform(sendInvitation, async (caller, data) => {
    const seen = await caller.transaction((ctx) => uninvitedUser(ctx, data.userId));
    if (!seen) return;
    if (!(await trySpending(caller, LINKS_BY_ONE_ADMIN, String(data.inviterId)))) return;
    const held = await caller.transaction((ctx) => oktaAccountOf(ctx, seen.id));
    const accountId = held ?? (await createOktaAccount(caller, seen));
    await caller.transaction(async (ctx) => {
      const user = await uninvitedUser(ctx, seen.id);
      // A change of address meanwhile has a job of its own.
      if (user?.email === seen.email) await invite(ctx, user, accountId);
    });
  }),

  perform(tellOkta, async (caller, { userId }) => {
    const { user, held } = await caller.transaction(async (ctx) => ({
      user: await findUser(ctx.db, userId),
      held: await oktaAccountOf(ctx, userId),
    }));
    if (!user || !held) return;
    const action = user.status === 'Suspended' ? 'suspend' : 'unsuspend';
    await atOkta(caller, 'body', (okta) => okta.apply(held, action)).catch(
      async (error: unknown) => {
        // An outage fails the job, which is then retried. A refusal would only be repeated.
        if (!(error instanceof Refusal && error.status === 422)) throw error;
        if (action === 'suspend')
          await caller.transaction((ctx) => auditUser(ctx, 'user.not-suspended-at-okta', user));
      },
    );
  }),
];
