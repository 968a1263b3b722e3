import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { CUSTOMER_PERMISSIONS } from '../../src/contract/platform/permissions.ts';
import { AliasType } from '../../src/contract/profiles/profiles/names.ts';
import { issueApiKey } from '../../src/server/accounts/auth/index.ts';
import { completeSetup } from '../../src/server/accounts/firm/index.ts';
import { listTables, openForLoading } from '../../src/server/backup/tables.ts';
import { givenOf } from '../../test/support/given.ts';
import { type Portal, startPortal } from '../../test/support/portal.ts';

/** Whose view is measured. Their users have the ids 1 to 4, in this order. */
export const VIEWS = [
  { name: 'largest customer', customerId: 1 },
  { name: 'dormant customer', customerId: 2 },
  { name: 'small customer', customerId: 100 },
  { name: 'all customers', customerId: null },
];

const LOADED =
  /^(profiles|profile_(search_entries|addresses|aliases|counts)|invitations|audit_events|flag_counts|completions)$/;

/** For the peer, which cannot sum a table by itself. */
const PEER_ROLLUP = `
  create schema peer;
  grant usage on schema peer to public;
  create function peer.rolled_up_total(customer integer) returns bigint language plpgsql stable as $$
  begin
    if customer is null then
      return (select sum(count) from profile_counts where (customer_id is null or not is_folded) and not stored);
    end if;
    return (select sum(count) from profile_counts where customer_id = customer and not stored);
  end $$;
  grant execute on function peer.rolled_up_total to public`;

async function addCustomersAndUsers(portal: Portal) {
  const brand = {
    name: 'Bench',
    supportEmail: 'a@example.com',
    supportPhone: '',
    supportHours: '',
  };
  await portal.system.transaction((ctx) => completeSetup(ctx, brand));
  await portal.database.pool.query(`
    insert into customers (short_name, name_key, name, created_at)
    select name, name, name, now() from generate_series(1, 2000) as number, left(md5(number::text), 10) as name;
    insert into customer_settings (customer_id, contacts_confirmed_at) select id, now() from customers`);
  const given = givenOf(portal);
  const admin = { role: 'CustomerAdmin', permissions: CUSTOMER_PERMISSIONS } as const;
  for (const { customerId: id } of VIEWS)
    await (id ? given.user({ id } as never, admin) : given.staff());
  await given.staff();
}

/** In bulk, with the indexes built afterwards. */
async function addProfiles(portal: Portal, count: number) {
  const client = await portal.database.pool.connect();
  const tables = (await listTables(client)).filter(({ name }) => LOADED.test(name));
  await client.query(
    "begin; set local maintenance_work_mem = '512MB'; set local work_mem = '256MB'",
  );
  const finish = await openForLoading(client, tables);
  const script = readFileSync(join(import.meta.dirname, 'profiles.sql'), 'utf8');
  await client.query(
    script
      .replaceAll(/(?<!:):count/g, String(count))
      .replace(':alias', `'${AliasType.options[0]}'`),
  );
  await finish();
  await client.query(`${PEER_ROLLUP}; commit; analyze`);
  client.release();
  for (const fold of ['fold-profile-counts', 'fold-dashboard-rollups'])
    await portal.runWorker(fold);
  await portal.database.pool.query('vacuum full completions, profile_counts, flag_counts');
  await portal.database.pool.query('vacuum analyze');
}

/** A database of that many profiles. One that an earlier run left on the same server is used again. */
export async function installationOf(count: number, folder: string) {
  const [server, name] = [new pg.Client(process.env.TEST_DATABASE_URL), `bench_${count}`];
  await server.connect();
  const isNew = !(await server.query('select from pg_database where datname = $1', [name]))
    .rowCount;
  if (isNew) await server.query(`create database ${name}`);
  await server.end();

  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL!), { pathname: name }).href;
  const settings = { DATA_DIR: folder, DATABASE_URL: url, MASTER_KEY: '0'.repeat(64) };
  const portal = await startPortal({ environment: settings });
  if (isNew) {
    await addCustomersAndUsers(portal);
    await addProfiles(portal, count);
  }
  const views = [];
  for (const [index, view] of VIEWS.entries()) {
    const { key } = await portal.system.transaction((ctx) =>
      issueApiKey(ctx, index + 1, { name: 'Bench', expiresInDays: 1 }),
    );
    const { rows } = await portal.database.pool.query(
      `select id from profiles where not stored and customer_id = coalesce($1, customer_id)
       order by hashint4(id) limit 1000`,
      [view.customerId],
    );
    views.push({ ...view, token: key, profileIds: rows.map(({ id }) => id as number) });
  }
  const { rows } = await portal.database.pool.query(
    'select app_role() as role, email from users where id = 1',
  );
  await portal.close();
  return { settings, views, role: rows[0].role as string, email: rows[0].email as string };
}

export type Installation = Awaited<ReturnType<typeof installationOf>>;
export type View = Installation['views'][number];
