import { Group, Text } from '@mantine/core';
import { IconChecks, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DateStyle } from '../../../contract/platform/dates.ts';
import {
  listMedicalReviews,
  type ReviewRow,
} from '../../../contract/screening/medical-review/medical-reviews.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { KeywordFilter } from '../../ui/filters.tsx';
import { OpenOrClosed, type OpenOrClosedSearch } from '../../ui/open-or-closed.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';
import { t } from './text.ts';

export function ReviewTag({
  review: { closedAt, split, isOrderCanceled },
}: {
  review: ReviewRow;
}): ReactNode {
  if (split === 'Requested') return <Tag tone="orange">{t('state.split')}</Tag>;
  if (closedAt) return <Tag tone="green">{t('state.closed')}</Tag>;
  return isOrderCanceled ? (
    <Tag tone="slate">{t('state.canceled')}</Tag>
  ) : (
    <Tag tone="violet">{t('state.open')}</Tag>
  );
}

const columnsOf = (style: DateStyle): Column<ReviewRow>[] => [
  {
    header: t('donor'),
    cell: ({ id, donorName, orderNumber }) => (
      <>
        <RowLink
          link={linkOptions({
            to: '/operations/medical-review/$reviewId',
            params: { reviewId: id },
          })}
        >
          {donorName}
        </RowLink>
        <Text size="xs" c="dimmed">
          {t('orderNumber', { number: orderNumber })}
        </Text>
      </>
    ),
  },
  { header: t('specimen'), cell: ({ specimenNumber }) => specimenNumber },
  { header: t('test'), isWideOnly: true, cell: ({ serviceName }) => serviceName },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: t('received'),
    cell: ({ openedAt }) => <TimeAgo instant={openedAt} dateStyle={style} />,
  },
  { header: common('status'), cell: (row) => <ReviewTag review={row} /> },
];

interface Search extends OpenOrClosedSearch {
  readonly keyword?: string;
}

export function MedicalReviewsPage({
  search,
  onChange,
}: {
  search: Search;
  onChange: (change: Search) => void;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const query = {
    Page: search.page,
    PageSize: search.size,
    'Filter.Closed': search.closed,
    'Filter.Keyword': search.keyword,
  };
  const reviews = useQuery({
    ...apiQuery(listMedicalReviews, { query }),
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      <Group gap="xs">
        <OpenOrClosed {...{ t, search, onChange }} />
        <KeywordFilter
          label={t('search')}
          value={search.keyword}
          onChange={(keyword) => onChange({ keyword, page: undefined })}
        />
      </Group>
      <DataTable
        label={t('title')}
        query={reviews}
        columns={columnsOf(dateStyle)}
        onPageChange={onChange}
        empty={
          search.keyword ? (
            <Empty icon={IconSearch} title={t('noMatch.title')} text={t('noMatch.text')} />
          ) : (
            <Empty icon={IconChecks} title={t('empty.title')} text={t('empty.text')} />
          )
        }
      />
    </Page>
  );
}
