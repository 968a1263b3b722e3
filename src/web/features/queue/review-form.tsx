import { Button, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { FieldErrors } from '../../../contract/errors.ts';
import { approveResult, sendResultBack, type WorkOrder } from '../../../contract/fulfilment.ts';
import { useApiForm } from '../../lib/forms.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { GateDecisions } from './gate-decisions.tsx';
import { t } from './text.ts';

function SendBackDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(sendResultBack, {
    initialValues: { note: '' },
    toRequest: (body) => ({ params: { id }, body }),
    success: t('sentBack'),
  });
  return (
    <FormDialog
      title={t('sendBack')}
      submitLabel={t('sendBack')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Textarea
        data-autofocus
        label={t('sendBack.why')}
        required
        rows={3}
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}

export function ReviewForm({
  order,
  entry,
}: {
  order: WorkOrder;
  entry: NonNullable<WorkOrder['entry']>;
}): ReactNode {
  const { id, isOwnEntry } = order;
  const [isSendingBack, setIsSendingBack] = useState(false);
  const inQuestion = entry.decisions.flatMap(({ verdict }, place) =>
    verdict === 'NeedsReview' ? place : [],
  );
  const needsAnother = isOwnEntry && inQuestion.length > 0;
  const { form, onSubmit, isSaving, problems } = useApiForm(approveResult, {
    initialValues: { answers: entry.records.map(() => ''), note: '' },
    toRequest: ({ answers, note }) => ({
      params: { id },
      body: {
        note,
        identities: inQuestion.map((record) => ({ record, isSubject: answers[record] === 'yes' })),
      },
    }),
    validate: ({ answers, note }): FieldErrors => ({
      ...Object.fromEntries(
        inQuestion
          .filter((place) => !answers[place])
          .map((place) => [`answers.${place}`, [t('review.answer')]]),
      ),
      ...(answers.includes('yes') && !note.trim() && { note: [t('review.how')] }),
    }),
    success: t('completed'),
  });
  const question = (place: number): ReactNode => (
    <Radio.Group
      label={t('review.question')}
      required
      tabIndex={-1}
      {...form.getInputProps(`answers.${place}`)}
    >
      <Group my={4}>
        <Radio value="yes" label={t('review.yes')} />
        <Radio value="no" label={t('review.no')} />
      </Group>
    </Radio.Group>
  );

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Text>
          {t(inQuestion.length > 0 ? 'review.identity' : 'review.sampled', {
            outcome: t(`Records.${entry.outcome}`),
          })}
        </Text>
        <GateDecisions
          entry={entry}
          isFinal={false}
          question={needsAnother ? undefined : question}
        />
        {needsAnother ? (
          <Notice tone="orange" messages={[t('review.own')]} />
        ) : (
          <Textarea
            label={t('review.note')}
            description={t('note.help')}
            rows={2}
            resize="vertical"
            {...form.getInputProps('note')}
          />
        )}
        <Notice messages={problems} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={() => setIsSendingBack(true)}>
            {t('sendBack')}
          </Button>
          <Button type="submit" loading={isSaving} disabled={needsAnother}>
            {t('review.release')}
          </Button>
        </Group>
      </Stack>
      {isSendingBack && <SendBackDialog id={id} onClose={() => setIsSendingBack(false)} />}
    </form>
  );
}
