import { Button, NativeSelect, NumberInput, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { RecordedKind, recordTransaction } from '../../../contract/billing.ts';
import { dayOf, formatDate } from '../../../contract/dates.ts';
import { formatMoney } from '../../../contract/fields.ts';
import type { Invoice } from '../../../contract/invoices.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { MoneyLine } from '../../ui/figures.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

function RecordDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const { id, balance, customerId, invoiceNumber } = invoice;
  const style = useDateStyles()(customerId);
  const [today] = useState(() => dayOf(new Date().toISOString(), style.timeZone));
  const { form, onSubmit, isSaving, problems } = useApiForm(recordTransaction, {
    initialValues: {
      kind: RecordedKind.parse(balance < 0 ? 'Refund' : 'Check'),
      amount: Math.abs(balance) as number | string,
      madeOn: today,
      note: '',
    },
    toRequest: (values) => ({ params: { id }, body: { ...values, amount: Number(values.amount) } }),
    success: common('toast.added'),
    onSuccess: onClose,
  });
  const { kind } = form.values;
  const isPayment = kind === 'Check' || kind === 'Transfer';
  return (
    <FormDialog
      title={t('record.title', { number: invoiceNumber })}
      submitLabel={t('record')}
      {...{ isSaving, onSubmit, onClose }}
    >
      <NativeSelect
        data-autofocus
        label={t('record.kind')}
        description={kind === 'Refund' && t('record.refund')}
        data={RecordedKind.options.map((value) => ({ value, label: t(`kind.${value}`) }))}
        {...form.getInputProps('kind')}
      />
      <NumberInput
        label={t('record.amount')}
        leftSection="$"
        thousandSeparator=","
        decimalScale={2}
        allowNegative={false}
        hideControls
        {...form.getInputProps('amount')}
      />
      <DateField label={t('record.date')} dateStyle={style} {...form.getInputProps('madeOn')} />
      <TextInput
        label={t(isPayment ? 'record.reference' : 'record.reason')}
        description={t('record.final')}
        maxLength={200}
        {...form.getInputProps('note')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function TransactionsCard({ invoice }: { invoice: Invoice }): ReactNode {
  const [isRecording, recording] = useDisclosure();
  const style = useDateStyles()(invoice.customerId);
  const record = useMay()(recordTransaction.access) && (
    <Button variant="default" size="xs" onClick={recording.open}>
      {t('record')}
    </Button>
  );
  return (
    <Card title={t('Transactions')} actions={record} isFlush>
      {invoice.transactionList.map(({ id, kind, amount, cardFee, madeOn, note }) => (
        <CardRow key={id}>
          <MoneyLine amount={amount}>
            {t(`kind.${kind}`)}
            <Text size="xs" c="dimmed">
              {[
                formatDate(madeOn, style),
                note,
                cardFee > 0 && t('feeOnTop', { fee: formatMoney(cardFee) }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
          </MoneyLine>
        </CardRow>
      ))}
      {invoice.transactionList.length === 0 && (
        <CardRow>
          <Text c="dimmed">{t('noTransactions')}</Text>
        </CardRow>
      )}
      {isRecording && <RecordDialog invoice={invoice} onClose={recording.close} />}
    </Card>
  );
}
