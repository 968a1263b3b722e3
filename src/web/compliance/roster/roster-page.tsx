import { IconRepeat } from '@tabler/icons-react';
import { SegmentedControl } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { listRoster, type RosterEntry } from '../../../contract/compliance/roster/roster.ts';
import { DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { DEFAULT_PAGE_SIZE } from '../../../contract/platform/paging.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { EntryTag, RoundTag } from './parts.tsx';
import { t } from './text.ts';

function columnsOf(styleOf: (customerId: number) => DateStyle): Column<RosterEntry>[] {
  return [
    {
      header: t('employee'),
      cell: ({ name, profileId, lastRound }) => (
        <RowLink
          link={linkOptions({
            to: '/profiles/$profileId',
            params: { profileId: lastRound?.profileId ?? profileId },
          })}
        >
          {name}
        </RowLink>
      ),
    },
    { header: t('checks'), cell: ({ services }) => services.join(', ') },
    { header: t('schedule'), cell: ({ months }) => t('every', { count: months }) },
    {
      header: t('next'),
      cell: ({ status, dueOn, customerId }) =>
        status !== 'Stopped' && formatDate(dueOn, styleOf(customerId)),
    },
    { header: t('cost'), align: 'end', cell: ({ approvedCost }) => formatMoney(approvedCost) },
    {
      header: t('last'),
      cell: ({ lastRound }) => lastRound && <RoundTag state={lastRound.state} />,
    },
    { header: common('status'), cell: ({ status }) => <EntryTag status={status} /> },
  ];
}

interface Search {
  readonly page?: number;
  readonly size?: number;
  readonly stopped?: boolean;
}

export function RosterPage({
  search,
  onChange,
}: {
  search: Search;
  onChange: (change: Search) => void;
}): ReactNode {
  const query = {
    Page: search.page,
    PageSize: Math.min(search.size ?? DEFAULT_PAGE_SIZE, 100),
    'Filter.Stopped': search.stopped,
    'Filter.CustomerIds': useWorkingCustomers().ids,
  };
  const entries = useQuery({
    ...apiQuery(listRoster, { query }),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title={t('title')} description={t('lead')}>
      <SegmentedControl
        aria-label={t('which')}
        w="fit-content"
        bg="#e9ecf1"
        data={(['current', 'stopped'] as const).map((value) => ({ value, label: t(value) }))}
        value={search.stopped ? 'stopped' : 'current'}
        onChange={(value) =>
          onChange({ stopped: value === 'stopped' || undefined, page: undefined })
        }
      />
      <DataTable
        label={t('title')}
        query={entries}
        columns={columnsOf(useDateStyles())}
        onPageChange={onChange}
        empty={<Empty icon={IconRepeat} title={t('empty.title')} text={t('empty.text')} />}
      />
    </Page>
  );
}
