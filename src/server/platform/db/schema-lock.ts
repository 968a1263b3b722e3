import type pg from 'pg';
import PgBoss from 'pg-boss';

const LOCK_ID = 7_311_001;

/**
 * Runs work that changes the schema, on one connection, with pg-boss's own tables up to date.
 * Processes that start together take turns; at once, their changes would deadlock.
 */
export async function withSchemaLock<T>(
  pool: pg.Pool,
  work: (client: pg.PoolClient, boss: PgBoss) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  const boss = new PgBoss({
    db: { executeSql: (text, values) => client.query(text, values) },
    supervise: false,
    schedule: false,
  });
  try {
    await client.query('select pg_advisory_lock($1)', [LOCK_ID]);
    await boss.start();
    return await work(client, boss);
  } finally {
    await boss.stop({ graceful: false });
    await client.query('select pg_advisory_unlock($1)', [LOCK_ID]).finally(() => client.release());
  }
}
