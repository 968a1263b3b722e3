import { DateTime } from 'luxon';

const isWeekend = (day: DateTime): boolean => day.weekday > 5;

/** The day that lies so many weekdays after another. With none to add, it is the day itself. */
export function addWeekdays(start: string, weekdays: number): string {
  let day = DateTime.fromISO(start, { zone: 'utc' });
  for (let left = weekdays; left > 0;) {
    day = day.plus({ days: 1 });
    if (!isWeekend(day)) left -= 1;
  }
  return day.toFormat('yyyy-MM-dd');
}
