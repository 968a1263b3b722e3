import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { Refusal } from '../../platform/problems.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';

const WAITS_FOR: Partial<Record<ProfileStatus, string>> = {
  Invite: 'Waiting for the applicant to give their details and consent',
  PendingHardCopyConsent: "Waiting for the applicant's signed paper consent to be filed",
  PendingParentalConsent: "Waiting for a parent's or guardian's consent",
};

const STARTS = 'It is set to start by itself once consent is complete';
const RETURNS = 'It returns to Draft once consent is complete, and you can transmit it then';

/** For an invited profile that already has all that its searches need. */
export const NOT_YET_SIGNED =
  'The applicant has not signed their invitation. Transmit now only if you hold their authorization on your own form';

/**
 * Rewords the refusal of a profile that awaits consent. What it lacks, such as an SSN or a county,
 * is the applicant's to give, and a list of that would read as work for the user.
 */
export async function sayingWhatItWaitsFor<Result>(
  ctx: UserContext,
  profileId: number,
  attempt: () => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal) || !['NotReady', 'WrongState'].includes(error.code))
      throw error;
    const waiting = WAITS_FOR[(await requireProfile(ctx.db, profileId)).status];
    if (!waiting) throw error;
    const invitation = await ctx.db
      .selectFrom('invitations')
      .select('certifiedText')
      .where('profileId', '=', profileId)
      .executeTakeFirst();
    const next = invitation?.certifiedText ? STARTS : RETURNS;
    throw new Refusal(error.status, error.code, waiting, { profile: [waiting, next] });
  }
}
