import { NumberInput, Stack, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  type BillingSettings,
  getBillingSettings,
  setBillingSettings,
} from '../../../../contract/billing/invoices/billing.ts';
import { common } from '../../../lib/common-text.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { latestOf } from '../../../lib/latest.ts';
import { apiQuery } from '../../../lib/queries.ts';
import { Card } from '../../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../../ui/dialogs.tsx';
import { SaveRow } from '../../../ui/office-fields.tsx';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { t } from './text.ts';

const valuesOf = (
  settings: BillingSettings,
): { cardFeePercent: number | string; paymentInstructions: string } => ({
  cardFeePercent: settings.cardFeePercent,
  paymentInstructions: settings.paymentInstructions ?? '',
});

function SettingsForm({ settings }: { settings: BillingSettings }): ReactNode {
  const { form, onSubmit, isSaving, hasUnsavedChanges } = useApiForm(setBillingSettings, {
    initialValues: valuesOf(settings),
    latest: latestOf(getBillingSettings, {}, valuesOf),
    toRequest: (values) => ({ body: { ...values, cardFeePercent: Number(values.cardFeePercent) } }),
    success: common('toast.updated'),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack maw={640}>
        <NumberInput
          label={t('settings.fee')}
          description={t('settings.fee.help')}
          styles={{ wrapper: { width: 120 } }}
          rightSection="%"
          decimalScale={2}
          allowNegative={false}
          {...form.getInputProps('cardFeePercent')}
        />
        <Textarea
          label={t('settings.instructions')}
          description={t('settings.instructions.help')}
          rows={4}
          maxLength={1000}
          {...form.getInputProps('paymentInstructions')}
        />
      </Stack>
      <SaveRow isSaving={isSaving} />
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}

export function SettingsPanel(): ReactNode {
  const query = useQuery(apiQuery(getBillingSettings, {}));
  return (
    <Loaded query={query} skeleton={[320]}>
      {(settings) => (
        <>
          <Notice tone="brand" messages={settings.takesCards ? [] : [t('settings.noGateway')]} />
          <Card title={t('settings')}>
            <SettingsForm settings={settings} />
          </Card>
        </>
      )}
    </Loaded>
  );
}
