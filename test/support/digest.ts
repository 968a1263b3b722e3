import type pg from 'pg';

/** A count and a hash of every table's rows, to compare two databases by. */
export async function digestOf(pool: pg.Pool | pg.ClientBase) {
  const { rows: tables } = await pool.query(`
    select tablename as name from pg_tables
    where schemaname = 'public' and tablename not in ('schema_migrations', 'backups')`);
  const digests: Record<string, string> = {};
  await pool.query("set timezone = 'UTC'");
  for (const { name } of tables) {
    const { rows } = await pool.query(`
      select count(*) || ' ' || coalesce(md5(string_agg(hash, '' order by hash collate "C")), '') as digest
      from (select md5(to_jsonb(stored.*)::text) as hash from ${name} as stored) as hashes`);
    digests[name] = rows[0].digest;
  }
  return digests;
}
