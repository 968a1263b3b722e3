import type pg from 'pg';
import type PgBoss from 'pg-boss';

export const HEARTBEAT_MS = 10_000;
const SILENCE = '40 seconds';

/**
 * Marks this process's running jobs (each id's queue) as alive, and fails those that nobody marks, so that they are
 * tried again. pg-boss alone would notice a killed worker only once its job had run out of time.
 */
export async function beat(
  pool: pg.Pool,
  boss: PgBoss,
  running: ReadonlyMap<string, string>,
): Promise<void> {
  if (running.size > 0) {
    await pool.query(
      "update pgboss.job set started_on = now() where name = any($1) and state = 'active' and id = any($2)",
      [[...running.values()], [...running.keys()]],
    );
  }
  const { rows } = await pool.query<{ name: string; id: string }>({
    name: 'silent jobs',
    text: `select name, id from pgboss.job where state = 'active' and started_on < now() - interval '${SILENCE}'`,
  });
  for (const { name, id } of rows) {
    await boss.fail(name, id, { message: 'The process that ran this job stopped' });
  }
}
