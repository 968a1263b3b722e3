import { Stack, Text, Title } from '@mantine/core';
import { IconUserSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import {
  listListReviews,
  type ReviewItem,
} from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { ListCards } from '../watchlist-data/list-cards.tsx';
import { t } from './text.ts';

/** A load's matches arrive after it, as its jobs run. */
const REFRESH_MS = 5000;

interface ListsPageProps {
  readonly search: { readonly page?: number; readonly size?: number };
  readonly onPageChange: PageChange;
}

const columnsOf = (style: DateStyle): Column<ReviewItem>[] => [
  {
    header: t('subject'),
    cell: ({ id: reviewId, subjectName, profileNumber }) => (
      <>
        <RowLink link={linkOptions({ to: '/operations/lists/$reviewId', params: { reviewId } })}>
          {subjectName}
        </RowLink>
        <Text size="xs" c="dimmed">
          {profileNumber}
        </Text>
      </>
    ),
  },
  {
    header: t('list'),
    cell: ({ listNames }) => (
      <div>
        {listNames.map((name) => (
          <div key={name}>{name}</div>
        ))}
      </div>
    ),
  },
  { header: t('customer'), cell: ({ customerName }) => customerName },
  {
    header: t('foundBy'),
    cell: ({ isMonitoring }) => t(isMonitoring ? 'foundBy.monitoring' : 'foundBy.order'),
  },
  { header: t('raised'), cell: ({ raisedAt }) => formatDateTime(raisedAt, style) },
];

function Reviews({ search, onPageChange }: ListsPageProps): ReactNode {
  const { dateStyle } = useInstallation();
  const theirs = { 'Filter.CustomerIds': useWorkingCustomers().ids };
  const reviews = useQuery({
    ...apiQuery(listListReviews, {
      query: { ...theirs, Page: search.page, PageSize: search.size },
    }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <Stack gap={2} mt="sm">
        <Title order={2}>{t('matches')}</Title>
        <Text c="dimmed">{t('matches.help')}</Text>
      </Stack>
      <DataTable
        label={t('matches')}
        query={reviews}
        columns={columnsOf(dateStyle)}
        onPageChange={onPageChange}
        empty={
          <Empty icon={IconUserSearch} title={t('matches.empty')} text={t('matches.empty.text')} />
        }
      />
    </>
  );
}

export function ListsPage(props: ListsPageProps): ReactNode {
  const may = useMay();
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      {may(listListReviews.access) && <Reviews {...props} />}
      <ListCards />
    </Page>
  );
}
