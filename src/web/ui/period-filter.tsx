import { ActionIcon, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { DatePreset, type DayRange, daysOf } from '../../contract/platform/date-ranges.ts';
import { dayOf } from '../../contract/platform/dates.ts';
import { common } from '../lib/common-text.ts';
import { useInstallation } from '../lib/session.ts';
import { type DateChoice, DateFilter } from './date-filter.tsx';

/** The calendar month that lies so many months from a day. */
function monthFrom(day: string, months: number): DayRange {
  const [year = 0, month = 0] = day.split('-').map(Number);
  const at = (later: number, date: number): string =>
    new Date(Date.UTC(year, month - 1 + months + later, date)).toISOString().slice(0, 10);
  return { start: at(0, 1), end: at(1, 0) };
}

/**
 * The days that a choice means, and the controls that change it. Without a choice or a `usual`
 * preset, it is the last calendar month, which is what invoices cover.
 */
export function usePeriod(
  { preset, start, end }: DateChoice,
  onChange: (choice: DateChoice) => void,
  usual?: DatePreset,
): { period: { From: string; To: string }; filter: ReactNode } {
  const { dateStyle } = useInstallation();
  const [today] = useState(() => dayOf(new Date().toISOString(), dateStyle.timeZone));
  const named = (start ?? end) ? undefined : (preset ?? usual);
  const last = end ?? today;
  const typed =
    (start ?? end) ? { start: start ?? `${last.slice(0, 4)}-01-01`, end: last } : undefined;
  const days = typed ?? (named ? daysOf(named, today) : monthFrom(today, -1));
  const choose = (choice: DateChoice): void =>
    onChange({ preset: undefined, start: undefined, end: undefined, ...choice });
  const steps = [
    [-1, 'dates.monthBefore', IconChevronLeft],
    [1, 'dates.monthAfter', IconChevronRight],
  ] as const;
  return {
    period: { From: days.start, To: days.end },
    filter: (
      <Group gap={4} wrap="nowrap" maw="100%">
        <DateFilter
          isRequired
          label={common('dates.period')}
          dateStyle={dateStyle}
          value={named ? { preset: named } : days}
          onChange={choose}
        />
        {steps.map(([months, label, Arrow]) => (
          <ActionIcon
            key={label}
            variant="default"
            size={36}
            aria-label={common(label)}
            title={common(label)}
            onClick={() => choose(monthFrom(days.end, months))}
          >
            <Arrow size={16} />
          </ActionIcon>
        ))}
      </Group>
    ),
  };
}
