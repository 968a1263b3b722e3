import { sql } from 'kysely';
import type { Scope } from '../../src/server/platform/db/isolation.ts';
import { expect, test } from '../support/fixtures.ts';
import type { Portal } from '../support/portal.ts';

async function tablesOf({ database }: Portal) {
  const { rows } = await database.pool.query(`
    select relname as name, relkind = 'v' as "isView", relrowsecurity as "isIsolated",
      obj_description(oid) as comment, has_table_privilege(app_role(), oid, 'select') as "isGranted",
      array(select attname::text from pg_attribute where attrelid = pg_class.oid and attnum > 0) as columns
    from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v') and relname <> 'schema_migrations'`);
  return rows;
}

const within = (portal: Portal, scope: Scope) =>
  portal.callerFor({ ...portal.system, scope }).transaction;

test('every table is isolated, or says why not', async ({ portal }) => {
  const open = (await tablesOf(portal)).filter((table) => !table.isIsolated && !table.isView);
  expect(
    open.filter(({ comment }) => !comment?.startsWith('Unwalled: ')).map(({ name }) => name),
  ).toEqual([]);
  expect(
    open.filter(({ columns, isGranted }) => isGranted && columns.includes('customer_id')),
  ).toEqual([]);
});

test('foreign keys between isolated tables include the customer, since they bypass policies', async ({
  portal,
}) => {
  const { rows } = await portal.database.pool.query(`
    select conname from pg_constraint
    join pg_class source on source.oid = conrelid join pg_class target on target.oid = confrelid
    where contype = 'f' and source.relrowsecurity and target.relrowsecurity
      and pg_get_constraintdef(pg_constraint.oid) not like 'FOREIGN KEY (customer_id%'
      and exists (select from pg_attribute where attrelid = target.oid and attname = 'customer_id')`);
  expect(rows).toEqual([]);
});

test('people span customers, so only the firm can read what is known of them', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  await given.result((await given.transmitted(customer, ['FEDERAL'])).orders[0]!, 'Finding');
  const count = (scope: Scope) =>
    within(
      portal,
      scope,
    )(async ({ db }) => (await db.selectFrom('people').select('id').execute()).length);
  const { rows } = await portal.database.pool.query(
    "select tablename from pg_policies where policyname = 'firm_only' order by 1",
  );

  expect(await count(portal.system.scope)).toBeGreaterThan(0);
  expect(await count({ audience: 'Customer', customerIds: [customer.id] })).toBe(0);
  expect(rows.map(({ tablename }) => tablename)).toEqual(
    expect.arrayContaining(['people', 'person_matches', 'sealed_cases']),
  );
});

test("a query with no condition sees only its own customer's rows, in every table and view", async ({
  portal,
  given,
}) => {
  const [ours, theirs] = [await given.customer(), await given.customer()];
  await given.completed(ours);
  await given.completed(theirs);
  const tables = (await tablesOf(portal)).filter(
    ({ columns, isGranted }) => isGranted && columns.includes('customer_id'),
  );

  const seen = await within(portal, { audience: 'Customer', customerIds: [ours.id] })(
    async ({ db }) => {
      const selects = tables.map(({ name }) => sql`select customer_id from ${sql.table(name)}`);
      return (await sql.join(selects, sql` union `).execute(db)).rows;
    },
  );

  expect(seen).toEqual([{ customerId: ours.id }]);
});

test('nothing can be written for another customer, or moved to one', async ({ portal, given }) => {
  const [ours, theirs] = [await given.customer(), await given.customer()];
  const [own, other] = [await given.profile(ours), await given.profile(theirs)];
  const confined = within(portal, { audience: 'Customer', customerIds: [ours.id] });

  const renamed = await confined(({ db }) =>
    db.updateTable('profiles').set({ name: 'X' }).where('id', '=', other.id).executeTakeFirst(),
  );
  expect(renamed.numUpdatedRows).toBe(0n);
  await expect(
    confined(({ db }) =>
      db.insertInto('positions').values({ customerId: theirs.id, name: 'X' }).execute(),
    ),
  ).rejects.toThrow(/row-level security/);
  await expect(
    confined(({ db }) =>
      db
        .updateTable('profileSearch')
        .set({ customerId: theirs.id })
        .where('profileId', '=', own.id)
        .execute(),
    ),
  ).rejects.toThrow(/check option|foreign key/);
  const stolen = { customerId: ours.id, profileId: other.id, type: 'Name', lastName: 'X' } as const;
  await expect(
    confined(({ db }) => db.insertInto('profileAliases').values(stolen).execute()),
  ).rejects.toThrow(/foreign key/);
});

test("an applicant sees one profile, and a customer none of the firm's working rows", async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const own = await given.completed(customer);
  await given.completed(customer);
  const read = (scope: Scope) =>
    within(
      portal,
      scope,
    )(async ({ db }) => ({
      profiles: await db
        .selectFrom('profiles')
        .select('id')
        .where('customerId', '=', customer.id)
        .execute(),
      work: await db
        .selectFrom('orderWork')
        .select('orderId')
        .where('customerId', '=', customer.id)
        .execute(),
      audiences: await db
        .selectFrom('auditEvents')
        .select('audience')
        .distinct()
        .where('profileId', '=', own.id)
        .orderBy('audience')
        .execute(),
    }));

  expect(await read({ audience: 'Applicant', customerId: customer.id, profileId: own.id })).toEqual(
    { profiles: [{ id: own.id }], work: [], audiences: [] },
  );
  expect(await read({ audience: 'Customer', customerIds: [customer.id] })).toMatchObject({
    work: [],
    audiences: [{ audience: 'Customer' }],
  });
  expect(await read({ audience: 'Firm' })).toMatchObject({
    work: [{}, {}],
    audiences: [{ audience: 'Customer' }, { audience: 'Firm' }],
  });
});

test('unconfined work ends with its callback', async ({ portal, given }) => {
  const [ours, theirs] = [await given.customer(), await given.customer()];
  const seen = await within(portal, { audience: 'Customer', customerIds: [ours.id] })(
    async (ctx) => {
      const query = ctx.db.selectFrom('customers').select('id').where('id', '=', theirs.id);
      return {
        during: await ctx.unconfined(() => query.execute()),
        afterwards: await query.execute(),
      };
    },
  );
  expect(seen).toEqual({ during: [{ id: theirs.id }], afterwards: [] });
});

test('the audit trail cannot be changed, even by the owner of the tables', async ({
  portal,
  given,
}) => {
  await given.customer();
  await expect(
    portal.system.transaction(({ db }) => db.deleteFrom('auditEvents').execute()),
  ).rejects.toThrow(/permission denied/);
  await expect(portal.db.updateTable('auditEvents').set({ action: 'x' }).execute()).rejects.toThrow(
    /append-only/,
  );
  await expect(portal.db.deleteFrom('auditEvents').execute()).rejects.toThrow(/append-only/);
});
