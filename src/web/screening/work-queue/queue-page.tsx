import { noteText } from '../../orders/orders/note-text.ts';
import { Group, Text } from '@mantine/core';
import { IconChecks, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import type { QueueItem } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useInstallation } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { BatchActions } from './batch-actions.tsx';
import { type Desk, listQuery, rememberList, VIEWS } from './desks.ts';
import { QueueFilters } from './queue-filters.tsx';
import type { QueueSearch } from './search.ts';
import { t } from './text.ts';
import { WorkTags } from './work-tags.tsx';

const REFRESH_MS = 15_000;

function holderOf({ assigneeName, isWithVendor, vendorName, vendorEnding }: QueueItem): ReactNode {
  if (assigneeName) return assigneeName;
  const name = vendorName ?? '';
  if (isWithVendor || vendorEnding === 'Answered') return t('vendorNamed', { name });
  return <Text c="dimmed">{vendorEnding ? t('backFromVendor', { name }) : t('notTaken')}</Text>;
}

const queueColumns = (style: DateStyle): Column<QueueItem>[] => [
  {
    header: t('subject'),
    cell: ({ id, subjectName, searchedName, orderNumber }) => (
      <>
        <RowLink link={linkOptions({ to: '/operations/queue/$orderId', params: { orderId: id } })}>
          {subjectName}
        </RowLink>
        <Text size="xs" c="dimmed">
          {t('orderNumber', { number: orderNumber })}
          {searchedName !== subjectName && ` · ${t('searchedAs', { name: searchedName })}`}
        </Text>
      </>
    ),
  },
  { header: t('service'), cell: ({ serviceName }) => serviceName },
  { header: t('place'), cell: ({ place }) => place },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: common('status'),
    cell: (order) => (
      <Group gap={4}>
        <WorkTags order={order} />
      </Group>
    ),
  },
  {
    header: t('holder'),
    cell: holderOf,
  },
  {
    header: t('due'),
    cell: ({
      expectedOn,
      postNoticeBy,
      isOverdue,
      isEscalated,
      followUpOn,
      daysLate,
      delayReason,
    }) => (
      <Group gap="0 10px">
        {formatDate(postNoticeBy ?? expectedOn, style)}
        {isOverdue && <Tag tone="red">{t(isEscalated ? 'escalated' : 'overdue')}</Tag>}
        {daysLate > 0 && (
          <Text size="xs" c="dimmed" w="100%">
            {[t('daysLate', { count: daysLate }), delayReason && noteText(`reason.${delayReason}`)]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        )}
        {followUpOn && (
          <Text size="xs" c="dimmed" w="100%">
            {t('followUpOn', { date: formatDate(followUpOn, style) })}
          </Text>
        )}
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
  const { view = VIEWS[desk][0], keyword, services, researchers, vendors, places } = search;
  const { ids } = useWorkingCustomers();
  const [everTicked, setTicked] = useState<QueueItem[]>([]);
  const ticked = everTicked.filter(
    ({ customerId }) => ids.length === 0 || ids.includes(customerId),
  );
  // An order whose notice waits is finished, so nothing can be done to several of them.
  const hasBatches = desk === 'queue' && view !== 'Notices';
  const title = t(`${desk}.title`);
  useEffect(() => rememberList({ desk, search }), [desk, search]);
  const queue = useQuery({
    ...listQuery({ desk, search }, ids),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const isFiltered = Boolean(keyword ?? services ?? researchers ?? vendors ?? places);
  const empty = isFiltered ? (
    <Empty icon={IconSearch} title={t('noMatch.title')} text={t('noMatch.text')} />
  ) : (
    <Empty icon={IconChecks} title={t('empty.title')} text={t(`empty.${view}`)} />
  );
  return (
    <Page
      title={title}
      description={t(`${desk}.description`)}
      crumbs={[{ label: common('operations') }, { label: title }]}
    >
      <QueueFilters
        views={VIEWS[desk]}
        search={{ ...search, view }}
        onChange={(change) => {
          // What is ticked must not be cleared while a filter hides it.
          setTicked([]);
          onChange(change);
        }}
      />
      <DataTable
        label={title}
        query={queue}
        columns={queueColumns(dateStyle)}
        onPageChange={onChange}
        selection={
          hasBatches
            ? {
                rows: ticked,
                onChange: setTicked,
                nameOf: ({ subjectName, orderNumber }) => `${subjectName}, ${orderNumber}`,
              }
            : undefined
        }
        empty={empty}
      />
      <BatchActions orders={ticked} onChange={setTicked} />
    </Page>
  );
}
