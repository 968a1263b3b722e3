import { formatMoney, toDollars } from '../../../contract/fields.ts';
import type { ProfileStatus } from '../../../contract/profiles/profile.ts';
import { on, type Worker } from '../../platform/jobs/job.ts';
import { requireOrder } from '../orders/index.ts';
import { mailFollowers } from './mail-followers.ts';

const OPEN = 'Open the profile';

/** A screening that started by itself needs nobody's attention. */
const INVITATION_NEWS: Partial<Record<ProfileStatus, [subject: string, text: string]>> = {
  Draft: ['Consent is complete', 'has consented. The profile waits for you to transmit it.'],
  Expired: ['An invitation has lapsed', 'did not finish in time. You can resend the invitation.'],
  Cancelled: ['Consent was refused', 'is not to be screened, so the profile is cancelled.'],
};

export const workers: Worker[] = [
  on('profile.completed', 'mail-completion', (caller, { profileId }) =>
    caller.transaction((ctx) =>
      mailFollowers(ctx, profileId, {
        needs: ['Profiles.View'],
        subject: 'Screening complete',
        text: (name, customer) =>
          `The screening of ${name} for ${customer} is complete. Sign in to read the report.`,
        linkLabel: OPEN,
      }),
    ),
  ),

  on('fee.raised', 'mail-fee', (caller, { feeId, orderId, profileId }) =>
    caller.transaction(async (ctx) => {
      const fee = await ctx.db
        .selectFrom('orderFees')
        .select('amountCents')
        .where((row) => row.and({ id: feeId, status: 'Pending' }))
        .executeTakeFirst();
      if (!fee) return;
      const { sealedAlias } = await requireOrder(ctx.db, orderId);
      await mailFollowers(ctx, profileId, {
        needs: sealedAlias ? ['Orders.View', 'Orders.ViewOtherNames'] : ['Orders.View'],
        subject: 'A fee needs your approval',
        text: (name, customer) =>
          `A search for ${name} has met a fee of ${formatMoney(toDollars(fee.amountCents))} ` +
          `that was not in the quote. It waits until ${customer} approves or declines the fee.`,
        linkLabel: 'Answer the fee',
      });
    }),
  ),

  on('invitation.ended', 'mail-invitation-outcome', (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      const profile = await ctx.db
        .selectFrom('profiles')
        .select('status')
        .where('id', '=', profileId)
        .executeTakeFirst();
      const news = profile && INVITATION_NEWS[profile.status];
      if (!news) return;
      await mailFollowers(ctx, profileId, {
        needs: ['Profiles.View'],
        subject: news[0],
        text: (name) => `${name} ${news[1]}`,
        linkLabel: OPEN,
      });
    }),
  ),

  on('applicant.wrote', 'mail-statement', (caller, { profileId }) =>
    caller.transaction((ctx) =>
      mailFollowers(ctx, profileId, {
        needs: ['Orders.View'],
        subject: 'The applicant has written',
        text: (name) =>
          `${name} has written about their report. Please read it before you decide anything.`,
        linkLabel: OPEN,
      }),
    ),
  ),

  on('dispute.closed', 'mail-dispute-outcome', (caller, { profileId, disputeId }) =>
    caller.transaction(async (ctx) => {
      const { outcome } = await ctx.db
        .selectFrom('disputes')
        .select('outcome')
        .where('id', '=', disputeId)
        .executeTakeFirstOrThrow();
      const advice =
        outcome === 'Corrected'
          ? 'The report has been reissued: discard any earlier copy.'
          : 'The report stands as it was.';
      await mailFollowers(ctx, profileId, {
        needs: ['Orders.View'],
        subject: 'A dispute is closed',
        text: (name) => `The dispute of the report on ${name} is closed. ${advice}`,
        linkLabel: OPEN,
      });
    }),
  ),
];
