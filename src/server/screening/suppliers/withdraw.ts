import { type Expression, sql, type SqlBool } from 'kysely';
import type { VendorEnding } from '../../../contract/catalog/vendors/vendors.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { workingPeopleOf } from '../../catalog/vendors/index.ts';
import { before } from '../../platform/clock.ts';
import type { Caller } from '../../platform/context.ts';
import { every, on, type Worker } from '../../platform/jobs/job.ts';
import { endVendorOrder } from '../work-queue/index.ts';
import { holdAttempt } from './calls.ts';

/** Longer than any sender goes on retrying. */
const MESSAGE_IDS_KEPT = { days: 30 };

/** Each withdrawal has a transaction of its own, because each locks a profile. */
async function withdrawAll(
  caller: Caller<null>,
  which: Expression<SqlBool>,
  ending: VendorEnding,
): Promise<void> {
  const attempts = await caller.transaction(({ db }) =>
    db
      .selectFrom('vendorOrders')
      .innerJoin('orders', 'orders.id', 'orderId')
      .select(['vendorOrders.id', 'orderId'])
      .where('ending', 'is', null)
      .where(which)
      .execute(),
  );
  for (const open of attempts) {
    await caller.transaction(async (ctx) => {
      const attempt = await holdAttempt(ctx, open);
      if (!attempt.ending) await endVendorOrder(ctx, attempt.order, ending);
    });
  }
}

export const withdrawingWorkers: Worker[] = [
  on('profile.cancelled', 'withdraw-cancelled', (caller, { profileId }) =>
    withdrawAll(caller, sql`orders.profile_id = ${profileId}`, 'Cancelled'),
  ),

  on('vendor.paused', 'withdraw-from-paused', (caller, { vendorId }) =>
    withdrawAll(caller, sql`vendor_id = ${vendorId}`, 'Paused'),
  ),

  on('vendor.person-removed', 'withdraw-from-deserted', async (caller, { vendorId }) => {
    const people = await caller.transaction(({ db }) => workingPeopleOf(db, vendorId));
    if (people.length === 0) await withdrawAll(caller, sql`vendor_id = ${vendorId}`, 'Unreachable');
  }),

  every('5 * * * *', 'withdraw-from-silent', async (caller) => {
    const today = await caller.transaction(async (ctx) => {
      await ctx.db
        .deleteFrom('vendorMessages')
        .where('receivedAt', '<', before(ctx.now, MESSAGE_IDS_KEPT))
        .execute();
      return firmToday(ctx);
    });
    // A search that is due on the day that it is sent must not be lost to midnight.
    const settled = before(caller.clock.now(), { hours: 12 });
    await withdrawAll(
      caller,
      sql`coalesce(due_on, orders.expected_on) < ${today} and started_at < ${settled}`,
      'Silent',
    );
  }),
];
