import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';

const CHANNEL = 'portal_signals';
const RETRY_MS = 2000;

/** Short texts between all processes on one database. One can be lost, so none is the only record. */
export interface Signals {
  send(text: string): Promise<void>;
  /** Resolves once listening. `onGap` is called when some may have been missed. */
  listen(onSignal: (text: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

/** The embedded database belongs to one process. */
function localSignals(): Signals {
  const events = new EventEmitter();
  return {
    send: async (text) => void events.emit(CHANNEL, text),
    listen: async (onSignal) => void events.on(CHANNEL, onSignal),
    close: async () => void events.removeAllListeners(),
  };
}

function postgresSignals(connectionString: string, pool: pg.Pool, log: Log): Signals {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function listen(onSignal: (text: string) => void, onGap: () => void): Promise<void> {
    client = new pg.Client({ connectionString, keepAlive: true });
    client.on('notification', ({ payload = '' }) => onSignal(payload));
    client.on('error', (err) => log.warn({ err }, 'lost the connection that listens for signals'));
    client.once('end', () => {
      if (isClosed) return;
      retry = setTimeout(() => void listen(onSignal, onGap).then(onGap, () => undefined), RETRY_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  return {
    listen,
    async send(text) {
      await pool.query('select pg_notify($1, $2)', [CHANNEL, text]);
    },
    async close() {
      isClosed = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}

export const createSignals = ({ DATABASE_URL }: Settings, pool: pg.Pool, log: Log): Signals =>
  DATABASE_URL ? postgresSignals(DATABASE_URL, pool, log) : localSignals();
