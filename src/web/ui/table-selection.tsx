import { Button, Checkbox, CloseButton, Group, Text } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { common } from '../lib/common-text.ts';
import classes from './data-table.module.css';
import { useRoom } from './use-room.ts';

/** Whole rows, so that a selection can reach across pages. */
export interface Selection<Row> {
  readonly rows: readonly Row[];
  readonly onChange: (rows: Row[]) => void;
  readonly nameOf: (row: Row) => string;
}

interface TickProps<Row> {
  readonly label: string;
  /** One row, or all that are on the page. */
  readonly rows: readonly Row[];
  readonly selection: Selection<Row>;
}

const ACTIONS_ID = 'bulk-actions';

/** The bar follows its table, which is dozens of tab stops away from a row. */
const focusBulkActions = (): void =>
  document.querySelector<HTMLElement>(`#${ACTIONS_ID} button`)?.focus();

export function Tick<Row extends { id: number | string }>({
  label,
  rows,
  selection,
}: TickProps<Row>): ReactNode {
  const others = selection.rows.filter(({ id }) => !rows.some((row) => row.id === id));
  const ticked = selection.rows.length - others.length;
  const isAll = ticked > 0 && ticked === rows.length;
  return (
    <Checkbox
      size="xs"
      className={classes.tickBox}
      aria-label={label}
      checked={isAll}
      indeterminate={ticked > 0 && !isAll}
      onChange={() => selection.onChange(isAll ? others : [...others, ...rows])}
      onKeyUp={({ key }) => key === 'Enter' && focusBulkActions()}
    />
  );
}

interface BulkBarProps {
  readonly count: number;
  readonly onClear: () => void;
  readonly children: ReactNode;
  /** Further buttons, which a phone shows only when asked. */
  readonly more?: ReactNode;
}

function More({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Chevron = isOpen ? IconChevronDown : IconChevronUp;
  return (
    <>
      <Button
        className={classes.bulkToggle}
        size="xs"
        variant="default"
        aria-label={common('bulkActions.more.label')}
        aria-expanded={isOpen}
        rightSection={<Chevron size={14} />}
        onClick={() => setOpen(!isOpen)}
      >
        {common('bulkActions.more')}
      </Button>
      <div className={classes.bulkMore}>{children}</div>
    </>
  );
}

/** Goes after its table, and stays in view while anything is selected. */
export function BulkBar({ count, onClear, children, more }: BulkBarProps): ReactNode {
  const ref = useRoom('--bulk-bar');
  if (count === 0) return null;
  return (
    <section ref={ref} className={classes.bulkBar} aria-label={common('bulkActions')}>
      <Group gap={4} wrap="nowrap">
        <CloseButton aria-label={common('clearSelection')} onClick={onClear} />
        <Text fw={600} aria-live="polite">
          {common('selected', { count })}
        </Text>
      </Group>
      <Text className={classes.bulkHint} size="xs" c="dimmed">
        {common('bulkActions.hint')}
      </Text>
      <Group id={ACTIONS_ID} className={classes.bulkButtons} gap={6}>
        {children}
        {more && <More>{more}</More>}
      </Group>
    </section>
  );
}
