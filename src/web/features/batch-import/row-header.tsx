import { ActionIcon } from '@mantine/core';
import { IconAlertCircleFilled, IconAlertTriangle, IconCheck, IconX } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import type { CheckedRow } from '../../../contract/profiles/import.ts';
import { hasErrors } from './batch.ts';
import classes from './grid.module.css';
import { t } from './text.ts';

/** A row is wider than the screen, so its mark says what is wrong and leads to the cell. */
function Mark({ row }: { row: CheckedRow }): ReactNode {
  const isFaulty = hasErrors(row);
  const problems = isFaulty ? row.errors : row.warnings;
  const [first] = problems;
  if (!first) return <IconCheck size={16} className={classes.ready} title={t('grid.ready')} />;

  function goToCell({ currentTarget }: MouseEvent<HTMLElement>): void {
    const input = currentTarget
      .closest('tr')
      ?.querySelector<HTMLInputElement>(`input[data-field=${first?.field}]`);
    input?.focus();
    input?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
  return (
    <ActionIcon
      variant="subtle"
      size={24}
      color={isFaulty ? 'red' : 'orange'}
      aria-label={t(isFaulty ? 'grid.error' : 'grid.warning', { row: row.row })}
      title={problems
        .map(({ field, message }) => t('problem', { field: t(`field.${field}`), message }))
        .join('\n')}
      onClick={goToCell}
    >
      {isFaulty ? (
        <IconAlertCircleFilled size={16} color="var(--mantine-color-red-6)" />
      ) : (
        <IconAlertTriangle size={16} />
      )}
    </ActionIcon>
  );
}

export function RowHeader({ row, onRemove }: { row: CheckedRow; onRemove: () => void }): ReactNode {
  return (
    <th scope="row">
      <div className={classes.number}>
        <Mark row={row} />
        {row.row}
        <ActionIcon
          variant="subtle"
          color="slate"
          size={24}
          ms="auto"
          aria-label={t('grid.remove', { row: row.row })}
          onClick={onRemove}
        >
          <IconX size={14} />
        </ActionIcon>
      </div>
    </th>
  );
}
