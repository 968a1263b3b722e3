import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconReportMoney } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  exportMargins,
  getMargins,
  type MarginRow,
} from '../../../contract/activity/margins/margins.ts';
import { MarginGroup } from '../../../contract/platform/choices.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { BillsPanel } from '../../screening/supplier-bills/bills-panel.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Page } from '../../ui/page.tsx';
import { usePeriod } from '../../ui/period-filter.tsx';
import { Empty, Notice } from '../../ui/states.tsx';
import { TabPanels } from '../../ui/tab-panels.tsx';
import { MarginChart } from './margin-chart.tsx';
import { formatShare } from './percent.ts';
import { MarginsSearch } from './search.ts';
import { t } from './text.ts';

interface MarginsProps {
  readonly search: MarginsSearch;
  readonly onChange: (search: MarginsSearch) => void;
}

const AMOUNTS = ['revenue', 'cost', 'fees', 'margin'] as const;

const columnsOf = (by: MarginGroup): Column<MarginRow>[] => [
  { header: t(`by.${by}`), cell: ({ name }) => <Text fw={500}>{name}</Text> },
  { header: t('orders'), align: 'end', cell: ({ orders }) => orders.toLocaleString('en-US') },
  ...AMOUNTS.map((key): Column<MarginRow> => ({
    header: t(key),
    align: 'end',
    cell: (row) => formatMoney(row[key]),
  })),
  {
    header: t('share'),
    align: 'end',
    cell: ({ margin, revenue }) => formatShare(revenue > 0 ? margin / revenue : null),
  },
];

function MarginsPanel({ search, onChange }: MarginsProps): ReactNode {
  const change = (part: MarginsSearch): void => onChange({ ...search, page: undefined, ...part });
  const { period, filter } = usePeriod(search, change);
  const { by = 'Service' } = search;
  const query = { ...period, By: by };
  const margins = useQuery({
    ...apiQuery(getMargins, { query: { ...query, Page: search.page, PageSize: search.size } }),
    placeholderData: keepPreviousData,
  });
  const download = useApiMutation(exportMargins, { onSuccess: saveFile });
  const { data } = margins;
  const uncosted = data?.total.uncosted;
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          {filter}
          <NativeSelect
            aria-label={t('by')}
            data={MarginGroup.options.map((value) => ({
              value,
              label: `${t('by')} ${t(`by.${value}`).toLowerCase()}`,
            }))}
            value={by}
            onChange={({ currentTarget }) => change({ by: MarginGroup.parse(currentTarget.value) })}
          />
        </Group>
        <Button
          variant="default"
          loading={download.isPending}
          onClick={() => download.mutate({ query })}
        >
          {t('export')}
        </Button>
      </Group>
      {!margins.isError && (
        <Figures figures={AMOUNTS.map((key) => [t(key), data && formatMoney(data.total[key])])} />
      )}
      <Notice tone="orange" messages={uncosted ? [t('uncosted', { count: uncosted })] : []} />
      <MarginChart rows={data?.items ?? []} />
      <DataTable
        label={t('title')}
        query={margins}
        columns={columnsOf(by)}
        onPageChange={change}
        empty={<Empty icon={IconReportMoney} title={t('empty.title')} text={t('empty.text')} />}
      />
      {data && (
        <Text c="dimmed">
          {t('books', {
            invoiced: formatMoney(data.invoiced),
            open: formatMoney(data.notYetInvoiced),
            credited: formatMoney(data.credited),
          })}
        </Text>
      )}
    </>
  );
}

export function MarginsPage({ search, onChange }: MarginsProps): ReactNode {
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      <TabPanels
        value={search.tab ?? 'margins'}
        onChange={(tab) => onChange({ tab })}
        labelOf={(tab) => t(`tab.${tab}`)}
        panels={{
          margins: <MarginsPanel {...{ search, onChange }} />,
          bills: (
            <BillsPanel
              paging={search}
              onPageChange={(change) => onChange({ ...search, ...change })}
            />
          ),
        }}
      />
    </Page>
  );
}
