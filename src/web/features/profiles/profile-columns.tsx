import { Group, Progress, Text } from '@mantine/core';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import type { ProfileSort } from '../../../contract/profiles/list.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import { common } from '../../lib/common-text.ts';
import { OutcomeTag, StatusTag } from '../../ui/badges.tsx';
import { type Column, RowLink } from '../../ui/data-table.tsx';
import { t } from './text.ts';

function NameCell({ id, name, isBusiness, emailAddress }: ProfileSummary): ReactNode {
  return (
    <>
      <RowLink link={linkOptions({ to: '/profiles/$profileId', params: { profileId: id } })}>
        {name}
      </RowLink>
      <Text size="xs" c="dimmed" truncate maw={260}>
        {isBusiness ? t('business') : emailAddress}
      </Text>
    </>
  );
}

function ProgressCell({
  ordersCount: total,
  completedOrdersCount: done,
}: ProfileSummary): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <Progress
        aria-hidden
        w={44}
        size={5}
        color={done === total ? 'green' : 'brand'}
        value={(100 * done) / total}
      />
      <Text size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        {t('progress', { done, total })}
      </Text>
    </Group>
  );
}

export function profileColumns(
  styleOf: (customerId: number) => DateStyle,
): Column<ProfileSummary, ProfileSort>[] {
  return [
    { header: t('column.name'), sortBy: 'Name', cell: (profile) => <NameCell {...profile} /> },
    {
      header: common('status'),
      sortBy: 'Status',
      cell: ({ status, flags }) => (
        <Group gap={4}>
          <StatusTag status={status} />
          {flags.flagged && <OutcomeTag outcome="Finding" />}
        </Group>
      ),
    },
    {
      header: t('column.progress'),
      cell: (profile) =>
        profile.transmittedAt && profile.ordersCount > 0 && <ProgressCell {...profile} />,
    },
    {
      header: t('column.packages'),
      sortBy: 'Packages',
      isWideOnly: true,
      cell: ({ packages }) => packages.join(', '),
    },
    {
      header: common('customer'),
      sortBy: 'CustomerName',
      cell: ({ customerName }) => customerName,
    },
    {
      header: t('column.number'),
      sortBy: 'ProfileNumber',
      isWideOnly: true,
      cell: ({ profileNumber }) => profileNumber,
    },
    {
      header: common('ssn'),
      sortBy: 'Ssn',
      isWideOnly: true,
      cell: ({ ssn }) => <span style={{ whiteSpace: 'nowrap' }}>{ssn}</span>,
    },
    {
      header: t('column.entered'),
      sortBy: 'EnteredAt',
      cell: ({ enteredAt, customerId }) => formatDate(enteredAt, styleOf(customerId)),
    },
    {
      header: t('column.completed'),
      sortBy: 'CompletedAt',
      isWideOnly: true,
      cell: ({ completedAt, customerId }) =>
        completedAt && formatDate(completedAt, styleOf(customerId)),
    },
  ];
}
