import { DateTime } from 'luxon';
import { Day } from '../../../../contract/platform/fields.ts';
import type { BirthPeriod, ListedName } from '../../name-matching/index.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CIRCA_YEARS = 3;
const DATE = /^(?:(?:(\d\d?) )?([a-z]{3}) )?(\d{4})$/i;

function bound(text: string, side: 'startOf' | 'endOf'): DateTime | null {
  const [, day, month, year] = DATE.exec(text) ?? [];
  if (!year) return null;
  const monthNumber = month ? MONTHS.indexOf(month.toLowerCase()) + 1 : 1;
  const date = DateTime.utc(Number(year), monthNumber, Number(day ?? 1));
  if (day) return date;
  return date[side](month ? 'month' : 'year');
}

/** Reads a day in ISO's form, or a date or period as OFAC writes it. */
function periodOf(written: string): BirthPeriod | null {
  if (Day.safeParse(written).success) return { from: written, to: written, written };
  const [first = '', last = first] = written.replace(/^circa /, '').split(/ to |(?<=^\d{4})-/);
  const years = written.startsWith('circa ') ? CIRCA_YEARS : 0;
  const [start, end] = [bound(first, 'startOf'), bound(last, 'endOf')];
  const from = (years ? start?.minus({ years }) : start)?.toISODate();
  const to = (years ? end?.plus({ years }) : end)?.toISODate();
  return from && to && from <= to ? { from, to, written } : null;
}

/** None if any is unreadable, since the others could then rule out the person who is meant. */
export function birthDatesOf(texts: readonly string[]): BirthPeriod[] {
  const periods = texts.map((text) => periodOf(text.trim()));
  return periods.every((period) => period !== null) ? periods : [];
}

export const birthDatesIn = (remarks: string): BirthPeriod[] =>
  birthDatesOf([...remarks.matchAll(/\bDOB ([^;.(]+)/g)].map(([, text = '']) => text));

/** An alias may itself hold apostrophes, so it ends only where its remark does. */
export const weakAliasesIn = (remarks: string): ListedName[] =>
  [...remarks.matchAll(/\b[afn]\.k\.a\. '([^;]+?)'(?=;|\.?$|\. )/g)].map(([, text = '']) => ({
    text,
    type: 'weak',
  }));

/** The last four digits are enough for a reviewer to compare, and all that the portal shows of any SSN. */
export const withMaskedSsns = (remarks: string): string =>
  remarks.replaceAll(
    /(?<=\bSSN[:,]? ?)\d{3}[- ]?\d{2}[- ]?(?=\d{4})|(?<![\w-])\d{3}-\d{2}-(?=\d{4}(?![\w-]))/g,
    '***-**-',
  );
