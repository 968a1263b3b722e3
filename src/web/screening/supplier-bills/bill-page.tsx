import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import {
  acceptBillLines,
  type BillLine,
  BillVerdict,
  deleteSupplierBill,
  exportSupplierBill,
  getSupplierBill,
  listBillLines,
  listSupplierBills,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, queryClient, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Page } from '../../ui/page.tsx';
import { Notice } from '../../ui/states.tsx';
import { BulkBar } from '../../ui/table-selection.tsx';
import type { PagingProps } from './bills-panel.tsx';
import { t } from './text.ts';

const TONES: Record<BillVerdict, Tone> = {
  Matches: 'green',
  Differs: 'orange',
  BilledBefore: 'orange',
  NeverOrdered: 'red',
};

const canBeAccepted = ({ verdict }: BillLine): boolean =>
  verdict === 'Differs' || verdict === 'BilledBefore';

function reasonOf(line: BillLine): string | null {
  if (line.verdict === 'BilledBefore')
    return t('why.before', { amount: formatMoney(line.billedBefore) });
  if (line.verdict !== 'Differs') return null;
  if (!line.ending) return t('why.open');
  if (line.expected === null) return t('why.noCost');
  return line.expected === 0 && line.ending !== 'Answered' ? t('why.noResult') : null;
}

function TwoLines({
  note,
  children,
}: {
  note: string | null | false;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      {children}
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </div>
  );
}

const columnsOf = (): Column<BillLine>[] => [
  {
    header: t('order'),
    cell: ({ id, reference }) => (
      <TwoLines note={t('row', { row: id })}>
        <Text fw={500}>{reference ?? t('noNumber')}</Text>
      </TwoLines>
    ),
  },
  {
    header: t('search'),
    cell: ({ serviceName, place }) => <TwoLines note={place}>{serviceName ?? '–'}</TwoLines>,
  },
  {
    header: t('verdict'),
    cell: (line) => (
      <TwoLines note={reasonOf(line)}>
        <Tag tone={TONES[line.verdict]}>{t(`verdict.${line.verdict}`)}</Tag>
      </TwoLines>
    ),
  },
  {
    header: t('expected'),
    align: 'end',
    cell: ({ expected, courtFees }) => (
      <TwoLines note={courtFees > 0 && t('plusFees', { amount: formatMoney(courtFees) })}>
        {expected === null ? '–' : formatMoney(expected)}
      </TwoLines>
    ),
  },
  { header: t('billed'), align: 'end', cell: ({ billed }) => formatMoney(billed) },
];

export function BillPage({ id, paging, onPageChange }: PagingProps & { id: number }): ReactNode {
  const { dateStyle } = useInstallation();
  const navigate = useNavigate();
  const params = { id };
  const bill = useQuery(apiQuery(getSupplierBill, { params })).data;
  const lines = useQuery({
    ...apiQuery(listBillLines, { params, query: { Page: paging.page, PageSize: paging.size } }),
    placeholderData: keepPreviousData,
  });
  const [ticked, setTicked] = useState<BillLine[]>([]);
  const [isDeleting, { open, close }] = useDisclosure();
  const bills = linkOptions({ to: '/operations/margins', search: { tab: 'bills' } });
  const download = useApiMutation(exportSupplierBill, { onSuccess: saveFile });
  const accept = useApiMutation(acceptBillLines, {
    success: common('toast.updated'),
    onSuccess: () => setTicked([]),
  });
  const remove = useApiMutation(deleteSupplierBill, {
    refresh: false,
    success: common('toast.deleted'),
    async onSuccess() {
      queryClient.removeQueries({ queryKey: [listSupplierBills.path] });
      await navigate(bills);
    },
  });
  const title = bill && t('bill.title', { number: bill.number });
  const lineIds = ticked.filter(canBeAccepted).map((line) => line.id);
  const verdicts = BillVerdict.options
    .toReversed()
    .filter((one) => one !== 'BilledBefore' || bill?.sums[one].count);
  const { count = 0, amount = 0 } = bill?.unbilled ?? {};
  return (
    <Page
      title={title}
      description={
        bill &&
        t('bill.description', {
          name: bill.vendorName,
          time: formatDateTime(bill.uploadedAt, dateStyle),
        })
      }
      crumbs={[
        { label: common('operations') },
        { label: t('title'), link: bills },
        { label: bill?.number },
      ]}
      actions={
        <>
          <Button variant="default" onClick={open}>
            {t('delete')}
          </Button>
          <Button
            variant="default"
            loading={download.isPending}
            onClick={() => download.mutate({ params })}
          >
            {t('export')}
          </Button>
        </>
      }
    >
      <Figures
        figures={[
          [t('total'), bill && formatMoney(bill.total)],
          ...verdicts.map(
            (one) => [t(`verdict.${one}`), bill && formatMoney(bill.sums[one].amount)] as const,
          ),
        ]}
      />
      <Notice
        tone="brand"
        messages={count > 0 ? [t('unbilled', { count, amount: formatMoney(amount) })] : []}
      />
      <DataTable
        label={t('lines')}
        query={lines}
        columns={columnsOf()}
        onPageChange={onPageChange}
        selection={{
          rows: ticked,
          onChange: setTicked,
          nameOf: (line) => t('row', { row: line.id }),
        }}
        empty={null}
      />
      <BulkBar count={ticked.length} onClear={() => setTicked([])}>
        {lineIds.length > 0 ? (
          <Button
            loading={accept.isPending}
            onClick={() => accept.mutate({ params, body: { lineIds } })}
          >
            {t('accept')}
          </Button>
        ) : (
          <Text>{t('accept.none')}</Text>
        )}
      </BulkBar>
      {isDeleting && (
        <ConfirmDialog
          title={t('delete.title', { number: bill?.number ?? '' })}
          text={t('delete.text')}
          submitLabel={t('delete')}
          isSaving={remove.isPending}
          onSubmit={() => remove.mutate({ params })}
          onClose={close}
        />
      )}
    </Page>
  );
}
