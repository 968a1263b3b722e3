import { sql } from 'kysely';
import type { Keyring } from '../crypto/keyring.ts';
import type { Db } from '../db/database.ts';
import type { Log } from '../log.ts';

const WINDOW_MS = 60_000;
const SHARE_MS = 1000;

interface Tally {
  /** In milliseconds since 1970. */
  resetsAt: number;
  used: number;
  /** The part of `used` that other processes have not been told of. */
  unshared: number;
}

export interface CallCounter {
  /** Counts one call within the subject's minute, which begins with their first call. */
  count(subject: string): { used: number; secondsLeft: number };
  share(): Promise<void>;
  close(): void;
}

/**
 * Counts in memory, so that a flood is refused without touching the database. With `shared`,
 * processes add up their counts there once a second.
 */
export function createCallCounter(shared: Db | null, keys: Keyring, log: Log): CallCounter {
  const tallies = new Map<string, Tally>();

  async function share(): Promise<void> {
    const now = new Date();
    const changed = new Map<string, { tally: Tally; bucket: Buffer; used: number }>();
    for (const [subject, tally] of tallies) {
      if (tally.resetsAt <= now.getTime()) tallies.delete(subject);
      else if (shared && tally.unshared > 0) {
        const bucket = keys.lookupHash('calls', subject);
        changed.set(bucket.toString('hex'), { tally, bucket, used: tally.unshared });
        tally.unshared = 0;
      }
    }
    if (!shared || changed.size === 0) return;
    const sent = [...changed.values()];
    const { rows } = await sql<{ bucket: Buffer; used: number; resetsAt: string }>`
      insert into rate_limits (bucket, used, resets_at)
      select * from unnest(${sent.map(({ bucket }) => bucket)}::bytea[],
        ${sent.map(({ used }) => used)}::integer[],
        ${sent.map(({ tally }) => new Date(tally.resetsAt))}::timestamptz[])
      order by 1
      on conflict (bucket) do update set
        used = excluded.used
          + case when rate_limits.resets_at <= ${now} then 0 else rate_limits.used end,
        resets_at = case when rate_limits.resets_at <= ${now} then excluded.resets_at
          else rate_limits.resets_at end
      returning *`.execute(shared);
    for (const { bucket, used, resetsAt } of rows) {
      const tally = changed.get(bucket.toString('hex'))?.tally;
      if (tally)
        Object.assign(tally, { used: used + tally.unshared, resetsAt: Date.parse(resetsAt) });
    }
  }

  const timer = setInterval(() => {
    share().catch((err: unknown) => log.warn({ err }, 'could not share call counts'));
  }, SHARE_MS).unref();

  return {
    count(subject) {
      const now = Date.now();
      let tally = tallies.get(subject);
      if (!tally || tally.resetsAt <= now) {
        tally = { resetsAt: now + WINDOW_MS, used: 0, unshared: 0 };
        tallies.set(subject, tally);
      }
      tally.used += 1;
      tally.unshared += 1;
      return { used: tally.used, secondsLeft: Math.ceil((tally.resetsAt - now) / 1000) };
    },
    share,
    close: () => clearInterval(timer),
  };
}
