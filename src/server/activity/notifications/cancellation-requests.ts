import { sql } from 'kysely';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { job, perform } from '../../platform/jobs/job.ts';
import { requireProfile, TRANSITIONS } from '../../profiles/profiles/index.ts';
import { notifyWithin, readersAmong } from './notify.ts';

const tellOfRequest = job<{ profileId: number; askedAt: number }>('notify-of-cancellation-request');

/** For whoever wants a screening stopped and may not stop it. */
export async function askToCancel(ctx: Context, profile: ProfileRef): Promise<void> {
  await ctx.audit('profile.cancellation-asked', { profile });
  await ctx.enqueue(tellOfRequest, { profileId: profile.id, askedAt: Date.parse(ctx.now) });
}

/** The customer's people who may cancel this profile or, since by default it has none, the firm's. */
async function cancelersOf(ctx: Context, profileId: number): Promise<number[]> {
  const profile = await requireProfile(ctx.db, profileId);
  const own = ctx.db
    .selectFrom('userCustomers')
    .select('userId')
    .where('customerId', '=', profile.customerId);
  const users = await ctx.db
    .selectFrom('users')
    .select('id')
    .where((user) => user('role', '=', 'BusinessOwner').or('id', 'in', own))
    .where(sql<boolean>`'Profiles.Cancel' = any(permissions)`)
    .execute();
  const able = await readersAmong(
    ctx,
    users.map(({ id }) => id),
    profile,
    ['Profiles.Cancel'],
  );
  const customers = able.filter(({ role }) => role !== 'BusinessOwner');
  return (customers.length > 0 ? customers : able).map(({ id }) => id);
}

export const cancellationWorker = perform(tellOfRequest, (caller, { profileId, askedAt }) =>
  caller.transaction(async (ctx) => {
    // An invitation can have been deleted since.
    const profile = ctx.db.selectFrom('profiles').select('id').where('id', '=', profileId);
    if (!(await profile.executeTakeFirst())) return;
    await notifyWithin(ctx, {
      profileId,
      kind: 'CancellationAsked',
      occasion: async (_, { status }) =>
        TRANSITIONS.Cancel.from.some((from) => from === status) ? String(askedAt) : null,
      alsoFor: () => cancelersOf(ctx, profileId),
    });
  }),
);
