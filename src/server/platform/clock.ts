import { DateTime, type DurationLike } from 'luxon';

/** The only source of the time, so that tests can move it. Instants are ISO 8601 text in UTC. */
export interface Clock {
  now(): string;
}

export const systemClock: Clock = { now: () => new Date().toISOString() };

const read = (instant: string): DateTime =>
  DateTime.fromMillis(Date.parse(instant), { zone: 'utc' });

export const after = (instant: string, duration: DurationLike): string =>
  read(instant).plus(duration).toJSDate().toISOString();

export const before = (instant: string, duration: DurationLike): string =>
  read(instant).minus(duration).toJSDate().toISOString();

/** For a `yyyy-MM-dd` day, which has no time zone. */
export const addDays = (day: string, days: number): string => after(day, { days }).slice(0, 10);

/** A day late rather than early, so that nobody counts as 18 before they are in their own time zone. */
export const isUnder18 = (birthDate: string | null | undefined, now: string): boolean =>
  (birthDate ?? '') > before(now, { years: 18, hours: 12 }).slice(0, 10);
