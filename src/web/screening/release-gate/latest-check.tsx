import { Anchor, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { isUnderWay, listTasks } from '../../../contract/accounts/tasks/tasks.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { openTask } from '../../accounts/tasks/following.ts';
import { POLL_MS } from '../../accounts/tasks/use-task.ts';
import { countOf, StateTag, TaskBar } from '../../accounts/tasks/wording.tsx';
import { apiQuery, reload } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Card } from '../../ui/card.tsx';
import { t } from './text.ts';

/** Until a check has ended, a report that is not on the list may yet be outdated. */
export function LatestCheck(): ReactNode {
  const { dateStyle } = useInstallation();
  const { data } = useQuery({
    ...apiQuery(listTasks, { query: { 'Filter.Kind': 'ReportCheck', PageSize: 1 } }),
    refetchInterval: ({ state }) => (state.data?.items.some(isUnderWay) ? POLL_MS : false),
    meta: { isBackground: true },
  });
  const task = data?.items[0];
  const isRunning = task !== undefined && isUnderWay(task);
  const wasRunning = useRef(false);
  useEffect(() => {
    if (wasRunning.current && !isRunning) void reload();
    wasRunning.current = isRunning;
  }, [isRunning]);
  if (!task) return null;
  const when = formatDateTime(task.createdAt, dateStyle);
  const isWhole = task.state === 'Done' && task.refused === 0;
  return (
    <Card>
      <Stack gap="xs">
        <Group gap="xs">
          <StateTag task={task} />
          <Text fw={500}>{countOf(task)}</Text>
          <Text c="dimmed" flex="1 1 240px">
            {t(isWhole ? 'check.whole' : 'check.incomplete', { when })}
          </Text>
          <Anchor component="button" py={2} onClick={() => openTask(task.id)}>
            {t('check.details')}
          </Anchor>
        </Group>
        <TaskBar task={task} />
      </Stack>
    </Card>
  );
}
