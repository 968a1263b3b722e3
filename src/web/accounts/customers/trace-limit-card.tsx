import { Checkbox, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  setTraceLimit,
  type TraceLimit,
} from '../../../contract/accounts/customers/trace-limit.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { Card } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { MoneyInput } from '../../ui/money-input.tsx';
import { SaveRow } from '../../ui/office-fields.tsx';
import { t } from './text.ts';

interface Props {
  readonly id: number;
  readonly current: TraceLimit;
}

function LimitForm({ id, current: { limit } }: Props): ReactNode {
  const { form, onSubmit, isSaving, hasUnsavedChanges } = useApiForm(setTraceLimit, {
    initialValues: { isOn: limit !== null, limit: (limit ?? '') as number | string },
    validate: (values): FieldErrors =>
      values.isOn && values.limit === '' ? { limit: [t('traceLimit.needed')] } : {},
    toRequest: (values) => ({
      params: { id },
      body: { limit: values.isOn ? Number(values.limit) : null },
    }),
    success: common('toast.updated'),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Checkbox
          label={t('traceLimit.on')}
          {...form.getInputProps('isOn', { type: 'checkbox' })}
        />
        {form.values.isOn && (
          <MoneyInput
            label={t('traceLimit.amount')}
            description={t('traceLimit.amount.help')}
            required
            {...form.getInputProps('limit')}
          />
        )}
      </Stack>
      <SaveRow isSaving={isSaving} />
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}

/** The firm reads the limit, and only the customer's own administrator sets it. */
export function TraceLimitCard({ id, current }: Props): ReactNode {
  const { limit, setAt } = current;
  const style = useDateStyles()(id);
  const maySet = useMay()(setTraceLimit.access);
  const standing =
    limit === null || !setAt
      ? t('traceLimit.off')
      : t('traceLimit.approved', { amount: formatMoney(limit), date: formatDate(setAt, style) });
  return (
    <Card title={t('traceLimit')} description={t('traceLimit.help')}>
      <Stack>
        <Text>{standing}</Text>
        {maySet ? (
          <LimitForm id={id} current={current} />
        ) : (
          <Text c="dimmed">{t('traceLimit.theirs')}</Text>
        )}
      </Stack>
    </Card>
  );
}
