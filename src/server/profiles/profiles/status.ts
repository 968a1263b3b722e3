import { type Compilable, sql } from 'kysely';
import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { buildOnce } from '../../platform/db/prepared.ts';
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

type Change = ProfileChange & { id: number };
type Update = (db: Db, change: Change) => Compilable<ProfileRow>;

const updateFor = ({ from, to }: Transition): Update =>
  buildOnce<Change>()((db, { id, ...change }) =>
    db
      .updateTable('profiles')
      .set({
        ...change,
        status: to === 'AsBefore' ? sql`coalesce(archived_from, 'Completed')` : sql.lit(to),
        archivedFrom: to === 'Archived' ? sql`status` : sql`null`,
      })
      .where('id', '=', id)
      .where(
        'status',
        'in',
        from.map((status) => sql.lit(status)),
      )
      .returningAll(),
  );

const updates = new Map<string, Update>();

/** The only writer of a stored profile's status. The caller holds the profile. */
export async function changeStatus(
  ctx: Context,
  id: number,
  transition: keyof typeof TRANSITIONS,
  change: ProfileChange = {},
): Promise<ProfileRow> {
  const update = updates.get(transition) ?? updateFor(TRANSITIONS[transition]);
  updates.set(transition, update);
  const profile = await changeProfile(
    ctx.db,
    update(ctx.db, { ...change, touchedAt: ctx.now, id }),
  );
  if (!profile) throw conflict("The profile's status does not allow this");
  return profile;
}
