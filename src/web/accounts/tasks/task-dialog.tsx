import { Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import {
  deleteTask,
  isUnderWay,
  stopTask,
  type Task,
} from '../../../contract/accounts/tasks/tasks.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { formatSize } from '../../lib/file-size.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { ConfirmDialog, Dialog } from '../../ui/dialogs.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { openTask, unfollowTask } from './following.ts';
import { TaskItems } from './task-items.tsx';
import { t } from './text.ts';
import { isGone, useTask, useTaskFile } from './use-task.ts';
import { countOf, makesFile, nameOf, StateTag, TaskBar } from './wording.tsx';

interface Props {
  readonly task: Task;
  readonly onClose: () => void;
}

function RemoveDialog({ task, onClose, onRemoved }: Props & { onRemoved: () => void }): ReactNode {
  const removing = useApiMutation(deleteTask, { success: t('removed'), onSuccess: onRemoved });
  return (
    <ConfirmDialog
      title={t('remove.title', { name: nameOf(task) })}
      text={t('remove.text')}
      submitLabel={t('remove')}
      isSaving={removing.isPending}
      onSubmit={() => removing.mutate({ params: { id: task.id } })}
      onClose={onClose}
    />
  );
}

function FileLine({ task }: { task: Task }): ReactNode {
  const { dateStyle } = useInstallation();
  const { id, file, state, problem } = task;
  const saving = useTaskFile();
  if (!makesFile(task) || state !== 'Done' || problem) return null;
  if (!file) return <Text c="dimmed">{t('file.gone')}</Text>;
  const until = formatDateTime(file.expiresAt, dateStyle);
  return (
    <Group justify="space-between" gap="xs" bg="var(--ground)" p="sm" bdrs="md">
      <Text>{t('file.kept', { size: formatSize(file.bytes), until })}</Text>
      <Button
        size="xs"
        leftSection={<IconDownload size={14} />}
        loading={saving.isPending}
        onClick={() => saving.mutate({ params: { id } })}
      >
        {t('download')}
      </Button>
    </Group>
  );
}

function Summary({ task, onClose }: Props): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const stopping = useApiMutation(stopTask);
  const isRunning = isUnderWay(task);
  if (isRemoving)
    return <RemoveDialog task={task} onClose={() => setRemoving(false)} onRemoved={onClose} />;
  return (
    <Dialog title={nameOf(task)} onClose={onClose}>
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <Text component="output" fw={500}>
            {countOf(task)}
          </Text>
          <StateTag task={task} />
        </Group>
        <TaskBar task={task} />
        {isRunning && <Text c="dimmed">{t('goesOn')}</Text>}
        <Notice
          messages={task.problem ? [task.problem] : []}
          tone={task.state === 'Failed' ? 'red' : 'orange'}
        />
        <FileLine task={task} />
        {!isRunning && <TaskItems task={task} />}
        <Group justify="space-between">
          {isRunning && (
            <Button
              variant="default"
              c="red"
              loading={stopping.isPending}
              onClick={() => stopping.mutate({ params: { id: task.id } })}
            >
              {t('stop')}
            </Button>
          )}
          {!isRunning && task.kind !== 'ReportCheck' && (
            <Button variant="default" onClick={() => setRemoving(true)}>
              {t('remove')}
            </Button>
          )}
          <Button ml="auto" variant={task.file ? 'default' : 'filled'} onClick={onClose}>
            {t('close')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}

/** A task's progress, and then its summary. A link in it closes it. */
export function TaskDialog({ id }: { id: number }): ReactNode {
  const query = useTask(id);
  const { data: task, error } = query;
  const { pathname } = useLocation();
  const [openedAt] = useState(pathname);
  const hasEnded = task !== undefined && !isUnderWay(task);
  const isOver = isGone(error) || pathname !== openedAt;
  useEffect(() => {
    if (isOver) openTask(undefined);
  }, [isOver]);

  function close(): void {
    if (hasEnded) unfollowTask(id);
    openTask(undefined);
  }
  if (task) return <Summary task={task} onClose={close} />;
  // Asking again clears the error for a moment, but not this count.
  if (query.errorUpdateCount === 0 || isOver) return null;
  return (
    <Dialog title={t('task')} onClose={close}>
      <Loaded query={query} skeleton={[220]}>
        {() => null}
      </Loaded>
    </Dialog>
  );
}
