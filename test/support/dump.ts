import type { Portal } from './portal.ts';

/** Every row of every table, jobs included, as text by the table's name. Binary columns come as hex. */
export async function dumpOf({ database: { pool } }: Portal) {
  const tables = await pool.query(`select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'pgboss')`);
  const dumps: Record<string, string> = {};
  for (const { name } of tables.rows) {
    const { rows } = await pool.query(`select string_agg(t::text, ' ') as text from ${name} t`);
    dumps[name] = rows[0].text ?? '';
  }
  return dumps;
}
