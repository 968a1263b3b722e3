import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload, IconProgress } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  isUnderWay,
  listTasks,
  type Task,
  TASK_LIMITS,
} from '../../../contract/accounts/tasks/tasks.ts';
import { formatSize } from '../../lib/file-size.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';
import { openTask } from './following.ts';
import { t } from './text.ts';
import { POLL_MS, useTaskFile } from './use-task.ts';
import { countOf, makesFile, nameOf, StateTag, TaskBar } from './wording.tsx';

function FileCell({ task }: { task: Task }): ReactNode {
  const saving = useTaskFile();
  const { id, file, problem } = task;
  if (!file) return <Text c="dimmed">{t(problem ? 'file.withdrawn' : 'file.expired')}</Text>;
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconDownload size={14} />}
      aria-label={t('download.of', { name: nameOf(task), size: formatSize(file.bytes) })}
      loading={saving.isPending}
      onClick={() => saving.mutate({ params: { id } })}
    >
      {formatSize(file.bytes)}
    </Button>
  );
}

interface Search {
  readonly page?: number;
  readonly size?: number;
}

export function TasksPage({
  search,
  onChange,
}: {
  search: Search;
  onChange: (change: Search) => void;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const tasks = useQuery({
    ...apiQuery(listTasks, { query: { Page: search.page, PageSize: search.size } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state: { data } }) => (data?.items.some(isUnderWay) ? POLL_MS : false),
  });
  const columns: Column<Task>[] = [
    {
      header: t('task'),
      cell: (task) => (
        <Anchor component="button" fw={500} py={2} onClick={() => openTask(task.id)}>
          {nameOf(task)}
        </Anchor>
      ),
    },
    {
      header: t('started'),
      cell: ({ createdAt }) => <TimeAgo instant={createdAt} dateStyle={dateStyle} />,
    },
    {
      header: t('progress'),
      cell: (task) => (
        <Stack gap={6} py={4} maw={320}>
          <Group gap="xs">
            <StateTag task={task} />
            <Text>{countOf(task)}</Text>
          </Group>
          <TaskBar task={task} />
        </Stack>
      ),
    },
    {
      header: t('file'),
      align: 'end',
      cell: (task) => makesFile(task) && task.state === 'Done' && <FileCell task={task} />,
    },
  ];
  return (
    <Page
      width="medium"
      title={t('title')}
      description={t('description', { days: TASK_LIMITS.keptDays })}
    >
      <DataTable
        label={t('title')}
        query={tasks}
        columns={columns}
        onPageChange={onChange}
        empty={<Empty icon={IconProgress} title={t('empty.title')} text={t('empty.text')} />}
      />
    </Page>
  );
}
