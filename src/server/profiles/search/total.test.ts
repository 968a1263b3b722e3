import { sql } from 'kysely';
import { expect, test } from '../../../../test/support/fixtures.ts';

test("a customer's total reads none of the changes that another's burst has left", async ({
  given,
  portal,
}) => {
  const [quiet, busy] = [await given.customer(), await given.customer()];
  await given.profile(quiet);
  const db = await portal.db.startTransaction().execute();
  try {
    await sql`insert into profile_counts
      select ${busy.id}, false, 'Draft', 0 from generate_series(1, 20000)`.execute(db);
    await sql`analyze profile_counts`.execute(db);
    const scanned = sql`select seq_tup_read from pg_stat_xact_user_tables where relname = 'profile_counts'`;
    const before = await scanned.execute(db);
    const { rows } = await sql`select profile_total(${[quiet.id]}, false) as active,
      profile_total(${[quiet.id]}, true) as stored, profile_total('{}', false) as nobody`.execute(
      db,
    );
    expect(rows).toEqual([{ active: 1, stored: 0, nobody: 0 }]);
    expect((await scanned.execute(db)).rows).toEqual(before.rows);
  } finally {
    await db.rollback().execute();
  }
});
