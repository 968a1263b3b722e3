import { Alert, Button, Group, Text } from '@mantine/core';
import { IconDownload, IconFileInvoice } from '@tabler/icons-react';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import {
  INVOICE_PAGE_SIZE,
  type InvoiceSummary,
  listInvoices,
  startInvoiceExport,
} from '../../../contract/billing/invoices/invoices.ts';
import type { InvoiceSort } from '../../../contract/platform/choices.ts';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import type { Paged } from '../../../contract/platform/paging.ts';
import { followTask } from '../../accounts/tasks/following.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useColumnDateStyles, useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Figures } from '../../ui/figures.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { FilterBar } from './filter-bar.tsx';
import { type InvoiceSearch, lastView, useInvoiceFilter } from './list-search.ts';
import { InvoiceStatusTag } from './status-tag.tsx';
import { t } from './text.ts';
import { useRowWindow } from './use-row-window.ts';

type InvoiceColumn = Column<InvoiceSummary, InvoiceSort>;

const counted = (count: number): string => count.toLocaleString('en-US');

const figure = (sortBy: InvoiceSort, cell: InvoiceColumn['cell']): InvoiceColumn => ({
  header: t(sortBy),
  sortBy,
  align: 'end',
  isWideOnly: sortBy !== 'Total' && sortBy !== 'Balance',
  cell,
});

const columns = (styleOf: (customerId: number) => DateStyle): InvoiceColumn[] => [
  {
    header: t('InvoiceNumber'),
    sortBy: 'InvoiceNumber',
    cell: ({ id, invoiceNumber }) => (
      <RowLink link={linkOptions({ to: '/invoices/$invoiceId', params: { invoiceId: id } })}>
        {invoiceNumber}
      </RowLink>
    ),
  },
  {
    header: common('customer'),
    cell: ({ customerName }) => (
      <Text truncate w={190} maw="100%">
        {customerName}
      </Text>
    ),
  },
  {
    header: t('InvoiceDate'),
    sortBy: 'InvoiceDate',
    cell: (row) => formatDate(row.invoiceDate, styleOf(row.customerId)),
  },
  { header: common('status'), cell: ({ status }) => <InvoiceStatusTag status={status} /> },
  figure('NumberOfProfiles', (row) => counted(row.numberOfProfiles)),
  figure('NumberOfOrders', (row) => counted(row.numberOfOrders)),
  figure('Total', (row) => formatMoney(row.total)),
  figure('Transactions', (row) => formatMoney(row.transactions)),
  figure('Balance', (row) => formatMoney(row.balance)),
];

/** The list opens on the last month, which would hide an older debt. */
function OverdueNotice(): ReactNode {
  const filter = { 'Filter.CustomerIds': useWorkingCustomers().ids, PageSize: 1 };
  const { data } = useQuery({
    ...apiQuery(listInvoices, { query: { ...filter, 'Filter.Status': ['Overdue'] } }),
    meta: { isBackground: true },
  });
  if (!data?.totalCount) return null;
  return (
    <Alert color="orange" py={8} role="note">
      <Group justify="space-between" gap="xs">
        {t('overdue', { count: data.totalCount, amount: formatMoney(data.totals.balance) })}
        <ButtonLink
          to="/invoices"
          search={{ period: 'All', status: ['Overdue'] }}
          variant="default"
          size="xs"
        >
          {t('showOverdue')}
        </ButtonLink>
      </Group>
    </Alert>
  );
}

interface InvoicesPageProps {
  readonly search: InvoiceSearch;
  readonly onChange: (change: InvoiceSearch) => void;
}

function InvoiceTable({
  invoices,
  search,
  onChange,
}: InvoicesPageProps & { invoices: UseQueryResult<Paged<InvoiceSummary>> }): ReactNode {
  const { ref, ...slice } = useRowWindow(invoices.data?.items.length ?? 0);
  const isPaged = (invoices.data?.totalCount ?? 0) > (search.size ?? INVOICE_PAGE_SIZE);
  const showAll = search.period !== 'All' && (
    <ButtonLink to="/invoices" search={{ period: 'All' }} variant="default">
      {t('showAll')}
    </ButtonLink>
  );
  return (
    <div ref={ref} style={{ overflowAnchor: 'none' }}>
      <DataTable
        label={t('title')}
        query={invoices}
        columns={columns(useColumnDateStyles())}
        slice={slice}
        sorting={{
          by: search.sort ?? 'InvoiceDate',
          ascending: search.ascending ?? false,
          onChange: (sort, ascending) =>
            onChange({ sort, ascending: ascending || undefined, page: undefined }),
        }}
        onPageChange={isPaged ? onChange : undefined}
        empty={
          <Empty
            icon={IconFileInvoice}
            title={t('empty.title')}
            text={t('empty.text')}
            action={showAll}
          />
        }
      />
    </div>
  );
}

export function InvoicesPage({ search, onChange }: InvoicesPageProps): ReactNode {
  const filter = useInvoiceFilter(search);
  const invoices = useQuery({
    ...apiQuery(listInvoices, { query: { ...filter, Page: search.page, PageSize: search.size } }),
    placeholderData: keepPreviousData,
  });
  const exporting = useApiMutation(startInvoiceExport, { refresh: false, onSuccess: followTask });
  useEffect(() => void lastView.set('search', search), [search]);
  const { totals, totalCount } = invoices.data ?? {};
  return (
    <Page
      title={t('title')}
      actions={
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={exporting.isPending}
          onClick={() => exporting.mutate({ query: filter })}
        >
          {t('export')}
        </Button>
      }
    >
      <OverdueNotice />
      <FilterBar search={search} narrow={(change) => onChange({ ...change, page: undefined })} />
      <Figures
        figures={[
          [t('title'), totals && counted(totalCount ?? 0)],
          [t('NumberOfProfiles'), totals && counted(totals.numberOfProfiles)],
          [t('NumberOfOrders'), totals && counted(totals.numberOfOrders)],
          [t('Total'), totals && formatMoney(totals.total)],
          [t('Transactions'), totals && formatMoney(totals.transactions)],
          [t('Balance'), totals && formatMoney(totals.balance)],
        ]}
      />
      <InvoiceTable {...{ invoices, search, onChange }} />
    </Page>
  );
}
