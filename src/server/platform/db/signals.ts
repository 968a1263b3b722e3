import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { KEEP_ALIVE } from './database.ts';

const CHANNEL = 'portal_signals';
const RETRY_MS = 2000;
const GATHER_MS = 50;

type Topic = 'push' | 'job';

/** Short texts between all processes on one database. One can be lost, so none is the only record. */
export interface Signals {
  send(topic: Topic, text: string): Promise<void>;
  on(topic: Topic, onSignal: (text: string) => void): void;
  /** Tells when some may have been missed. */
  onGap(listener: () => void): void;
  close(): Promise<void>;
}

/** Keeps a connection listening. Resolves once it first does, with the function that ends it. */
async function relay(
  connectionString: string,
  events: EventEmitter,
  log: Log,
): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function listen(): Promise<void> {
    client = new pg.Client({ connectionString, ...KEEP_ALIVE });
    client.on('notification', ({ payload = '' }) => {
      const space = payload.indexOf(' ');
      events.emit(payload.slice(0, space), payload.slice(space + 1));
    });
    client.on('error', (err) => log.warn({ err }, 'lost the connection that listens for signals'));
    client.once('end', () => {
      if (!isClosed) retry = setTimeout(() => void listen().catch(() => {}), RETRY_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    events.emit('gap');
  }

  await listen();
  return async () => {
    isClosed = true;
    clearTimeout(retry);
    await client?.end();
  };
}

/** The embedded database belongs to one process, so there signals never leave it. */
export async function openSignals(
  { DATABASE_URL }: Settings,
  pool: pg.Pool,
  log: Log,
): Promise<Signals> {
  const events = new EventEmitter();
  const stop = DATABASE_URL ? await relay(DATABASE_URL, events, log) : undefined;
  const waiting = new Set<string>();
  let sending: Promise<void> | undefined;
  /** The first goes at once. Those that follow closely go together. */
  async function sendAll(): Promise<void> {
    while (waiting.size > 0) {
      const values = [CHANNEL, [...waiting]];
      waiting.clear();
      await pool
        .query({ name: 'signals', text: 'select pg_notify($1, unnest($2::text[]))', values })
        .catch((err: unknown) => log.warn({ err }, 'could not send a signal'));
      await sleep(GATHER_MS);
    }
    sending = undefined;
  }
  return {
    async send(topic, text) {
      if (!stop) return void events.emit(topic, text);
      waiting.add(`${topic} ${text}`);
      sending ??= sendAll();
    },
    on: (topic, onSignal) => void events.on(topic, onSignal),
    onGap: (listener) => void events.on('gap', listener),
    async close() {
      await sending;
      events.removeAllListeners();
      await stop?.();
    },
  };
}
