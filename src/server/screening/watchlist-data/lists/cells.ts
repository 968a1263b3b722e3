import { createHash } from 'node:crypto';
import { parseTypedDate, type Years } from '../../../../contract/platform/dates.ts';

export const listed = (parts: (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

/** An id for an entry whose list gives it none. */
export const idFrom = (parts: readonly string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);

/** What lists write in a cell that has no value. */
export const valueIn = (cell: string): string =>
  /^(n\/a|none|unknown|-+|0+)$/i.test(cell) ? '' : cell;

export const personName = (last: string, first: string, middle: string): string =>
  listed([last.replaceAll(',', ' '), listed([first, middle], ' ')], ', ');

/** No list is older, so an earlier date is a placeholder, or a number that is no date. */
const LISTING_YEARS = { first: 1965, last: 2064 };

/** Undefined for anything but a day, such as "Indefinite". */
export function dayIn(cell: string, years: Years = LISTING_YEARS): string | undefined {
  const day = parseTypedDate(cell, 'MM/dd/yyyy', years);
  return day && Number(day.slice(0, 4)) >= years.first ? day : undefined;
}

/** An end before the start belongs to an earlier listing, and must not lift this one. */
export const endAfter = (start: string | undefined, end: string | undefined): string | undefined =>
  end && end >= (start ?? '') ? end : undefined;
