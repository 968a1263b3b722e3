import { sql } from 'kysely';
import { every } from '../../platform/jobs/job.ts';

/** One statement, so readers see the same totals before and after it. */
export const foldProfileCounts = every('* * * * *', 'fold-profile-counts', (caller) =>
  caller.transaction(({ db }) =>
    sql`
      with folded as (
        delete from profile_counts
        where (customer_id, stored, status) in (
          select customer_id, stored, status from profile_counts
          group by 1, 2, 3 having count(*) > 1)
        returning *)
      insert into profile_counts
      select customer_id, stored, status, sum(count) from folded
      group by 1, 2, 3 having sum(count) <> 0`.execute(db),
  ),
);
