import type { ReactNode } from 'react';
import { linkOptions } from '@tanstack/react-router';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import {
  listRightsRequests,
  type RightsRow,
} from '../../../contract/compliance/rights-requests/rights-requests.ts';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, RowLink } from '../../ui/data-table.tsx';
import { CaseListPage, type CaseListProps, useCaseFilter } from '../disputes/case-list.tsx';
import { DaysLeftTag } from '../disputes/disputes-page.tsx';
import { t } from './text.ts';

export function RequestTag({
  request: { daysLeft, isGranted },
}: {
  request: RightsRow;
}): ReactNode {
  if (daysLeft !== null) return <DaysLeftTag daysLeft={daysLeft} />;
  return <Tag tone={isGranted ? 'green' : 'slate'}>{t(isGranted ? 'granted' : 'declined')}</Tag>;
}

const columnsOf = (style: DateStyle): Column<RightsRow>[] => [
  {
    header: t('applicant'),
    cell: ({ id, name }) => (
      <RowLink
        link={linkOptions({
          to: '/operations/rights-requests/$requestId',
          params: { requestId: id },
        })}
      >
        {name}
      </RowLink>
    ),
  },
  { header: t('asks'), cell: ({ kind }) => t(`kind.${kind}`) },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  { header: t('received'), cell: ({ receivedOn }) => formatDate(receivedOn, style) },
  { header: t('due'), cell: ({ dueOn }) => formatDate(dueOn, style) },
  { header: common('status'), cell: (row) => <RequestTag request={row} /> },
];

export function RightsRequestsPage({ search, onChange }: CaseListProps): ReactNode {
  const query = useQuery({
    ...apiQuery(listRightsRequests, { query: useCaseFilter(search) }),
    placeholderData: keepPreviousData,
  });
  return <CaseListPage {...{ t, query, columnsOf, search, onChange }} />;
}
