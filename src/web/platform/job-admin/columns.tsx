import { Button, Group, Text } from '@mantine/core';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import {
  type Queue,
  retryJob,
  type TroubledJob,
} from '../../../contract/platform/job-admin/jobs.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, RowLink } from '../../ui/data-table.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';
import { t } from './text.ts';

export const COUNTS = ['waiting', 'running', 'retrying', 'failed'] as const;

/** "deliver-mail" as "Deliver mail". */
export const nameOfQueue = (name: string): string =>
  name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

export function describeWait(seconds: number): string {
  if (seconds < 120) return t('seconds', { count: seconds });
  if (seconds < 7200) return t('minutes', { count: Math.floor(seconds / 60) });
  return t('hours', { count: Math.floor(seconds / 3600) });
}

function queueStatus({ waiting, running, retrying, failed }: Queue): ReactNode {
  if (failed > 0) return <Tag tone="red">{t('failed')}</Tag>;
  if (retrying > 0) return <Tag tone="orange">{t('retrying')}</Tag>;
  const isBusy = waiting + running > 0;
  return <Tag tone={isBusy ? 'brand' : 'slate'}>{t(isBusy ? 'busy' : 'idle')}</Tag>;
}

export const queueColumns = (): Column<Queue>[] => [
  {
    header: t('queue'),
    cell: ({ id, failed, retrying }) =>
      failed + retrying > 0 ? (
        <RowLink link={linkOptions({ to: '/operations/jobs', search: { queue: id } })}>
          {nameOfQueue(id)}
        </RowLink>
      ) : (
        nameOfQueue(id)
      ),
  },
  { header: common('status'), cell: queueStatus },
  ...COUNTS.map((count): Column<Queue> => ({
    header: t(count),
    align: 'end',
    cell: (queue) => queue[count] > 0 && queue[count].toLocaleString('en-US'),
  })),
  {
    header: t('oldestWait'),
    align: 'end',
    cell: ({ waitedSeconds }) => waitedSeconds !== null && describeWait(waitedSeconds),
  },
];

/** What the job is about: `orderId` reads as "Order". */
function Subjects({ data }: Pick<TroubledJob, 'data'>): ReactNode {
  return (
    <Group gap="xs">
      {Object.entries(data).map(([key, id]) => {
        const words = key.replace(/Id$/, '').replaceAll(/[A-Z]/g, '-$&').toLowerCase();
        const label = `${nameOfQueue(words)} ${id}`;
        return key === 'profileId' ? (
          <ProfileLink key={key} size="xs" py={4} profileId={id}>
            {label}
          </ProfileLink>
        ) : (
          <Text key={key} size="xs">
            {label}
          </Text>
        );
      })}
    </Group>
  );
}

function RetryButton({ job: { id, queue } }: { job: TroubledJob }): ReactNode {
  const retrying = useApiMutation(retryJob, { success: t('retried', { count: 1 }) });
  return (
    <Button
      size="xs"
      variant="default"
      aria-label={t('retry.of', { queue: nameOfQueue(queue), id })}
      loading={retrying.isPending}
      onClick={() => retrying.mutate({ params: { id } })}
    >
      {t('retry')}
    </Button>
  );
}

export const jobColumns = (style: DateStyle): Column<TroubledJob>[] => [
  {
    header: t('job'),
    cell: ({ id, queue, data }) => (
      <>
        <Text fw={500}>{nameOfQueue(queue)}</Text>
        <Subjects data={data} />
        <Text size="xs" c="dimmed">
          {id}
        </Text>
      </>
    ),
  },
  {
    header: t('error'),
    cell: ({ error }) => (
      <Text maw={420} c={error ? undefined : 'dimmed'} style={{ overflowWrap: 'anywhere' }}>
        {error ?? t('noError')}
      </Text>
    ),
  },
  {
    header: common('status'),
    cell: ({ retriesAt }) => (
      <div>
        <Tag tone={retriesAt ? 'orange' : 'red'}>{t(retriesAt ? 'retrying' : 'failed')}</Tag>
        {retriesAt && (
          <Text size="xs" c="dimmed">
            {t('nextTry', { time: formatDateTime(retriesAt, style) })}
          </Text>
        )}
      </div>
    ),
  },
  { header: t('attempts'), align: 'end', cell: ({ attempts }) => attempts },
  {
    header: t('lastTry'),
    cell: ({ failedAt }) => <TimeAgo instant={failedAt} dateStyle={style} />,
  },
  { header: t('actions'), align: 'end', cell: (job) => <RetryButton job={job} /> },
];
