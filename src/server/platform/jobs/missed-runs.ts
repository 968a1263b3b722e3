import cronParser from 'cron-parser';
import type pg from 'pg';
import type { Worker } from './job.ts';

/** pg-boss starts a scheduled job within a minute of its time, or never. */
const GRACE_MS = 120_000;

const spans = new Map<string, { last: Date; next: Date }>();

/** Working out all timetables holds the event loop for tens of milliseconds, so each answer is kept. */
function lastTimeOf(cron: string, currentDate: Date): Date {
  const known = spans.get(cron);
  if (known && known.last < currentDate && currentDate <= known.next) return known.last;
  const times = cronParser.parseExpression(cron, { currentDate, utc: true });
  const span = { last: times.prev().toDate(), next: times.next().toDate() };
  spans.set(cron, span);
  return span.last;
}

export async function markStarted(pool: pg.Pool, name: string, now: Date): Promise<void> {
  await pool.query('update scheduled_runs set started_at = $2 where name = $1', [name, now]);
}

/**
 * The scheduled jobs whose last time passed while no process was running. Each is given to one
 * caller, once, however many of its times were missed. A job that is new has missed nothing.
 */
export async function claimMissedRuns(
  pool: pg.Pool,
  workers: readonly Worker[],
  now: Date,
): Promise<string[]> {
  const currentDate = new Date(now.getTime() - GRACE_MS);
  const timetable = workers.flatMap(({ name, cron }) =>
    cron ? { name, due: lastTimeOf(cron, currentDate) } : [],
  );
  const { rows } = await pool.query<{ name: string }>(
    `with timetable as (select * from json_to_recordset($1) as one (name text, due timestamptz)),
      added as (
        insert into scheduled_runs select name, $2 from timetable on conflict do nothing)
    update scheduled_runs set started_at = $2 from timetable
    where scheduled_runs.name = timetable.name and started_at < due
    returning timetable.name`,
    [JSON.stringify(timetable), now],
  );
  return rows.map(({ name }) => name);
}
