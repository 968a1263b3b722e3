import { Text } from '@mantine/core';
import { IconCalendarCheck, IconGavel, IconShredder } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as calls from '../../../contract/compliance/retention/retention.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { DataTable, RowLink } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { t } from './text.ts';

interface TableProps {
  readonly query: { Page?: number; PageSize?: number };
  readonly onPageChange: PageChange;
}

function KeptLink({ kind, subjectId, name }: calls.Kept & { name: string }): ReactNode {
  const may = useMay();
  if (kind === 'Profile') {
    if (!may('Profiles.View')) return <Text fw={500}>{name}</Text>;
    const link = linkOptions({ to: '/profiles/$profileId', params: { profileId: subjectId } });
    return <RowLink link={link}>{name}</RowLink>;
  }
  const link = linkOptions({ to: '/admin/historical/$itemId', params: { itemId: subjectId } });
  return (
    <div>
      <RowLink link={link}>{name}</RowLink>
      <Text size="xs" c="dimmed">
        {t('historical')}
      </Text>
    </div>
  );
}

export function DueTable({ query, onPageChange }: TableProps): ReactNode {
  const { dateStyle } = useInstallation();
  const due = useQuery({
    ...apiQuery(calls.listDue, { query }),
    placeholderData: keepPreviousData,
  });
  return (
    <DataTable
      label={t('tab.due')}
      query={due}
      onPageChange={onPageChange}
      columns={[
        { header: t('name'), cell: (row) => <KeptLink {...row} /> },
        { header: common('customer'), cell: (row) => row.customerName },
        { header: t('keptFrom'), cell: (row) => formatDate(row.keptFrom, dateStyle) },
        { header: t('dueAt'), cell: (row) => formatDate(row.dueAt, dateStyle) },
        {
          header: t('holdStatus'),
          cell: ({ obstacle }) => (
            <Tag tone={obstacle ? 'orange' : 'slate'}>
              {t(obstacle ? `obstacle.${obstacle}` : 'scheduled')}
            </Tag>
          ),
        },
      ]}
      empty={
        <Empty
          icon={IconCalendarCheck}
          title={t('due.empty.title')}
          text={t('due.empty.text', { days: calls.RETENTION.noticeDays })}
        />
      }
    />
  );
}

export function HoldsTable({ query, onPageChange }: TableProps): ReactNode {
  const { dateStyle } = useInstallation();
  const holds = useQuery({
    ...apiQuery(calls.listHolds, { query }),
    placeholderData: keepPreviousData,
  });
  return (
    <DataTable
      label={t('tab.holds')}
      query={holds}
      onPageChange={onPageChange}
      columns={[
        { header: t('name'), cell: (row) => <KeptLink {...row} /> },
        { header: common('customer'), cell: (row) => row.customerName },
        {
          header: t('reason'),
          cell: ({ reason }) => (
            <Text maw={440} style={{ overflowWrap: 'anywhere', whiteSpace: 'normal' }}>
              {reason}
            </Text>
          ),
        },
        {
          header: t('placed'),
          cell: ({ placedAt, placedBy }) => `${formatDate(placedAt, dateStyle)} · ${placedBy}`,
        },
      ]}
      empty={<Empty icon={IconGavel} title={t('holds.empty.title')} text={t('holds.empty.text')} />}
    />
  );
}

export function DisposalsTable({ query, onPageChange }: TableProps): ReactNode {
  const { dateStyle } = useInstallation();
  const disposals = useQuery({
    ...apiQuery(calls.listDisposals, { query }),
    placeholderData: keepPreviousData,
  });
  return (
    <DataTable
      label={t('tab.disposed')}
      query={disposals}
      onPageChange={onPageChange}
      columns={[
        {
          header: t('record'),
          cell: ({ profileNumber: number, ...row }) =>
            number ? <KeptLink {...row} name={t('profileNumber', { number })} /> : t('historical'),
        },
        { header: common('customer'), cell: (row) => row.customerName },
        { header: t('keptFrom'), cell: (row) => formatDate(row.keptFrom, dateStyle) },
        { header: t('periodThen'), cell: (row) => t('yearCount', { count: row.years }) },
        { header: t('disposedAt'), cell: (row) => formatDate(row.disposedAt, dateStyle) },
        { header: t('files'), align: 'end', cell: (row) => row.files },
      ]}
      empty={
        <Empty
          icon={IconShredder}
          title={t('disposed.empty.title')}
          text={t('disposed.empty.text')}
        />
      }
    />
  );
}
