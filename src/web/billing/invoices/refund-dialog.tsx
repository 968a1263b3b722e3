import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { recordTransaction } from '../../../contract/billing/invoices/billing.ts';
import type { Invoice } from '../../../contract/billing/invoices/invoices.ts';
import { refundCardPayment } from '../../../contract/billing/payments/card-payments.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/platform/fields.ts';
import { priceErrors, readPrice } from '../../catalog/services/prices.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { MoneyLine } from '../../ui/figures.tsx';
import { Notice } from '../../ui/states.tsx';
import { cardText } from '../payments/card-text.ts';
import { AmountField } from './amount-field.tsx';
import { t } from './text.ts';
import { useRepeatQuestion } from './use-repeat-question.tsx';

/** Where the refund goes, in place of a card payment's id. */
const ELSEWHERE = 0;

export function RefundDialog({
  invoice,
  onClose,
}: {
  invoice: Invoice;
  onClose: () => void;
}): ReactNode {
  const { id, balance, customerId, invoiceNumber } = invoice;
  const style = useDateStyles()(customerId);
  const [today] = useState(() => dayOf(new Date().toISOString(), style.timeZone));
  // A reload after a lost answer must not turn the form to another destination.
  const [cards] = useState(invoice.refundableCards);
  const [paymentId, setPaymentId] = useState(cards[0]?.id ?? ELSEWHERE);
  const isToCard = paymentId !== ELSEWHERE;
  const overpaid = balance < 0 ? (-balance).toFixed(2) : '';
  const repeat = useRepeatQuestion();
  const { form, onSubmit, isSaving, problems } = useApiForm(
    isToCard ? refundCardPayment : recordTransaction,
    {
      initialValues: {
        amount: overpaid,
        madeOn: today,
        note: '',
        withCredit: true,
        isSeparate: false,
      },
      toRequest({ amount, note, withCredit, ...entry }) {
        const body = { amount: readPrice(amount), note, withCredit };
        return isToCard
          ? { params: { id: paymentId }, body }
          : { params: { id }, body: { ...body, ...entry, kind: 'Refund' as const } };
      },
      validate: ({ amount, note }): FieldErrors => ({
        ...priceErrors(amount, 'amount'),
        ...(!note.trim() && { note: [t('record.noReason')] }),
      }),
      onSuccess({ status }) {
        if (status !== 'Started')
          showSuccess(isToCard ? cardText('refunded') : common('toast.added'));
        onClose();
      },
      onError: repeat.onError,
    },
  );
  const cents = toCents(readPrice(form.values.amount) || 0);
  const creditCents = Math.min(cents, cents + toCents(balance));
  const credited = form.values.withCredit ? Math.max(creditCents, 0) : 0;

  return (
    <FormDialog
      title={t('refund.title', { number: invoiceNumber })}
      submitLabel={t(isToCard ? 'refund.send' : 'refund.record')}
      {...{ isSaving, onSubmit, onClose }}
    >
      <NativeSelect
        label={t('refund.to')}
        description={t(isToCard ? 'refund.toCard.help' : 'refund.elsewhere.help')}
        data={[
          ...cards.map((one) => ({
            value: String(one.id),
            label: t('refund.toCard', {
              card: one.card ?? t('refund.card'),
              most: formatMoney(one.amount),
            }),
          })),
          { value: String(ELSEWHERE), label: t('refund.elsewhere') },
        ]}
        value={String(paymentId)}
        onChange={({ currentTarget }) => setPaymentId(Number(currentTarget.value))}
      />
      <AmountField data-autofocus {...form.getInputProps('amount')} />
      {!isToCard && (
        <DateField label={t('record.date')} dateStyle={style} {...form.getInputProps('madeOn')} />
      )}
      <TextInput
        label={t('record.reason')}
        description={t('record.seen')}
        maxLength={200}
        {...form.getInputProps('note')}
      />
      {(balance >= 0 || creditCents > 0) && (
        <Checkbox
          label={t('refund.credit')}
          description={t('refund.credit.help')}
          {...form.getInputProps('withCredit', { type: 'checkbox' })}
        />
      )}
      {!isToCard && repeat.render(form.getInputProps('isSeparate', { type: 'checkbox' }))}
      <MoneyLine isStrong amount={toDollars(toCents(balance) + cents - credited)}>
        {t('refund.balance')}
      </MoneyLine>
      <Notice messages={problems} />
    </FormDialog>
  );
}
