import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { isUnderWay, type Task, type TaskKind } from '../../../contract/accounts/tasks/tasks.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { t } from './text.ts';

const OF_ROWS: readonly TaskKind[] = ['ProfileExport', 'InvoiceExport', 'AuditExport', 'Report'];

export const makesFile = ({ kind }: Task): boolean =>
  kind === 'PrintBatch' || OF_ROWS.includes(kind);

export const nameOf = ({ kind, label }: Task): string =>
  [t(`kind.${kind}`), label].filter(Boolean).join(' · ');

/** A file that is written in one go has no fraction to show. */
const isWriting = (task: Task): boolean =>
  task.state === 'Running' &&
  makesFile(task) &&
  (task.done === task.total || !['PrintBatch', 'ProfileExport'].includes(task.kind));

/** How far a task has come, in words. */
export function countOf(task: Task): string {
  const { kind, state, total, done, refused } = task;
  if (state === 'Queued') return t('count.waiting');
  if (isWriting(task)) return t('count.writing');
  if (makesFile(task) && (state === 'Stopped' || state === 'Failed')) return t('count.noFile');
  if (state === 'Done' && OF_ROWS.includes(kind)) return t('count.rows', { count: total });
  const count = t(kind === 'ReportCheck' ? 'count.checked' : 'count.done', {
    done: done - refused,
    total,
  });
  return refused > 0 ? `${count}, ${t('count.refused', { count: refused })}` : count;
}

const TONES: Record<Task['state'] | 'Partly' | 'Nothing', Tone> = {
  Queued: 'slate',
  Running: 'brand',
  Done: 'green',
  Partly: 'orange',
  Nothing: 'red',
  Stopped: 'slate',
  Failed: 'red',
};

export function StateTag({ task: { state, refused, total } }: { task: Task }): ReactNode {
  const partly = refused < total ? 'Partly' : 'Nothing';
  const shown = state === 'Done' && refused > 0 ? partly : state;
  return <Tag tone={TONES[shown]}>{t(`state.${shown}`)}</Tag>;
}

/** Nothing shows for a task that has ended. */
export function TaskBar({ task }: { task: Task }): ReactNode {
  if (!isUnderWay(task)) return null;
  const value = isWriting(task) ? 100 : (100 * task.done) / Math.max(task.total, 1);
  return (
    <Progress
      aria-label={nameOf(task)}
      value={Math.round(value)}
      animated={isWriting(task)}
      transitionDuration={400}
    />
  );
}
