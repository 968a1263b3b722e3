import type { Worker } from '../../platform/jobs/job.ts';
import { sql } from 'kysely';
import { firmToday } from '../../accounts/firm/index.ts';
import { requireOrder, requireOrderToChange } from '../../orders/orders/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import { before } from '../../platform/clock.ts';
import { every, on } from '../../platform/jobs/job.ts';
import { collectionOf, startCollection, tellDonor } from './collection.ts';

const instructDonor = on(
  'order.transmitted',
  'instruct-donor',
  (caller, { orderId }) =>
    caller.transaction(async (ctx) => {
      if (!(await requireOrder(ctx.db, orderId)).specimenNumber) return;
      await startCollection(ctx, await requireOrderToChange(ctx.db, orderId));
    }),
  sql`select from orders where id = job."orderId" and specimen_number is not null`,
);

/** Once for each deadline, from the business day before it, in the American morning. */
const remindDonors = every('20 15 * * *', 'remind-donors', async (caller) => {
  const due = await caller.transaction(async (ctx) => {
    const today = await firmToday(ctx);
    return ctx.db
      .selectFrom('collections')
      .select('orderId')
      .where('isCollected', '=', false)
      .where((row) => row.between('deadline', today, addBusinessDays(today, 1)))
      .where(sql<boolean>`reminded_for is distinct from deadline`)
      .where(sql<boolean>`(mailed_at is null or mailed_at < ${before(ctx.now, { hours: 12 })})`)
      .execute();
  });
  // Each has a transaction of its own, because each locks a profile.
  for (const { orderId } of due)
    await caller.transaction(async (ctx) => {
      const order = await requireOrderToChange(ctx.db, orderId);
      if ((await collectionOf(ctx, order))?.stage === 'AwaitingDonor')
        await tellDonor(ctx, order, { isReminder: true });
    });
});

export const workers: Worker[] = [instructDonor, remindDonors];
