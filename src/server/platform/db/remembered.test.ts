import { sql } from 'kysely';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { requireCustomer } from '../../accounts/customers/queries.ts';
import { requireFirm } from '../../accounts/firm/queries.ts';
import {
  requireProfile,
  requireProfileToChange,
  updateProfile,
} from '../../profiles/profiles/queries.ts';
import {
  Memory,
  newSharedAnswers,
  REFERENCE_TABLES,
  REMEMBERED_TABLES,
  TRIGGERS_WRITE,
} from './memory.ts';
import { remember, share } from './remembered.ts';
import { queriesThrough, sessionOf } from './session.ts';

/** A session that answers everything with one row, and lists what it was sent. */
function listening(shared = newSharedAnswers(), stamp = 'one') {
  const sent: string[] = [];
  const memory = new Memory(shared, 'firm');
  async function send(text: string) {
    memory.notice(text);
    sent.push(text);
    return { command: 'SELECT', rowCount: 1, rows: [{ id: 1, stamp }] };
  }
  const count = (words: string) => sent.filter((text) => text.includes(words)).length;
  return { db: queriesThrough({ send, memory }), send, count };
}

test.for([
  ['select 1 from orders', 1, 1],
  ['insert into audit_events (action) values ($1)', 1, 1],
  ['savepoint step', 1, 1],
  ['update "profiles" set "name" = $1', 2, 1],
  ['insert into documents (id) values ($1)', 2, 1],
  ['update "firm" set "name" = $1', 1, 2],
  ['select * from "profiles" where "id" = ($1) for no key update', 2, 1],
  ['select id from customers where id = $1 for no key update', 2, 2],
  ['delete from orders', 2, 2],
  ['select pg_advisory_xact_lock(1) from customers', 2, 2],
  ['select pg_try_advisory_xact_lock(1) from customers', 2, 2],
  ['select pg_try_advisory_xact_lock_shared(1) from customers', 1, 1],
  ['select erase_profiles($1, $2)', 2, 2],
  ['with changed as (update firm set name = $1) select 1 from changed', 2, 2],
  ['rollback to savepoint step', 2, 2],
] as const)(
  'around "%s", a profile is read %i times and the stamp %i',
  async ([between, profiles, stamps]) => {
    const shared = newSharedAnswers();
    await requireFirm(listening(shared).db);
    const { db, send, count } = listening(shared);
    await Promise.all([requireFirm(db), requireProfile(db, 1)]);
    await send(between);
    await Promise.all([requireFirm(db), requireProfile(db, 1)]);
    expect([
      count('"profiles" where "id" = $1'),
      count('reference_changes'),
      count('from "firm"'),
    ]).toEqual([profiles, stamps, 0]);
  },
);

test.for([
  ['insert into vendor_messages (id) values ($1)', 0],
  ['update "profiles" set "name" = $1', 1],
  ['insert into documents (id) values ($1)', 1],
  ['delete from orders', 1],
] as const)(
  'with "%s" in the round trip that locks a profile, it is read %i more times',
  async ([beside, reads]) => {
    const { db, send, count } = listening();
    await Promise.all([requireProfileToChange(db, 1), send(beside)]);
    await requireProfile(db, 1);
    expect(count('"profiles" where "id" = $1') - count('for no key update')).toBe(reads);
  },
);

test('another stamp means another read', async () => {
  const shared = newSharedAnswers();
  await requireFirm(listening(shared).db);
  const { db, count } = listening(shared, 'two');
  await requireFirm(db);
  expect(count('from "firm"')).toBe(1);
});

test('a query of a table whose changes could go unnoticed is refused', async () => {
  const { db } = listening();
  expect(() => share()((one) => one.selectFrom('orders').selectAll())(db)).toThrow(
    /orders cannot be kept/,
  );
  await expect(
    remember()((one) => one.selectFrom('profileCounts').selectAll())(db),
  ).rejects.toThrow(/profile_counts cannot be kept/);
});

