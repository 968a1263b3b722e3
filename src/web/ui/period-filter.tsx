import { type ReactNode, useState } from 'react';
import { DatePreset, daysOf } from '../../contract/platform/date-ranges.ts';
import { dayOf } from '../../contract/platform/dates.ts';
import { common } from '../lib/common-text.ts';
import { useInstallation } from '../lib/session.ts';
import { type DateChoice, DateFilter } from './date-filter.tsx';

/** The days that a choice means, and the chip that changes it. A period with one end runs to today, or from the start of its year. */
export function usePeriod(
  { preset, start, end }: DateChoice,
  usual: DatePreset,
  onChange: (choice: DateChoice) => void,
): { period: { From: string; To: string }; filter: ReactNode } {
  const { dateStyle } = useInstallation();
  const [today] = useState(() => dayOf(new Date().toISOString(), dateStyle.timeZone));
  const value = (start ?? end) ? { start, end } : { preset: preset ?? usual };
  const last = end ?? today;
  const days = value.preset
    ? daysOf(value.preset, today)
    : { start: start ?? `${last.slice(0, 4)}-01-01`, end: last };
  return {
    period: { From: days.start, To: days.end },
    filter: (
      <DateFilter
        isRequired
        label={common('dates.period')}
        {...{ dateStyle, value }}
        onChange={(choice) =>
          onChange({ preset: undefined, start: undefined, end: undefined, ...choice })
        }
      />
    ),
  };
}
