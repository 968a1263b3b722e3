import { DateTime } from 'luxon';
import { type DateFormat, parseTypedDate } from '../../../contract/dates.ts';

const TIME_OF_DAY = /,?[ T]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d(:?\d\d)?)?$/i;

/** Forms that can be read in only one way. */
const PLAIN_FORMATS = ['yyyy M d', 'd MMM yyyy', 'd MMMM yyyy', 'MMM d yyyy', 'MMMM d yyyy'];

/** The `yyyy-MM-dd` day that a text names, or null. A two-digit year names none. */
export function readDay(text: string, dateFormat: DateFormat): string | null {
  const day = text.replace(TIME_OF_DAY, '');
  const typed = parseTypedDate(day.replaceAll('.', '/'), dateFormat);
  if (typed) return typed;
  const words = day.replaceAll(/[\s,./-]+/g, ' ');
  for (const format of PLAIN_FORMATS) {
    const read = DateTime.fromFormat(words, format, { locale: 'en-US', zone: 'utc' });
    if (read.isValid) return read.toISODate();
  }
  return null;
}
