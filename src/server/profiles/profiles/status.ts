import { sql } from 'kysely';
import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import type { Context } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import { changeProfile, type ProfileChange, type ProfileRow } from './queries.ts';

export const AWAITING_CONSENT: readonly ProfileStatus[] = [
  'Invite',
  'PendingHardCopyConsent',
  'PendingParentalConsent',
];

export const UNSENT: readonly ProfileStatus[] = ['Draft', ...AWAITING_CONSENT, 'Expired'];

interface Transition {
  readonly from: readonly ProfileStatus[];
  /** 'AsBefore' is the status that an archived profile had. */
  readonly to: ProfileStatus | 'AsBefore';
}

/** Every way in which a profile's status changes. A new profile is a draft. */
export const TRANSITIONS = {
  Invite: { from: ['Draft', 'Expired'], to: 'Invite' },
  AwaitPaper: { from: ['Invite'], to: 'PendingHardCopyConsent' },
  AwaitGuardian: { from: ['Invite', 'PendingHardCopyConsent'], to: 'PendingParentalConsent' },
  Consent: { from: AWAITING_CONSENT, to: 'Draft' },
  Lapse: { from: AWAITING_CONSENT, to: 'Expired' },
  Transmit: { from: ['Draft', 'Invite'], to: 'InProgress' },
  AwaitReview: { from: ['InProgress'], to: 'InReview' },
  Resume: { from: ['InReview'], to: 'InProgress' },
  Complete: { from: ['InProgress', 'InReview'], to: 'Completed' },
  Cancel: { from: [...UNSENT, 'InProgress', 'InReview'], to: 'Cancelled' },
  Reopen: { from: ['Completed'], to: 'Draft' },
  AbandonReopening: { from: ['Draft'], to: 'Completed' },
  Archive: { from: ['Completed', 'Cancelled', 'Expired'], to: 'Archived' },
  Unarchive: { from: ['Archived'], to: 'AsBefore' },
} satisfies Record<string, Transition>;

/** The only writer of a stored profile's status. The caller holds the profile. */
export async function changeStatus(
  ctx: Context,
  id: number,
  transition: keyof typeof TRANSITIONS,
  change: ProfileChange = {},
): Promise<ProfileRow> {
  const { from, to }: Transition = TRANSITIONS[transition];
  const update = ctx.db
    .updateTable('profiles')
    .set({
      ...change,
      status: to === 'AsBefore' ? sql`coalesce(archived_from, 'Completed')` : to,
      archivedFrom: to === 'Archived' ? sql`status` : null,
      touchedAt: ctx.now,
    })
    .where('id', '=', id)
    .where('status', 'in', from)
    .returningAll();
  const profile = await changeProfile(ctx.db, update);
  if (!profile) throw conflict("The profile's status does not allow this");
  return profile;
}
