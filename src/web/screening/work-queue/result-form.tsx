import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { type ReactNode, useRef } from 'react';
import { enterResult, type WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { useApiForm } from '../../lib/forms.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { formOf, problemsOfEntry, startingValues, toEntry } from './forms/forms.ts';
import { t as drugText } from '../drug-tests/text.ts';
import { t } from './text.ts';
import { useTypedResult } from './typed-result.ts';

export function ResultForm({ order }: { order: WorkOrder }): ReactNode {
  const { Fields } = formOf(order);
  const { id, reviewNote, reviewerName } = order;
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(enterResult, {
    draft: `result of order ${id}`,
    initialValues: startingValues(order),
    toRequest: (values) => ({ params: { id }, body: toEntry(order, values) }),
    validate: (values) => problemsOfEntry(order, values),
    onSuccess: ({ awaitsReview, awaitsCourt, isOwnEntryWithOfficer }) =>
      showSuccess(
        isOwnEntryWithOfficer
          ? drugText('sentToOfficer')
          : t(awaitsReview ? 'sentToReview' : awaitsCourt ? 'court.asked' : 'completed'),
      ),
  });
  useTypedResult(hasUnsavedChanges);
  const element = useRef<HTMLFormElement>(null);
  useHotkeys([['mod+Enter', () => element.current?.requestSubmit()]], []);

  return (
    <form noValidate autoComplete="off" onSubmit={onSubmit} ref={element}>
      <Stack>
        <Notice
          tone="orange"
          messages={
            reviewNote ? [t('sentBackBy', { name: reviewerName ?? '', note: reviewNote })] : []
          }
        />
        <Fields form={form} order={order} />
        <Textarea
          label={t('note')}
          description={t('note.help')}
          rows={2}
          resize="vertical"
          {...form.getInputProps('researcherNote')}
        />
        <Notice messages={problems} />
        <Group justify="space-between">
          <Text c="dimmed" flex="1 1 240px">
            {t('complete.help')}{' '}
            <Text span visibleFrom="sm">
              {t('complete.keys')}
            </Text>
          </Text>
          <Button type="submit" loading={isSaving}>
            {t('complete')}
          </Button>
        </Group>
      </Stack>
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}
