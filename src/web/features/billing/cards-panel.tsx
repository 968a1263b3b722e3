import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCreditCard } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  listCardPayments,
  type PaymentRecord,
  type PaymentStatus,
  resolveCardPayment,
} from '../../../contract/card-payments.ts';
import { type DateStyle, formatDateTime } from '../../../contract/dates.ts';
import { formatMoney } from '../../../contract/fields.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { t } from './text.ts';

/** Orange is for what still waits for something. */
const TONES: Record<PaymentStatus | 'Unused', Tone> = {
  Started: 'orange',
  Held: 'orange',
  Unknown: 'orange',
  Unused: 'orange',
  Approved: 'green',
  Declined: 'red',
  Failed: 'red',
  Refunded: 'slate',
};

interface Props {
  readonly payment: PaymentRecord;
}

function ResolveDialog({ payment, onClose }: Props & { onClose: () => void }): ReactNode {
  const { id, reference, gatewayId } = payment;
  const isUnused = payment.status === 'Approved';
  const outcomes = isUnused ? (['Refunded'] as const) : (['Approved', 'Failed'] as const);
  const { form, onSubmit, isSaving } = useApiForm(resolveCardPayment, {
    initialValues: { status: outcomes[0], gatewayId: gatewayId ?? '' },
    toRequest: (body) => ({ params: { id }, body }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('resolve.title', { reference })}
      submitLabel={t('resolve')}
      {...{ isSaving, onSubmit, onClose }}
    >
      <Text>{t(isUnused ? 'resolve.unused' : 'resolve.open', { reference })}</Text>
      <NativeSelect
        label={t('resolve.outcome')}
        data={outcomes.map((value) => ({ value, label: t(`resolve.${value}`) }))}
        {...form.getInputProps('status')}
      />
      {form.values.status === 'Approved' && (
        <TextInput label={t('gatewayId')} {...form.getInputProps('gatewayId')} />
      )}
    </FormDialog>
  );
}

function Standing({ payment }: Props): ReactNode {
  const [isResolving, resolving] = useDisclosure();
  const status = payment.status === 'Approved' && !payment.invoiceId ? 'Unused' : payment.status;
  return (
    <Group gap="xs">
      <Tag tone={TONES[status]}>{t(status)}</Tag>
      {status !== 'Approved' && (
        <Text size="xs" c="dimmed">
          {payment.gatewayWord}
        </Text>
      )}
      {TONES[status] === 'orange' && (
        <Button variant="default" size="compact-sm" onClick={resolving.open}>
          {t('resolve')}
        </Button>
      )}
      {isResolving && <ResolveDialog payment={payment} onClose={resolving.close} />}
    </Group>
  );
}

function purposeOf({ invoiceId, invoiceNumber, profileId }: PaymentRecord): ReactNode {
  if (invoiceId) {
    return (
      <TextLink to="/invoices/$invoiceId" params={{ invoiceId }}>
        {t('invoice', { number: invoiceNumber ?? '' })}
      </TextLink>
    );
  }
  if (!profileId) return t('deletedProfile');
  return (
    <TextLink to="/profiles/$profileId" params={{ profileId }}>
      {t('profile')}
    </TextLink>
  );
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
  { header: t('for'), cell: purposeOf },
  { header: common('status'), cell: (payment) => <Standing payment={payment} /> },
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
  const payments = useQuery({
    ...apiQuery(listCardPayments, { query: { Page: page, PageSize: size } }),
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
