import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { RecordedKind, recordTransaction } from '../../../contract/billing/invoices/billing.ts';
import type { Invoice } from '../../../contract/billing/invoices/invoices.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { priceErrors, readPrice } from '../../catalog/services/prices.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { AmountField } from './amount-field.tsx';
import { t } from './text.ts';
import { useRepeatQuestion } from './use-repeat-question.tsx';

const Kind = RecordedKind.exclude(['Refund']);

function RecordDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const { id, balance, customerId, invoiceNumber } = invoice;
  const style = useDateStyles()(customerId);
  const [today] = useState(() => dayOf(new Date().toISOString(), style.timeZone));
  const due = balance > 0 ? balance.toFixed(2) : '';
  const repeat = useRepeatQuestion();
  const { form, onSubmit, isSaving, problems } = useApiForm(recordTransaction, {
    initialValues: {
      kind: Kind.parse(balance > 0 ? 'Check' : 'Credit'),
      amount: due,
      madeOn: today,
      note: '',
      isSeparate: false,
    },
    toRequest: (values) => ({
      params: { id },
      body: { ...values, amount: readPrice(values.amount) },
    }),
    validate: ({ kind, amount, note }): FieldErrors => ({
      ...priceErrors(amount, 'amount'),
      ...(kind === 'Credit' && !note.trim() && { note: [t('record.noReason')] }),
    }),
    success: common('toast.added'),
    onSuccess: onClose,
    onError: repeat.onError,
  });
  const isCredit = form.values.kind === 'Credit';

  /** A credit gives money away, so it never starts out as the whole balance. */
  function choose(value: string): void {
    const kind = Kind.parse(value);
    if (kind !== 'Credit' && !isCredit) return form.setFieldValue('kind', kind);
    return form.setValues({ kind, amount: kind === 'Credit' ? '' : due });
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
        data={Kind.options.map((value) => ({ value, label: t(`kind.${value}`) }))}
        {...form.getInputProps('kind')}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      <AmountField {...form.getInputProps('amount')} />
      <DateField label={t('record.date')} dateStyle={style} {...form.getInputProps('madeOn')} />
      <TextInput
        label={t(isCredit ? 'record.reason' : 'record.reference')}
        description={t('record.seen')}
        maxLength={200}
        {...form.getInputProps('note')}
      />
      {repeat.render(form.getInputProps('isSeparate', { type: 'checkbox' }))}
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function RecordButton({ invoice }: { invoice: Invoice }): ReactNode {
  const [isRecording, recording] = useDisclosure();
  return (
    <>
      <Button
        disabled={invoice.openPayment !== null || invoice.hasOpenRefund}
        onClick={recording.open}
      >
        {t(invoice.balance > 0 ? 'record.open' : 'record.settled')}
      </Button>
      {isRecording && <RecordDialog invoice={invoice} onClose={recording.close} />}
    </>
  );
}
