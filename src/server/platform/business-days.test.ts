import { expect, test } from 'vitest';
import { addBusinessDays, businessDaysBetween, federalHolidays } from './business-days.ts';

test('the holidays of a year, on the days that they are observed', () => {
  expect(federalHolidays(2027).map((day) => day.slice(5))).toEqual(
    '01-01 01-18 02-15 05-31 06-18 07-05 09-06 10-11 11-11 11-25 12-24'.split(' '),
  );
});

test.for([
  ['a weekend', '2026-03-06', 1, '2026-03-09'],
  ['from a Saturday', '2026-03-07', 1, '2026-03-09'],
  ['nothing to add', '2026-03-07', 0, '2026-03-07'],
  ['Thanksgiving', '2026-11-23', 5, '2026-12-01'],
  ['a Saturday holiday', '2026-07-02', 1, '2026-07-06'],
  ['a Sunday holiday', '2027-07-02', 1, '2027-07-06'],
  ["a New Year's Day observed in the old year", '2027-12-30', 1, '2028-01-03'],
] as const)('business days: %s', ([, start, count, end]) => {
  expect(addBusinessDays(start, count)).toBe(end);
  expect(businessDaysBetween(start, end)).toBe(count);
});
