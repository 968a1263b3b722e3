// Multiplies real screenings in SQL. It reads the tables from the catalog, so it serves either release.

import { Cipher } from '../../src/server/platform/crypto/cipher.ts';
import { purposeOfProfileKey } from '../../src/server/platform/crypto/profile-keys.ts';
import { MASTER_KEY, type Target } from './target.ts';
import { screen } from './work.ts';

/** The tables whose ids other rows name, by the column that names them. */
const NUMBERED: Record<string, string> = {
  profile_id: 'profiles',
  transmission_id: 'transmissions',
  ordered_service_id: 'ordered_services',
  order_id: 'orders',
};
const FIRST = Object.values(NUMBERED);

/** An original has three orders, so this many ids keep its copies apart in every table. */
const STRIDE = 3;

/** 8,000 invented surnames, some far more common than others. */
const SURNAME = `(string_to_array('Bal Cor Dun Fen Gar Hol Jen Kes Lor Mar Nor Pen Quin Rod San Tor Val Wil Yar Zim', ' '))[surname % 20 + 1]
  || (string_to_array('a e i o u an en in on ar er ri or al el il ol am em is', ' '))[surname / 20 % 20 + 1]
  || (string_to_array('son ton ley man berg ford wood field ski ez ano ini dale ham wick by stein well more quez', ' '))[surname / 400 + 1]`;

interface Column {
  name: string;
  type: string;
  isMade: boolean;
}

/** Runs one screening, and gives the statements that write its rows again for each `copy` from $1 to $2. */
export async function copier(target: Target, account: Target['busy']) {
  const { database } = target;
  await screen(target, account, null);
  await target.settled();
  const {
    rows: [original],
  } = await database.query('select id, last_name from profiles order by id desc limit 1');
  const { rows: tables } = await database.query<{ name: string; columns: Column[] }>(`
    select relname as name, json_agg(json_build_object('name', attname, 'type', atttypid::regtype, 'isMade',
      attidentity <> '' or attgenerated <> '' or attname in ('profile_number', 'order_number'))) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
    group by relname having relname = 'profiles' or bool_or(attname in ('profile_id', 'order_id'))`);

  const statements = [];
  for (const { name: table, columns } of tables.toSorted(
    (a, b) => (FIRST.indexOf(a.name) + 1 || 9) - (FIRST.indexOf(b.name) + 1 || 9),
  )) {
    const has = (wanted: string) => columns.some(({ name }) => name === wanted);
    const owned =
      table === 'profiles'
        ? `id = ${original.id}`
        : has('profile_id')
          ? `profile_id = ${original.id}`
          : `order_id in (select id from orders where profile_id = ${original.id})`;
    if (
      table === 'profile_keys' ||
      !(await database.query(`select from ${table} where ${owned}`)).rowCount
    )
      continue;
    const written = columns.filter(
      ({ name, isMade }) => !isMade || (name === 'id' && FIRST.includes(table)),
    );
    function valueOf({ name, type }: Column) {
      if (name === 'id' || name in NUMBERED)
        return `${name} + copy * ${name === 'profile_id' || (name === 'id' && table === 'profiles') ? 1 : STRIDE}`;
      if (table === 'charges' && name === 'source')
        return `(source::integer + copy * ${STRIDE})::text`;
      if (name.endsWith('_hash')) return `sha256(${name} || int4send(copy))`;
      if (type.startsWith('timestamp') || type === 'date') return `(${name} - age)::${type}`;
      const isName = type === 'text' && table.startsWith('profile') && /name|^text$/.test(name);
      return isName
        ? `replace(replace(${name}, '${original.last_name}', ${SURNAME}), lower('${original.last_name}'), lower(${SURNAME}))`
        : name;
    }
    await database.query(
      `drop table if exists bench.${table}; create table bench.${table} as select * from ${table} where ${owned}`,
    );
    statements.push(`insert into ${table} (${written.map(({ name }) => name).join()}) overriding system value
      select ${written.map(valueOf).join()} from generate_series($1::integer, $2::integer) as copy,
        lateral (select floor(30 * exp(abs(hashint4(copy) % 10000) / 1e4 * ln(8000 / 30.0)))::integer as surname,
          ($3::integer - copy) * interval '730 days' / $3::integer as age) as dice, bench.${table}`);
  }

  // Each copy has the original's key, wrapped for its own id, so all that is sealed opens.
  const master = new Cipher(Buffer.from(MASTER_KEY, 'hex'));
  const {
    rows: [stored],
  } = await database.query('select * from profile_keys where profile_id = $1', [original.id]);
  const key = master.openBytes(purposeOfProfileKey(original.id), stored.wrapped_key);

  /** Writes the copies from `first` to `last` in one transaction. The copy `of` is today's. */
  async function write(first: number, last: number, of: number) {
    const ids = Array.from({ length: last - first + 1 }, (_, at) => original.id + first + at);
    const client = await database.connect();
    await client.query('begin');
    for (const [at, text] of statements.entries())
      await client.query({ name: `copy ${original.id} ${at}`, text, values: [first, last, of] });
    await client.query(
      'insert into profile_keys (customer_id, profile_id, wrapped_key) select $1, * from unnest($2::integer[], $3::bytea[])',
      [stored.customer_id, ids, ids.map((id) => master.sealBytes(purposeOfProfileKey(id), key))],
    );
    await client.query('commit');
    client.release();
  }

  /** Lets the portal number its own rows after the copies. */
  async function finish() {
    for (const table of FIRST)
      await database.query(
        `select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`,
      );
  }
  return { write, finish };
}

/** Adds finished screenings over two years, four in five for the busy customer, until there are that many profiles. */
export async function grow(target: Target, profiles: number) {
  const lacking =
    profiles - Number((await target.database.query('select count(*) from profiles')).rows[0].count);
  if (lacking < 10) return;
  for (const [account, share] of [
    [target.other, 0.2],
    [target.busy, 0.8],
  ] as const) {
    const [{ write, finish }, count] = [await copier(target, account), Math.round(lacking * share)];
    for (let first = 1; first <= count; first += 5000)
      await write(first, Math.min(count, first + 4999), count);
    await finish();
  }
  await target.database.query('vacuum analyze');
}

/** The limit: the rows of one screening in one transaction of bare SQL, from eight connections. */
export async function bareSql(target: Target, count: number) {
  const { write, finish } = await copier(target, target.busy);
  const began = performance.now();
  let copy = 0;
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (copy < count) await write((copy += 1), copy, copy);
    }),
  );
  const minutes = (performance.now() - began) / 60_000;
  await finish();
  return { 'screenings a minute': count / minutes };
}
