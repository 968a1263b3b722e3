import { Button, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../contract/errors.ts';
import {
  enterResult,
  entryProblems,
  ResultEntry,
  type WorkOrder,
} from '../../../contract/fulfilment.ts';
import { Outcome } from '../../../contract/orders.ts';
import { useApiForm } from '../../lib/forms.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { newRecord, startingValues, toEntry } from './entry-values.ts';
import { ItemList, RecordList } from './record-fields.tsx';
import { t } from './text.ts';

/** No outcome is chosen in advance: "clear" must be someone's finding, not a default. */
export function ResultForm({ order }: { order: WorkOrder }): ReactNode {
  const { id, resultKind, reviewNote, reviewerName } = order;
  const isSearch = resultKind === 'Records';
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(enterResult, {
    draft: `result of order ${id}`,
    initialValues: startingValues(order),
    toRequest: (values) => ({ params: { id }, body: toEntry(values) }),
    validate(values): FieldErrors {
      if (!values.outcome) return { outcome: [t('outcome.choose')] };
      const entry = ResultEntry.safeParse(toEntry(values)).data;
      return entry ? entryProblems(resultKind, entry, new Date().toISOString().slice(0, 10)) : {};
    },
    onSuccess: ({ awaitsReview }) => showSuccess(t(awaitsReview ? 'sentToReview' : 'completed')),
  });

  function choose(outcome: string): void {
    form.setFieldValue('outcome', outcome);
    if (isSearch && outcome === 'Finding' && form.values.records.length === 0)
      form.insertListItem('records', newRecord());
  }

  return (
    <form noValidate autoComplete="off" onSubmit={onSubmit}>
      <Stack>
        <Notice
          tone="orange"
          messages={
            reviewNote ? [t('sentBackBy', { name: reviewerName ?? '', note: reviewNote })] : []
          }
        />
        <Radio.Group
          label={t('outcome')}
          required
          tabIndex={-1}
          {...form.getInputProps('outcome')}
          onChange={choose}
        >
          <Stack gap="sm" my={6}>
            {Outcome.options.map((outcome) => (
              <Radio
                key={outcome}
                value={outcome}
                label={t(`${resultKind}.${outcome}`)}
                description={t(`${resultKind}.${outcome}.help`)}
              />
            ))}
          </Stack>
        </Radio.Group>
        {isSearch && form.values.outcome === 'Finding' && <RecordList form={form} />}
        {!isSearch && (
          <>
            <Textarea
              label={t('summary')}
              description={t('summary.help')}
              required
              rows={4}
              resize="vertical"
              {...form.getInputProps('summary')}
            />
            <ItemList form={form} />
          </>
        )}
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
