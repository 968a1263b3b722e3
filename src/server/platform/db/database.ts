import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { messageOf, StartupError } from '../startup-error.ts';
import { inBatches } from './batch.ts';
import { startEmbeddedDatabase } from './embedded.ts';
import type { DB } from './schema.gen.ts';
import { camelCaseNames } from './session.ts';

export type Db = Kysely<DB>;

export interface Database {
  readonly pool: pg.Pool;
  /** Outside any transaction and outside tenant isolation: it runs as the tables' owner. */
  readonly unconfined: Db;
  /**
   * The same, for look-ups that are short and that no input can make fail. Those of all the calls
   * that arrive together share a round trip.
   */
  readonly lookups: Db;
  readonly isEmbedded: boolean;
  close(): Promise<void>;
}

/** Days and instants stay text, so no time zone can shift them. */
function columnTypes(): pg.CustomTypesConfig {
  const { DATE, TIMESTAMPTZ, INT8 } = pg.types.builtins;
  const toDate = pg.types.getTypeParser(TIMESTAMPTZ) as (text: string) => Date | number;
  const types = new pg.TypeOverrides();
  types.setTypeParser(DATE, (text) => text);
  types.setTypeParser(INT8, Number);
  types.setTypeParser(TIMESTAMPTZ, (text) => {
    // As a server in UTC writes it, an instant needs no arithmetic.
    const utc = /^(\d{4}-\d\d-\d\d) ([\d:]{8})\.?(\d{0,3})\d*\+00$/.exec(text);
    if (utc) return `${utc[1]}T${utc[2]}.${utc[3]?.padEnd(3, '0')}Z`;
    const date = toDate(text);
    return date instanceof Date ? date.toISOString() : text;
  });
  return types;
}

/** A firewall on the way can forget a connection that has been silent for a few minutes. */
export const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 60_000 };

export const embeddedFolder = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'database');

/** PostgreSQL if DATABASE_URL is set, else PGlite in the data folder. One driver serves both. */
export async function openDatabase(settings: Settings, log: Log): Promise<Database> {
  const embedded = settings.DATABASE_URL
    ? undefined
    : await startEmbeddedDatabase(embeddedFolder(settings));
  const pool = new pg.Pool({
    types: columnTypes(),
    ...(embedded
      ? {
          max: 1,
          // Everything else waits while the sample data is made or a backup reads.
          connectionTimeoutMillis: 180_000,
          idleTimeoutMillis: 0,
          user: 'postgres',
          ssl: false,
          stream: () => embedded.connect(),
        }
      : {
          max: settings.DATABASE_POOL_SIZE,
          connectionTimeoutMillis: 30_000,
          // A new connection has to plan every statement again, which costs as much as several screenings.
          idleTimeoutMillis: 600_000,
          connectionString: settings.DATABASE_URL,
          ...KEEP_ALIVE,
        }),
  });
  // A lost connection also fails the query that was using it, which is where it is reported.
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new StartupError(`DATABASE_URL: cannot reach the database: ${messageOf(error)}`);
  }
  return {
    pool,
    unconfined: new Kysely<DB>({
      dialect: new PostgresDialect({ pool }),
      plugins: [camelCaseNames],
    }),
    lookups: inBatches(pool, setImmediate),
    isEmbedded: embedded !== undefined,
    async close() {
      await pool.end();
      await embedded?.close();
    },
  };
}
