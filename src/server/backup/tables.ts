import pg from 'pg';

/** Rows travel as PostgreSQL's own text, which these settings make the same everywhere. */
export const PORTABLE_TEXT = `set local datestyle = 'ISO, YMD'; set local timezone = 'UTC';
  set local intervalstyle = 'postgres'; set local bytea_output = 'hex';
  set local extra_float_digits = 3; set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;

const CHUNK_BYTES = 4 * 1024 * 1024;
const MAX_CHUNK_ROWS = 20_000;

export interface Table {
  readonly name: string;
  /** The columns that can be written, which is all but the generated ones. */
  readonly columns: readonly string[];
}

const pathOf = ({ name }: Table): string => `public.${pg.escapeIdentifier(name)}`;

/** Read from the catalog, so that no new table can be forgotten. */
export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    select relname as name, array(
      select attname::text from pg_attribute
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
      order by attnum) as columns
    from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and relname not in ('schema_migrations', 'backups')
    order by relname`);
  return rows;
}

/** The first column of a query, in chunks of a few megabytes however wide its rows are. */
export async function* chunksOf(client: pg.ClientBase, query: string): AsyncGenerator<string[]> {
  await client.query(`declare chunks no scroll cursor for ${query}`);
  for (let size = 4; ;) {
    const { rows } = await client.query<[string]>({
      text: `fetch ${size} from chunks`,
      rowMode: 'array',
    });
    const texts = rows.flat();
    if (texts.length > 0) yield texts;
    if (texts.length < size) break;
    const bytes = texts.reduce((sum, text) => sum + text.length, 1);
    size = Math.min(size * 8, MAX_CHUNK_ROWS, Math.ceil((size * CHUNK_BYTES) / bytes));
  }
  await client.query('close chunks');
}

export const rowsOf = (client: pg.ClientBase, table: Table): AsyncGenerator<string[]> =>
  chunksOf(client, `select row(stored.*)::text from ${pathOf(table)} as stored`);

export async function insertRows(
  client: pg.ClientBase,
  table: Table,
  rows: readonly string[],
): Promise<void> {
  const columns = table.columns.map((column) => pg.escapeIdentifier(column)).join(', ');
  await client.query(
    `insert into ${pathOf(table)} (${columns}) overriding system value
     select ${columns} from unnest($1::text[]::${pathOf(table)}[])`,
    [rows],
  );
}

/**
 * Empties the tables, and takes off what would refuse or repeat rows while they are loaded. Gives
 * the function that puts it back, which also checks every reference. It needs no superuser.
 */
export async function openForLoading(
  client: pg.ClientBase,
  tables: readonly Table[],
): Promise<() => Promise<void>> {
  const { rows: keys } = await client.query<{ off: string; on: string }>(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid)) as on
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`);
  // An index is built several times faster than it is filled.
  const { rows: indexes } = await client.query<{ off: string; on: string }>(`
    select format('drop index %s', indexrelid::regclass) as off, pg_get_indexdef(indexrelid) as on
    from pg_index join pg_class on pg_class.oid = indrelid
    where relnamespace = 'public'::regnamespace
      and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')`);
  const triggers = (change: string): string[] =>
    tables.map((table) => `alter table ${pathOf(table)} ${change} trigger user`);
  const truncate = `truncate ${tables.map(pathOf).join(', ')}`;
  await client.query(
    [...[...keys, ...indexes].map(({ off }) => off), ...triggers('disable'), truncate].join(';'),
  );
  return async () => {
    await client.query(
      [...[...indexes, ...keys].map(({ on }) => on), ...triggers('enable')].join(';'),
    );
  };
}
