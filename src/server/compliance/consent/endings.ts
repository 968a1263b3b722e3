import { sql } from 'kysely';
import { isOvertaken, UNANSWERED } from '../../../contract/profiles/profiles/profile.ts';
import { cancelOrders, recordProgress } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { on } from '../../platform/jobs/job.ts';
import { conflict } from '../../platform/problems.ts';
import {
  changeStatus,
  type ProfileRow,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { isAwaitingConsent, updateInvitation } from './invitations.ts';
import { queueMessage } from './messages.ts';

// Each takes a profile that the caller holds.

export const mayWithdraw = (profile: ProfileRow): boolean =>
  (profile.smnStatus === 'Signed' || isOvertaken(profile)) &&
  !profile.completedAt &&
  ['Draft', 'InProgress', 'InReview'].includes(profile.status);

/** Declines an open invitation or withdraws a consent, and erases what the form held. */
export async function refuseConsent(caller: Context, profile: ProfileRow): Promise<void> {
  const isOpen = isAwaitingConsent(profile);
  if (!isOpen && !mayWithdraw(profile)) throw conflict('This background check has already ended');
  await caller.unconfined(async (ctx) => {
    await updateInvitation(ctx, profile.id, { sealedAnswers: null, remindAt: null });
    await cancelOrders(ctx.db, profile);
    await changeStatus(ctx, profile.id, 'Cancel', { smnStatus: 'Declined' });
    await recordProgress(ctx, profile);
    await queueMessage(ctx, profile, 'Ended');
    await ctx.publish(isOpen ? 'invitation.declined' : 'consent.withdrawn', { profile });
  });
}

/** The answers stay, so that a resent invitation goes on where this one stopped. */
export async function lapse(ctx: Context, profile: ProfileRow): Promise<void> {
  await changeStatus(ctx, profile.id, 'Lapse', { smnStatus: 'Lapsed' });
  await updateInvitation(ctx, profile.id, { sealedGuardian: null, remindAt: null });
  await ctx.publish('invitation.lapsed', { profile });
}

/** The invitation promised no search before they agreed, so the applicant is told why one has begun. */
async function closeOvertaken(ctx: Context, profile: ProfileRow): Promise<void> {
  const told = await ctx.db
    .selectFrom('applicantMessages')
    .select('id')
    .where((row) => row.and({ profileId: profile.id, kind: 'StartedUnsigned' }))
    .executeTakeFirst();
  if (told || !isOvertaken(profile)) return;
  await updateInvitation(ctx, profile.id, { sealedAnswers: null, remindAt: null });
  await queueMessage(ctx, profile, 'StartedUnsigned');
}

export const overtakenCloser = on(
  'profile.transmitted',
  'close-overtaken-invitation',
  (caller, { profileId }) =>
    caller.transaction(async (ctx) =>
      closeOvertaken(ctx, await requireProfileToChange(ctx.db, profileId)),
    ),
  sql`select from profiles where id = job."profileId" and smn_status in (${sql.join(UNANSWERED.map((one) => sql.lit(one)))})`,
);
