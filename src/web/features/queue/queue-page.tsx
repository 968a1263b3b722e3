import { Group, SegmentedControl, Text } from '@mantine/core';
import { IconChecks, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import { listQueue, type QueueItem, type QueueView } from '../../../contract/fulfilment.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { StatusTag, Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { KeywordFilter } from '../../ui/filters.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import type { QueueSearch } from './api.ts';
import { t } from './text.ts';

const REFRESH_MS = 15_000;

type Desk = 'queue' | 'review';

/** Each page's views, with its default first. */
const VIEWS: Record<Desk, [QueueView, ...QueueView[]]> = {
  queue: ['Open', 'Unassigned', 'Mine', 'Notices'],
  review: ['Review', 'Notices'],
};

const queueColumns = (style: DateStyle): Column<QueueItem>[] => [
  {
    header: t('subject'),
    cell: ({ id, subjectName, orderNumber }) => (
      <>
        <RowLink link={linkOptions({ to: '/operations/queue/$orderId', params: { orderId: id } })}>
          {subjectName}
        </RowLink>
        <Text size="xs" c="dimmed">
          {t('orderNumber', { number: orderNumber })}
        </Text>
      </>
    ),
  },
  { header: t('service'), cell: ({ serviceName }) => serviceName },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: common('status'),
    cell: ({ status, awaitsReview }) => <StatusTag status={awaitsReview ? 'InReview' : status} />,
  },
  {
    header: t('researcher'),
    cell: ({ assigneeName }) => assigneeName ?? <Text c="dimmed">{t('notTaken')}</Text>,
  },
  {
    header: t('received'),
    isWideOnly: true,
    cell: ({ transmittedAt }) => formatDate(transmittedAt, style),
  },
  {
    header: t('due'),
    cell: ({ expectedOn, isOverdue }) => (
      <Group gap="xs">
        {formatDate(expectedOn, style)}
        {isOverdue && <Tag tone="red">{t('overdue')}</Tag>}
      </Group>
    ),
  },
];

export function QueuePage({
  desk,
  search,
  onChange,
}: {
  desk: Desk;
  search: QueueSearch;
  onChange: (change: QueueSearch) => void;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const { view = VIEWS[desk][0], keyword } = search;
  const title = t(`${desk}.title`);
  const query = {
    Page: search.page,
    PageSize: search.size,
    'Filter.View': view,
    'Filter.Keyword': keyword,
    'Filter.CustomerIds': useWorkingCustomers().ids,
  };
  const queue = useQuery({
    ...apiQuery(listQueue, { query }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const isFiltered = keyword !== undefined || view !== VIEWS[desk][0];
  const empty = isFiltered ? (
    <Empty icon={IconSearch} title={t('noMatch.title')} text={t('noMatch.text')} />
  ) : (
    <Empty icon={IconChecks} title={t('empty.title')} text={t(`${desk}.empty`)} />
  );
  return (
    <Page
      title={title}
      description={t(`${desk}.description`)}
      crumbs={[{ label: common('operations') }, { label: title }]}
    >
      <Group gap="xs">
        <KeywordFilter
          label={t('search')}
          value={keyword}
          onChange={(typed) => onChange({ keyword: typed, page: undefined })}
        />
        <SegmentedControl
          aria-label={t('view')}
          bg="#e9ecf1"
          data={VIEWS[desk].map((value) => ({ value, label: t(`view.${value}`) }))}
          value={view}
          onChange={(chosen) => onChange({ view: chosen, page: undefined })}
        />
      </Group>
      <DataTable
        label={title}
        query={queue}
        columns={queueColumns(dateStyle)}
        onPageChange={onChange}
        empty={empty}
      />
    </Page>
  );
}
