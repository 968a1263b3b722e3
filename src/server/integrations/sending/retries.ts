import { after } from '../../platform/clock.ts';

/** The wait after each of the first seven failures. They add up to 23 hours and 36 minutes. */
const WAIT_MINUTES = [1, 5, 30, 120, 240, 420, 600];

const MAX_PAUSE_SECONDS = 6 * 3600;

/** When to try again, or null to give up. Up to a tenth is added, so retries do not come at once. */
function retryTime(failures: number, now: string): string | null {
  const minutes = WAIT_MINUTES[failures - 1];
  return minutes
    ? after(now, { seconds: Math.round(minutes * 60 * (1 + Math.random() / 10)) })
    : null;
}

/** Until when a receiver that failed asks to be left alone, or null. */
export function pauseEnd(
  status: number,
  retryAfter: string | undefined,
  now: string,
): string | null {
  const text = retryAfter?.trim() ?? '';
  const asked = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - Date.parse(now)) / 1000;
  if (asked > 0) return after(now, { seconds: Math.min(asked, MAX_PAUSE_SECONDS) });
  return [429, 502, 504].includes(status) ? after(now, { minutes: 1 }) : null;
}

/** The same, but not while the receiver has asked for a pause. */
export function nextTry(failures: number, now: string, pausedUntil: string | null): string | null {
  const retryAt = retryTime(failures, now);
  return retryAt && pausedUntil && pausedUntil > retryAt ? pausedUntil : retryAt;
}
