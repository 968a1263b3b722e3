import * as z from 'zod';

export const DateFormat = z.enum(['MM/dd/yyyy', 'dd/MM/yyyy']);
export type DateFormat = z.infer<typeof DateFormat>;

/** How one customer reads dates. Screens and paper both format through this file. */
export const DateStyle = z.object({ timeZone: z.string(), dateFormat: DateFormat });
export type DateStyle = z.infer<typeof DateStyle>;

type Reading = Readonly<Partial<Record<string, string>>>;

/** Reading a clock is slow, and most readings are of this minute. */
const clocks = new Map<string, { format: Intl.DateTimeFormat; minute: number; reading: Reading }>();

function wallClock(instant: string, timeZone: string): Reading {
  const time = Date.parse(instant);
  const [clock, minute, digits] = [
    clocks.get(timeZone),
    Math.floor(time / 60_000),
    '2-digit',
  ] as const;
  if (clock?.minute === minute) return clock.reading;
  const format =
    clock?.format ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: digits,
      day: digits,
      hour: digits,
      minute: digits,
      timeZoneName: 'short',
    });
  const parts = format.formatToParts(time);
  const reading = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  clocks.set(timeZone, { format, minute, reading });
  return reading;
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

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+/;
const TIME_OF_DAY = /,?[ t]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d(:?\d\d)?)?$/;

/** The years in which a date can lie. There are fewer than 100, so two digits name at most one. */
export interface Years {
  readonly first: number;
  readonly last: number;
}

/** The year, month and day of a date, as it writes them. */
function partsOf(text: string, dateFormat: DateFormat): (string | undefined)[] {
  const parts = text
    .replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .replace(/^(\d+)([a-z]+)(\d+)$/, '$1 $2 $3')
    .split(/[\s,./\p{Pd}\u2212]+/u);
  const [first = '', second = '', third] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return parts;
  const isDayFirst = /^\D/.test(second) || (dateFormat === 'dd/MM/yyyy' && /^\d/.test(first));
  return isDayFirst ? [third, second, first] : [third, first, second];
}

/**
 * Reads a date as people write it, and gives `yyyy-MM-dd` or null. The order matters only where
 * digits alone could be either day or month. A two-digit year is read only within `years`.
 */
export function parseTypedDate(text: string, dateFormat: DateFormat, years?: Years): string | null {
  const bare = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '');
  const [year = '', month = '', day = ''] = partsOf(bare, dateFormat);
  const named = month.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : 0;
  const fullYear =
    years && year.length === 2
      ? [`19${year}`, `20${year}`].find(
          (one) => Number(one) >= years.first && Number(one) <= years.last,
        )
      : year;
  const read = `${fullYear}-${String(named || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return z.regexes.date.test(read) ? read : null;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

/** A zone's IANA name. An offset will not do, because it knows nothing of daylight saving. */
export const TimeZone = z
  .string()
  .max(60, { abort: true })
  .refine(
    (name) => /^[A-Z]/.test(name) && isTimeZone(name),
    'Choose a time zone, such as America/Chicago',
  );
