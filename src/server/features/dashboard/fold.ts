import { sql } from 'kysely';
import { every } from '../../platform/jobs/job.ts';

/** Each is one statement, so readers see the same totals before and after it. */
export const foldRollups = every('*/10 * * * *', 'fold-dashboard-rollups', (caller) =>
  caller.transaction(async ({ db }) => {
    await sql`
      with folded as (
        delete from flag_counts where (customer_id, flag) in (
          select customer_id, flag from flag_counts group by 1, 2 having count(*) > 1)
        returning *)
      insert into flag_counts
      select customer_id, flag, sum(count) from folded group by 1, 2 having sum(count) <> 0`.execute(
      db,
    );
    await sql`
      with folded as (
        delete from completions where (customer_id, half_hour) in (
          select customer_id, half_hour from completions where not is_folded)
        returning *)
      insert into completions
      select customer_id, service_id, half_hour, sum(count), sum(hits), sum(seconds), true from folded
      group by 1, 2, 3 having sum(count) <> 0`.execute(db);
  }),
);
