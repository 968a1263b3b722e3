import { expect, test } from 'vitest';
import { exactTime, timeAgo } from './relative-time.ts';

const NOW = Date.parse('2026-03-09T04:30:00Z');
const STYLE = { timeZone: 'America/New_York', dateFormat: 'MM/dd/yyyy' } as const;

test.for([
  ['2026-03-09T04:30:20Z', 'just now', 'today at 12:30 AM EDT'],
  ['2026-03-09T04:29:01Z', 'just now', 'today at 12:29 AM EDT'],
  ['2026-03-09T04:29:00Z', '1 minute ago', 'today at 12:29 AM EDT'],
  ['2026-03-09T03:31:00Z', '59 minutes ago', 'yesterday at 11:31 PM EDT'],
  ['2026-03-08T05:00:00Z', '23 hours ago', 'yesterday at 12:00 AM EST'],
  // The clocks went forward, so 24 hours back is two days back on the calendar.
  ['2026-03-08T04:30:00Z', '1 day ago', '03/07/2026 11:30 PM EST'],
  ['2026-03-02T04:31:00Z', '6 days ago', '03/01/2026 11:31 PM EST'],
  ['2026-03-02T04:30:00Z', '03/01/2026', '03/01/2026 11:30 PM EST'],
] as const)('%s is %s', ([instant, relative, exact]) => {
  expect([timeAgo(instant, NOW, STYLE), exactTime(instant, NOW, STYLE)]).toEqual([relative, exact]);
});
