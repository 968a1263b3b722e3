import { findEntry, isApproverThere } from '../../compliance/roster/index.ts';
import type { Context } from '../../platform/context.ts';
import { on, type Worker } from '../../platform/jobs/job.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { administratorIdsOf } from './followers.ts';
import { notify } from './notify.ts';

/** Of a round that the roster sent, the customer hears only if something changed. */
export async function isRosterRound(
  { db }: Context,
  { id, historyId }: ProfileRow,
): Promise<boolean> {
  // A round is a copy of a transmitted profile, and so has a history.
  if (historyId === null) return false;
  const round = db.selectFrom('rosterRounds').select('entryId').where('profileId', '=', id);
  return Boolean(await round.executeTakeFirst());
}

/** The approver follows each round. If they have left, the administrators must hear in their place. */
const standIns =
  (profileId: number) =>
  async (ctx: Context): Promise<number[]> => {
    const entry = await findEntry(ctx.db, profileId);
    if (!entry) return [];
    const { approvedBy, customerId } = entry;
    return (await isApproverThere(ctx, entry))
      ? [approvedBy]
      : administratorIdsOf(ctx.db, customerId);
  };

export const rosterWorkers: Worker[] = [
  ...(
    [
      ['roster.changed', 'RosterChanged'],
      ['roster.held', 'RosterHeld'],
    ] as const
  ).map(([event, kind]) =>
    on(event, `notify-of-${event.replace('.', '-')}`, (caller, { profileId }) =>
      notify(caller, {
        profileId,
        kind,
        occasion: async () => 'round',
        alsoFor: standIns(profileId),
      }),
    ),
  ),

  on('roster.stopped', 'notify-of-roster-end', (caller, { profileId, entryId }) =>
    notify(caller, {
      profileId,
      kind: 'RosterEnded',
      async occasion({ db }) {
        const { stoppedBy } = await db
          .selectFrom('rosterEntries')
          .select('stoppedBy')
          .where('id', '=', entryId)
          .executeTakeFirstOrThrow();
        return stoppedBy === 'Customer' ? null : String(entryId);
      },
      alsoFor: standIns(profileId),
    }),
  ),
];
