import * as z from 'zod';

export const DateFormat = z.enum(['MM/dd/yyyy', 'dd/MM/yyyy']);
export type DateFormat = z.infer<typeof DateFormat>;

/** How one customer reads dates. Screens and paper both format through this file. */
export const DateStyle = z.object({ timeZone: z.string(), dateFormat: DateFormat });
export type DateStyle = z.infer<typeof DateStyle>;

const clocks = new Map<string, Intl.DateTimeFormat>();

function wallClock(instant: string, timeZone: string): Partial<Record<string, string>> {
  let clock = clocks.get(timeZone);
  if (!clock) {
    const digits = '2-digit';
    clock = new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: digits,
      day: digits,
      hour: digits,
      minute: digits,
      timeZoneName: 'short',
    });
    clocks.set(timeZone, clock);
  }
  const parts = clock.formatToParts(new Date(instant));
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

/** The `yyyy-MM-dd` day on which an instant falls in a time zone. */
export function dayOf(instant: string, timeZone: string): string {
  const { year, month, day } = wallClock(instant, timeZone);
  return `${year}-${month}-${day}`;
}

/** Formats a day as it stands, and an instant as its day in the style's time zone. */
export function formatDate(dayOrInstant: string, style: DateStyle): string {
  const isInstant = dayOrInstant.includes('T');
  const [year, month, day] = (isInstant ? dayOf(dayOrInstant, style.timeZone) : dayOrInstant).split(
    '-',
  );
  return style.dateFormat === 'dd/MM/yyyy' ? `${day}/${month}/${year}` : `${month}/${day}/${year}`;
}

/** A `yyyy-MM-dd` day with its month by name, so that no order of day and month has to be guessed. */
export const spellDay = (day: string, language: string): string =>
  new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });

export function formatDateTime(instant: string, style: DateStyle): string {
  const { hour, minute, dayPeriod, timeZoneName } = wallClock(instant, style.timeZone);
  return `${formatDate(instant, style)} ${hour}:${minute} ${dayPeriod} ${timeZoneName}`;
}

/**
 * Reads a typed date in the given order, with `/` or `-`, or as `yyyy-MM-dd`. Gives null for
 * anything else, which includes two-digit years and days that do not exist.
 */
export function parseTypedDate(text: string, dateFormat: DateFormat): string | null {
  const typed = /^(\d{1,2})[/-](\d{1,2})[/-](\d{4})$/.exec(text.trim());
  let day = text.trim();
  if (typed) {
    const [first, second, year] = typed.slice(1).map((part) => part.padStart(2, '0'));
    day = dateFormat === 'dd/MM/yyyy' ? `${year}-${second}-${first}` : `${year}-${first}-${second}`;
  }
  return z.regexes.date.test(day) ? day : null;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

/** By its IANA name. An offset will not do: it knows nothing of daylight saving. */
export const TimeZone = z
  .string()
  .max(60, { abort: true })
  .refine(
    (name) => /^[A-Z]/.test(name) && isTimeZone(name),
    'Choose a time zone, such as America/Chicago',
  );