test('what is known of the triggers agrees with the schema', async ({ portal }) => {
  const { rows } = await portal.database.pool.query(`
    select relname as table, proname as calls,
      array(select part[2] from regexp_matches(prosrc, '(insert into|update|delete from) (\\w+)', 'g') as part) as writes
    from pg_trigger join pg_proc on pg_proc.oid = tgfoid join pg_class on pg_class.oid = tgrelid
    where not tgisinternal`);
  const written = rows.flatMap(({ table, writes }) =>
    writes
      .filter((one) => REFERENCE_TABLES.has(one) || REMEMBERED_TABLES.has(one))
      .map((one) => `${table} ${one}`),
  );
  expect(
    new Set(
      rows.filter(({ calls }) => calls === 'mark_reference_change').map(({ table }) => table),
    ),
  ).toEqual(REFERENCE_TABLES);
  expect(new Set(written)).toEqual(
    new Set(
      Object.entries(TRIGGERS_WRITE).flatMap(([table, all]) => all.map((one) => `${table} ${one}`)),
    ),
  );
});

test('the next transaction sees a change from outside the process, and none sees one that was undone', async ({
  portal,
  given,
}) => {
  const { id } = await given.customer();
  const names = () =>
    Promise.all(
      [portal.system.transaction, portal.system.reading].map(
        async (run) => (await run(({ db }) => requireCustomer(db, id))).name,
      ),
    );
  await names();
  await portal.database.pool.query("update customers set name = 'Renamed' where id = $1", [id]);
  expect(await names()).toEqual(['Renamed', 'Renamed']);

  const undone = portal.system.transaction(async ({ db }) => {
    await sql`update customers set name = 'Never' where id = ${id}`.execute(db);
    throw new Error((await requireCustomer(db, id)).name);
  });
  await expect(undone).rejects.toThrow('Never');
  expect(await names()).toEqual(['Renamed', 'Renamed']);
});

test('a sign-in leaves the stamp, and any other change of a user does not', async ({
  portal,
  given,
}) => {
  await given.customer();
  const { pool } = portal.database;
  const stampAfter = async (change: string) => {
    await pool.query(`update users set ${change} where id = (select min(id) from users)`);
    return (await pool.query('select token from reference_changes order by 1')).rows;
  };
  const first = await stampAfter("department = 'One'");
  expect(await stampAfter('last_signed_in_at = now()')).toEqual(first);
  expect(await stampAfter('department = null')).not.toEqual(first);
});

test('a step that is undone takes its changes, its hold and its scope with it', async ({
  portal,
  given,
}) => {
  const [own, other] = [await given.customer(), await given.customer()];
  const { id } = await given.transmitted(own, ['FEDERAL']);
  await portal
    .callerFor({ ...portal.system, scope: { audience: 'Customer', customerIds: [own.id] } })
    .transaction(async (ctx) => {
      const step = ctx.step(() =>
        ctx.unconfined(async (firm) => {
          await requireCustomer(firm.db, other.id);
          await requireProfileToChange(firm.db, id);
          await updateProfile(firm, id, { ordersCount: 99 });
          await sql`select 1 / 0`.execute(firm.db);
        }),
      );
      await expect(step).rejects.toThrow('division by zero');
      expect(sessionOf(ctx.db)!.memory!.held.size).toBe(0);
      expect(await requireProfile(ctx.db, id)).toMatchObject({ ordersCount: 1 });
      await expect(requireCustomer(ctx.db, other.id)).rejects.toMatchObject({ status: 404 });
      expect(await ctx.db.selectFrom('customers').select('id').execute()).toEqual([{ id: own.id }]);
    });
});

test("a remembered row follows the transaction's own change, and its scope", async ({
  portal,
  given,
}) => {
  const [own, other] = [await given.customer(), await given.customer()];
  await portal
    .callerFor({ ...portal.system, scope: { audience: 'Customer', customerIds: [own.id] } })
    .transaction(async (ctx) => {
      await ctx.unconfined(async ({ db }) => {
        await requireCustomer(db, other.id);
        await sql`update customer_settings set time_zone = 'Pacific/Guam' where customer_id = ${other.id}`.execute(
          db,
        );
        expect(await requireCustomer(db, other.id)).toMatchObject({ timeZone: 'Pacific/Guam' });
      });
      await expect(requireCustomer(ctx.db, other.id)).rejects.toMatchObject({ status: 404 });
    });
});
