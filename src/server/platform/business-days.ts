import { DateTime } from 'luxon';

const MONDAY = 1;
const THURSDAY = 4;
const SATURDAY = 6;
const SUNDAY = 7;

const DAY_MS = 86_400_000;

const write = (day: DateTime): string => day.toFormat('yyyy-MM-dd');

/** A holiday on a Saturday is observed on the Friday before, and one on a Sunday on the Monday after. */
function observed(day: DateTime): DateTime {
  if (day.weekday === SATURDAY) return day.minus({ days: 1 });
  return day.weekday === SUNDAY ? day.plus({ days: 1 }) : day;
}

/** The days on which a year's eleven federal holidays (5 U.S.C. §6103) are observed. */
export function federalHolidays(year: number): string[] {
  const fixed = (month: number, day: number): DateTime => observed(DateTime.utc(year, month, day));
  function firstFrom(month: number, day: number, weekday: number): DateTime {
    const earliest = DateTime.utc(year, month, day);
    return earliest.plus({ days: (weekday - earliest.weekday + 7) % 7 });
  }
  return [
    fixed(1, 1), // New Year's Day
    firstFrom(1, 15, MONDAY), // Birthday of Martin Luther King, Jr.
    firstFrom(2, 15, MONDAY), // Washington's Birthday
    firstFrom(5, 25, MONDAY), // Memorial Day
    fixed(6, 19), // Juneteenth
    fixed(7, 4), // Independence Day
    firstFrom(9, 1, MONDAY), // Labor Day
    firstFrom(10, 8, MONDAY), // Columbus Day
    fixed(11, 11), // Veterans Day
    firstFrom(11, 22, THURSDAY), // Thanksgiving Day
    fixed(12, 25), // Christmas Day
  ].map(write);
}

const closedDays = new Map<number, ReadonlySet<number>>();

/** A day is the time of its midnight in UTC. */
function isOpen(day: number): boolean {
  const date = new Date(day);
  if ((date.getUTCDay() || SUNDAY) >= SATURDAY) return false;
  const year = date.getUTCFullYear();
  // The next New Year's Day can be observed on 31 December.
  const closed =
    closedDays.get(year) ?? new Set([year, year + 1].flatMap(federalHolidays).map(Date.parse));
  closedDays.set(year, closed);
  return !closed.has(day);
}

/** The day that lies so many business days after another. With none to add, it is the day itself. */
export function addBusinessDays(start: string, count: number): string {
  let day = Date.parse(start);
  for (let left = count; left > 0;) {
    day += DAY_MS;
    if (isOpen(day)) left -= 1;
  }
  return new Date(day).toISOString().slice(0, 10);
}

/** How many business days come after `start`, up to and including `end`. */
export function businessDaysBetween(start: string, end: string): number {
  const last = Date.parse(end);
  let count = 0;
  for (let day = Date.parse(start) + DAY_MS; day <= last; day += DAY_MS)
    if (isOpen(day)) count += 1;
  return count;
}
