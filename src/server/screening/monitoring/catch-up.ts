import { sql } from 'kysely';
import type { Caller } from '../../platform/context.ts';
import { every, on, type Worker } from '../../platform/jobs/job.ts';
import { historyOf, requireProfileToChange } from '../../profiles/profiles/index.ts';
import { dropOpenReviews, screenWaitingOrders } from '../watchlist-checks/index.ts';
import { stopMonitor } from './enrollment.ts';
import { findMonitor, rescreen } from './monitors.ts';

const catchUp = (caller: Caller): Promise<void> =>
  caller.transaction(async (ctx) => {
    await screenWaitingOrders(ctx);
    await ctx.enqueue(rescreen, { afterId: 0, raised: 0 });
  });

export const catchUpWorkers: Worker[] = [
  on('watchlist.loaded', 'screen-on-new-edition', catchUp),

  // For what no event announces: a job that ran out of retries, or a fee that has been answered.
  every('35 * * * *', 'catch-up-with-lists', catchUp),

  // A further screening can have brought a new name, or another list.
  on(
    'profile.completed',
    'renew-monitoring',
    (caller, { profileId }) =>
      caller.transaction(async (ctx) => {
        const monitor = await findMonitor(ctx.db, profileId);
        if (monitor?.status !== 'Active') return;
        const row = ctx.db.updateTable('monitors').where('id', '=', monitor.id);
        await row.set({ screenedThrough: 0 }).execute();
        await ctx.enqueue(rescreen, { afterId: monitor.id - 1, raised: 0 });
      }),
    sql`select from monitors where profile_id = job."profileId"`,
  ),

  // The employment, and so the purpose that was certified, has most likely ended.
  on('adverse-action.completed', 'end-monitoring', (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      const { rows } = await sql<{ id: number }>`${historyOf(profileId)}`.execute(ctx.db);
      for (const { id } of rows.toReversed()) {
        await requireProfileToChange(ctx.db, id);
        await stopMonitor(ctx, id, 'Portal');
      }
    }),
  ),

  on('profile.cancelled', 'end-list-checks', (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      await requireProfileToChange(ctx.db, profileId);
      await stopMonitor(ctx, profileId, 'Portal');
      await dropOpenReviews(ctx, { profileId });
    }),
  ),
];
