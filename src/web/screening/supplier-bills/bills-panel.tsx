import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconReceipt2, IconUpload } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import {
  type BillSummary,
  listSupplierBills,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { t } from './text.ts';
import { BillUploadDialog } from './upload-dialog.tsx';

export interface PagingProps {
  readonly paging: { page?: number; size?: number };
  readonly onPageChange: PageChange;
}

function Standing({ sums }: BillSummary): ReactNode {
  const count = sums.Differs.count + sums.BilledBefore.count + sums.NeverOrdered.count;
  return count > 0 ? (
    <Tag tone="orange">{t('inQuestion', { count })}</Tag>
  ) : (
    <Tag tone="green">{t('allMatch')}</Tag>
  );
}

const columnsOf = (style: DateStyle): Column<BillSummary>[] => [
  {
    header: t('bill'),
    cell: ({ id, number }) => (
      <RowLink
        link={linkOptions({ to: '/operations/margins/bills/$billId', params: { billId: id } })}
      >
        {number}
      </RowLink>
    ),
  },
  { header: t('supplier'), cell: ({ vendorName }) => vendorName },
  { header: t('uploaded'), cell: ({ uploadedAt }) => formatDate(uploadedAt, style) },
  { header: common('status'), cell: (bill) => <Standing {...bill} /> },
  { header: t('total'), align: 'end', cell: ({ total }) => formatMoney(total) },
];

export function BillsPanel({ paging, onPageChange }: PagingProps): ReactNode {
  const { dateStyle } = useInstallation();
  const [isUploading, { open, close }] = useDisclosure();
  const bills = useQuery({
    ...apiQuery(listSupplierBills, { query: { Page: paging.page, PageSize: paging.size } }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Group justify="flex-end">
        <Button leftSection={<IconUpload size={16} />} onClick={open}>
          {t('upload')}
        </Button>
      </Group>
      <DataTable
        label={t('title')}
        query={bills}
        columns={columnsOf(dateStyle)}
        onPageChange={onPageChange}
        empty={<Empty icon={IconReceipt2} title={t('empty.title')} text={t('empty.text')} />}
      />
      {isUploading && <BillUploadDialog vendors={bills.data?.vendors ?? []} onClose={close} />}
    </>
  );
}
