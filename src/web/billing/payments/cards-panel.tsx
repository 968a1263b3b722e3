import { Button, Group, Text } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  listCardPayments,
  type PaymentRecord,
  type PaymentStatus,
} from '../../../contract/billing/payments/card-payments.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { TextLink } from '../../ui/links.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { RefundUnusedDialog, ResolveDialog } from './payment-dialogs.tsx';
import { t } from './text.ts';

type ShownStatus = PaymentStatus | 'Unused' | 'Doubtful' | 'Refunding';

/** Orange is for what still waits for something. */
const TONES: Record<ShownStatus, Tone> = {
  Started: 'orange',
  Held: 'orange',
  Unknown: 'orange',
  Unused: 'orange',
  Doubtful: 'orange',
  Refunding: 'orange',
  Approved: 'green',
  Declined: 'red',
  Failed: 'red',
  Voided: 'red',
  Refunded: 'slate',
};

function shownStatus({ status, invoiceId, isDoubtful, hasOpenRefund }: PaymentRecord): ShownStatus {
  if (status !== 'Approved') return status;
  if (hasOpenRefund) return 'Refunding';
  if (isDoubtful) return 'Doubtful';
  return invoiceId ? status : 'Unused';
}

function StatusCell({ payment }: { payment: PaymentRecord }): ReactNode {
  const { explanation, refunded, overpaid } = payment;
  const shown = shownStatus(payment);
  const [opened, open] = useState<ShownStatus>();
  const Dialog = opened === 'Unused' ? RefundUnusedDialog : ResolveDialog;
  const notes = [
    shown !== 'Refunded' && explanation,
    shown === 'Approved' && refunded > 0 && t('partRefunded', { amount: formatMoney(refunded) }),
    shown === 'Approved' && overpaid > 0 && t('overpaid', { amount: formatMoney(overpaid) }),
  ].filter(Boolean);
  return (
    <div>
      <Group gap="xs">
        <Tag tone={TONES[shown]}>{t(shown)}</Tag>
        {TONES[shown] === 'orange' && shown !== 'Refunding' && (
          <Button variant="default" size="compact-xs" onClick={() => open(shown)}>
            {t(shown === 'Unused' ? 'refund' : 'resolve')}
          </Button>
        )}
      </Group>
      {notes.length > 0 && (
        <Text size="xs" c="dimmed" mt={2} maw={300}>
          {notes.join('. ')}
        </Text>
      )}
      {opened && <Dialog payment={payment} onClose={() => open(undefined)} />}
    </div>
  );
}

function Purpose({ invoiceId, invoiceNumber, profileId }: PaymentRecord): ReactNode {
  const may = useMay();
  if (invoiceId) {
    const label = t('invoice', { number: invoiceNumber ?? '' });
    if (!may('Invoices.View')) return label;
    return (
      <TextLink to="/invoices/$invoiceId" params={{ invoiceId }}>
        {label}
      </TextLink>
    );
  }
  if (!profileId) return t('deletedProfile');
  return <ProfileLink profileId={profileId}>{t('profile')}</ProfileLink>;
}

const columns = (style: DateStyle): Column<PaymentRecord>[] => [
  {
    header: common('customer'),
    cell: (row) => (
      <>
        <Text fw={500}>{row.customerName}</Text>
        <Text size="xs" c="dimmed">
          {formatDateTime(row.startedAt, style)}
        </Text>
      </>
    ),
  },
  { header: t('for'), cell: (payment) => <Purpose {...payment} /> },
  { header: common('status'), cell: (payment) => <StatusCell payment={payment} /> },
  { header: t('card'), cell: (row) => row.card },
  { header: t('reference'), isWideOnly: true, cell: (row) => row.reference },
  { header: t('amount'), align: 'end', cell: (row) => formatMoney(row.amount) },
  { header: t('fee'), align: 'end', cell: (row) => formatMoney(row.fee) },
];

interface CardsPanelProps {
  readonly page: number | undefined;
  readonly size: number | undefined;
  readonly onChange: PageChange;
}

export function CardsPanel({ page, size, onChange }: CardsPanelProps): ReactNode {
  const theirs = { 'Filter.CustomerIds': useWorkingCustomers().ids };
  const payments = useQuery({
    ...apiQuery(listCardPayments, { query: { ...theirs, Page: page, PageSize: size } }),
    placeholderData: keepPreviousData,
  });
  return (
    <DataTable
      label={t('tab.cards')}
      query={payments}
      columns={columns(useDateStyles()())}
      onPageChange={onChange}
      empty={
        <Empty icon={IconCreditCard} title={t('cards.empty.title')} text={t('cards.empty.text')} />
      }
    />
  );
}
