import { ActionIcon, Group, NativeSelect, Text, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { common } from '../lib/common-text.ts';
import classes from './data-table.module.css';

const PAGE_SIZES = [25, 50, 100];

export interface Sorting<Key extends string> {
  readonly by: Key;
  readonly ascending: boolean;
  readonly onChange: (by: Key, ascending: boolean) => void;
}

export function SortButton<Key extends string>({
  label,
  by,
  sorting,
}: {
  label: string;
  by: Key;
  sorting: Sorting<Key>;
}): ReactNode {
  const isCurrent = sorting.by === by;
  const Arrow = sorting.ascending ? IconArrowUp : IconArrowDown;
  return (
    <UnstyledButton
      className={classes.sort}
      onClick={() => sorting.onChange(by, !isCurrent || !sorting.ascending)}
    >
      {label}
      {isCurrent && <Arrow size={13} aria-hidden />}
    </UnstyledButton>
  );
}

/** Stands in for the column headers, which a small screen does not show. */
export function PhoneSort<Key extends string>({
  choices,
  sorting,
  children,
}: {
  choices: { value: Key; label: string }[];
  sorting: Sorting<Key>;
  children?: ReactNode;
}): ReactNode {
  const { by, ascending, onChange } = sorting;
  return (
    <div className={classes.phoneSort}>
      <NativeSelect
        size="xs"
        flex={1}
        aria-label={common('sortBy')}
        data={choices}
        value={by}
        onChange={(event) => onChange(event.currentTarget.value as Key, ascending)}
      />
      <ActionIcon
        variant="default"
        size={30}
        aria-label={common('reverseOrder')}
        onClick={() => onChange(by, !ascending)}
      >
        {ascending ? <IconArrowUp size={16} /> : <IconArrowDown size={16} />}
      </ActionIcon>
      {children}
    </div>
  );
}

export type PageChange = (change: { page?: number; size?: number }) => void;

interface PagerProps {
  readonly page: number;
  readonly pageSize: number;
  readonly totalCount: number;
  readonly onChange: PageChange;
}

export function Pager({ page, pageSize, totalCount, onChange }: PagerProps): ReactNode {
  const pages = Math.ceil(totalCount / pageSize);
  const last = Math.min(page * pageSize, totalCount);
  const first = Math.min((page - 1) * pageSize + 1, last);
  const goTo = (wanted: number): void => onChange({ page: wanted > 1 ? wanted : undefined });
  return (
    <Group justify="space-between" className={classes.bar}>
      <Text c="dimmed" aria-live="polite">
        {common('page.range', { first, last, total: totalCount })}
      </Text>
      <Group gap={6}>
        <NativeSelect
          size="xs"
          aria-label={common('page.size')}
          data={[...new Set([...PAGE_SIZES, pageSize])].map(String)}
          value={String(pageSize)}
          onChange={(event) =>
            onChange({ page: undefined, size: Number(event.currentTarget.value) })
          }
        />
        <ActionIcon
          variant="default"
          size={30}
          aria-label={common('page.previous')}
          disabled={page <= 1}
          onClick={() => goTo(Math.min(page - 1, pages))}
        >
          <IconChevronLeft size={16} />
        </ActionIcon>
        <ActionIcon
          variant="default"
          size={30}
          aria-label={common('page.next')}
          disabled={page >= pages}
          onClick={() => goTo(page + 1)}
        >
          <IconChevronRight size={16} />
        </ActionIcon>
      </Group>
    </Group>
  );
}
