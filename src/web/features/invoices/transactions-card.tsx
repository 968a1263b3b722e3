import { Button, NativeSelect, NumberInput, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { RecordedKind, recordTransaction } from '../../../contract/billing.ts';
import { dayOf, formatDate } from '../../../contract/dates.ts';
import type { FieldErrors } from '../../../contract/errors.ts';
import { formatMoney } from '../../../contract/fields.ts';
import type { Invoice } from '../../../contract/invoices.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { MoneyLine } from '../../ui/figures.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

const isPayment = (kind: RecordedKind): boolean => kind === 'Check' || kind === 'Transfer';

function usualAmount(kind: RecordedKind, balance: number): number | string {
  if (isPayment(kind) && balance > 0) return balance;
  return kind === 'Refund' && balance < 0 ? -balance : '';
}

function RecordDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const { id, balance, customerId, invoiceNumber } = invoice;
  const style = useDateStyles()(customerId);
  const [today] = useState(() => dayOf(new Date().toISOString(), style.timeZone));
  const firstKind = RecordedKind.parse(balance > 0 ? 'Check' : balance < 0 ? 'Refund' : 'Credit');
  const { form, onSubmit, isSaving, problems } = useApiForm(recordTransaction, {
    initialValues: {
      kind: firstKind,
      amount: usualAmount(firstKind, balance),
      madeOn: today,
      note: '',
    },
    toRequest: (values) => ({ params: { id }, body: { ...values, amount: Number(values.amount) } }),
    validate: ({ kind, note }): FieldErrors =>
      isPayment(kind) || note.trim() ? {} : { note: [t('record.noReason')] },
    success: common('toast.added'),
    onSuccess: onClose,
  });
  const { kind } = form.values;

  /** A credit cannot be undone, so it never starts out as the whole balance. */
  function choose(chosen: RecordedKind): void {
    if (isPayment(chosen) && isPayment(kind)) return form.setFieldValue('kind', chosen);
    return form.setValues({ kind: chosen, amount: usualAmount(chosen, balance) });
  }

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
        onChange={({ currentTarget }) => choose(RecordedKind.parse(currentTarget.value))}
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
        label={t(isPayment(kind) ? 'record.reference' : 'record.reason')}
        description={t('record.final')}
        maxLength={200}
        {...form.getInputProps('note')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function RecordButton({ invoice }: { invoice: Invoice }): ReactNode {
  const [isRecording, recording] = useDisclosure();
  return (
    <>
      <Button onClick={recording.open}>
        {t(invoice.balance > 0 ? 'record.open' : 'record.settled')}
      </Button>
      {isRecording && <RecordDialog invoice={invoice} onClose={recording.close} />}
    </>
  );
}

export function TransactionsCard({ invoice }: { invoice: Invoice }): ReactNode {
  const style = useDateStyles()(invoice.customerId);

  return (
    <Card title={t('Transactions')} isFlush>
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
    </Card>
  );
}
