import { Button, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../contract/errors.ts';
import { enterResult } from '../../../contract/fulfilment.ts';
import { Outcome } from '../../../contract/orders.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

/** No outcome is chosen in advance: "clear" must be someone's finding, not a default. */
export function ResultForm({ orderId }: { orderId: number }): ReactNode {
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(enterResult, {
    draft: `result of order ${orderId}`,
    initialValues: { outcome: '', summary: '', researcherNote: '' },
    toRequest: (values) => ({
      params: { id: orderId },
      body: { ...values, outcome: values.outcome as Outcome },
    }),
    validate: ({ outcome }): FieldErrors => (outcome ? {} : { outcome: [t('outcome.choose')] }),
    success: t('completed'),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Radio.Group label={t('outcome')} required tabIndex={-1} {...form.getInputProps('outcome')}>
          <Stack gap="sm" my={6}>
            {Outcome.options.map((outcome) => (
              <Radio
                key={outcome}
                value={outcome}
                label={common(`outcome.${outcome}`)}
                description={t(`outcome.${outcome}`)}
              />
            ))}
          </Stack>
        </Radio.Group>
        <Textarea
          label={t('summary')}
          description={t('summary.help')}
          required
          rows={4}
          resize="vertical"
          {...form.getInputProps('summary')}
        />
        <Textarea
          label={t('note')}
          description={t('note.help')}
          rows={2}
          resize="vertical"
          {...form.getInputProps('researcherNote')}
        />
        <Notice messages={problems} />
        <Group justify="space-between">
          <Text c="dimmed">{t('complete.help')}</Text>
          <Button type="submit" loading={isSaving}>
            {t('complete')}
          </Button>
        </Group>
      </Stack>
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}
