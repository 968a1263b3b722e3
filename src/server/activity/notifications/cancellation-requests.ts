import { sql } from 'kysely';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { job, perform } from '../../platform/jobs/job.ts';
import { type ProfileRow, requireProfile, TRANSITIONS } from '../../profiles/profiles/index.ts';
import { notifyWithin, readersAmong } from './notify.ts';

const tellOfRequest = job<{ profileId: number }>('notify-of-cancellation-request');

/** For whoever wants a screening stopped and may not stop it. */
export async function askToCancel(ctx: Context, profile: ProfileRef): Promise<void> {
  await ctx.audit('profile.cancellation-asked', { profile });
  await ctx.enqueue(tellOfRequest, { profileId: profile.id });
}

async function openRequestOn(
  { db }: Context,
  profileId: number,
): Promise<{ occurredAt: string } | undefined> {
  const latest = await db
    .selectFrom('auditEvents')
    .select(['action', 'occurredAt'])
    .where('profileId', '=', profileId)
    .where('action', 'in', ['profile.cancellation-asked', 'profile.cancellation-withdrawn'])
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return latest?.action === 'profile.cancellation-asked' ? latest : undefined;
}

/** For whoever wants a screening after all. The caller holds the profile. */
export async function withdrawCancellation(ctx: Context, profile: ProfileRef): Promise<void> {
  if (!(await openRequestOn(ctx, profile.id))) return;
  await ctx.audit('profile.cancellation-withdrawn', { profile });
  await ctx.enqueue(tellOfRequest, { profileId: profile.id });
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

const isCancelable = ({ status }: ProfileRow): boolean =>
  TRANSITIONS.Cancel.from.some((from) => from === status);

/** Takes the request out of the inboxes. Its mail has gone, so those who were asked are told too. */
async function tellOfWithdrawal(ctx: Context, profileId: number): Promise<void> {
  const asked = await ctx.db
    .updateTable('notifications')
    .set({ inInbox: false, awaitsSummary: false })
    .where((row) => row.and({ profileId, kind: 'CancellationAsked' }))
    .returning(['userId', 'occasion'])
    .execute();
  if (asked.length === 0) return;
  const latest = Math.max(...asked.map(({ occasion }) => Number(occasion)));
  await notifyWithin(ctx, {
    profileId,
    kind: 'CancellationWithdrawn',
    occasion: async (_, profile) => (isCancelable(profile) ? String(latest) : null),
    alsoFor: async () => asked.map(({ userId }) => userId),
  });
}

/** It tells how things stand, so a job that runs late never asks for what was withdrawn since. */
export const cancellationWorker = perform(tellOfRequest, (caller, { profileId }) =>
  caller.transaction(async (ctx) => {
    // An invitation can have been deleted since.
    const held = ctx.db.selectFrom('profiles').select('id').where('id', '=', profileId);
    if (!(await held.forNoKeyUpdate().executeTakeFirst())) return;
    const request = await openRequestOn(ctx, profileId);
    if (!request) return tellOfWithdrawal(ctx, profileId);
    await notifyWithin(ctx, {
      profileId,
      kind: 'CancellationAsked',
      occasion: async (_, profile) =>
        isCancelable(profile) ? String(Date.parse(request.occurredAt)) : null,
      alsoFor: () => cancelersOf(ctx, profileId),
    });
  }),
);
