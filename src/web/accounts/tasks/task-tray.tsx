import { Anchor, CloseButton, Group, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { downloadTaskFile, isUnderWay, type Task } from '../../../contract/accounts/tasks/tasks.ts';
import { call } from '../../lib/api.ts';
import { reportFailure } from '../../lib/errors.ts';
import { reload } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { useRoom } from '../../ui/use-room.ts';
import { openTask, settleTask, unfollowTask, useFollowing } from './following.ts';
import { TaskDialog } from './task-dialog.tsx';
import classes from './task-tray.module.css';
import { t } from './text.ts';
import { isGone, useTask } from './use-task.ts';
import { countOf, makesFile, nameOf, StateTag, TaskBar } from './wording.tsx';

/** A task that went well ends in a toast. Any other stays until the user has seen it. */
async function settle(task: Task, isOpen: boolean): Promise<void> {
  const { id, file, state, refused } = task;
  if (!settleTask(id)) return;
  if (!makesFile(task)) void reload();
  if (file) saveFile(await call(downloadTaskFile, { params: { id } }));
  if (isOpen || state !== 'Done' || refused > 0) return;
  unfollowTask(id);
  showSuccess(`${nameOf(task)}: ${countOf(task)}`);
}

function Followed({ id, isOpen }: { id: number; isOpen: boolean }): ReactNode {
  const { data: task, error } = useTask(id);
  const hasEnded = task !== undefined && !isUnderWay(task);
  const onEnd = useEffectEvent(() => {
    if (task) settle(task, isOpen).catch((failure: unknown) => reportFailure(failure, 'change'));
  });
  useEffect(() => {
    if (isGone(error)) unfollowTask(id);
    else if (hasEnded) onEnd();
  }, [id, error, hasEnded]);
  if (!task || isOpen) return null;
  return (
    <div className={classes.card}>
      <Group gap="xs" wrap="nowrap">
        <Text fw={600} flex={1} truncate>
          {nameOf(task)}
        </Text>
        {hasEnded && <StateTag task={task} />}
        <CloseButton aria-label={t('dismiss')} onClick={() => unfollowTask(id)} />
      </Group>
      <TaskBar task={task} />
      <Group justify="space-between" wrap="nowrap">
        <Text component="output" c="dimmed" aria-live={hasEnded ? 'polite' : 'off'}>
          {countOf(task)}
        </Text>
        <Anchor component="button" py={2} onClick={() => openTask(id)}>
          {t('details')}
        </Anchor>
      </Group>
    </div>
  );
}

/** The tasks that this tab started, in a corner of every page. */
export function TaskTray(): ReactNode {
  const { tasks, openId } = useFollowing();
  const ref = useRoom('--task-tray');
  return (
    <>
      <section ref={ref} className={classes.tray} aria-label={t('tray')}>
        {tasks.map(({ id }) => (
          <Followed key={id} id={id} isOpen={id === openId} />
        ))}
      </section>
      {openId && <TaskDialog key={openId} id={openId} />}
    </>
  );
}
