import { sql } from 'kysely';
import { after } from './clock.ts';
import type { Caller } from './context.ts';
import { Refusal, tooMany } from './problems.ts';

export interface Limit {
  readonly name: string;
  readonly max: number;
  readonly minutes: number;
}

/**
 * Counts one use against a limit that holds across processes and restarts, and refuses with 429
 * past it. It commits on its own, so a use counts even if the call then fails.
 */
export async function spend(caller: Caller, limit: Limit, subject: string): Promise<void> {
  const now = caller.clock.now();
  const lapsed = sql`rate_limits.resets_at <= ${now}`;
  const { used, resetsAt } = await caller.transaction(({ db, keys }) =>
    db
      .insertInto('rateLimits')
      .values({
        bucket: keys.lookupHash(`limit ${limit.name}`, subject),
        used: 1,
        resetsAt: after(now, { minutes: limit.minutes }),
      })
      .onConflict((conflict) =>
        conflict.column('bucket').doUpdateSet({
          used: sql`case when ${lapsed} then 1 else rate_limits.used + 1 end`,
          resetsAt: sql`case when ${lapsed} then excluded.resets_at else rate_limits.resets_at end`,
        }),
      )
      .returning(['used', 'resetsAt'])
      .executeTakeFirstOrThrow(),
  );
  if (used > limit.max) throw tooMany((Date.parse(resetsAt) - Date.parse(now)) / 1000);
}

/** The same, but past the limit it gives false, for a caller who must not refuse. */
export async function trySpending(caller: Caller, limit: Limit, subject: string): Promise<boolean> {
  try {
    await spend(caller, limit, subject);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The last four digits are on show, so unlimited tries would give away the other five. */
export const SSN_LOOKUPS: Limit = { name: 'ssn look-ups', max: 120, minutes: 60 };
