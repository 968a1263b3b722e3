import type pg from 'pg';

export interface Backlog {
  /** Due, and not yet taken. */
  readonly waiting: number;
  readonly retrying: number;
  /** Out of retries or never taken, as Operations lists them. */
  readonly failed: number;
  readonly longestWaitSeconds: number;
}

export async function backlogOf(pool: pg.Pool): Promise<Backlog> {
  const { rows } = await pool.query<Backlog>(`
    select count(*) filter (where is_due) as waiting,
      count(*) filter (where state = 'retry') as retrying,
      (select count(*) from failed_jobs) as failed,
      coalesce(extract(epoch from now() - min(start_after) filter (where is_due)), 0)::integer
        as "longestWaitSeconds"
    from pgboss.job, lateral (select start_after <= now() as is_due) as due
    where state < 'active'`);
  return rows[0] as Backlog;
}

/** The queues in which a job is due, and not yet taken. */
export async function dueQueues(pool: pg.Pool): Promise<string[]> {
  const { rows } = await pool.query<{ name: string }>({
    name: 'due queues',
    text: "select distinct name from pgboss.job where state < 'active' and start_after <= now()",
  });
  return rows.map(({ name }) => name);
}
