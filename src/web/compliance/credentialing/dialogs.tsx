import { FileInput, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  CheckOutcome,
  CheckTopic,
  OUTCOME_NAMES,
  recordCredentialCheck,
  recordCredentialReview,
  TOPIC_NAMES,
} from '../../../contract/accounts/customers/credentialing.ts';
import { DOCUMENTS_FOR_A_CHECK } from '../../../contract/compliance/credentialing/documents.ts';
import { fileProblem } from '../../../contract/orders/documents/documents.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useInstallation, useMe } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { choices, DateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly customerId: number;
  readonly onClose: () => void;
}

interface CheckDialogProps extends DialogProps {
  readonly topic: CheckTopic;
  /** Takes the chosen files once the check is saved. */
  readonly onFiles: (checkId: number, files: File[]) => Promise<void>;
}

export function CheckDialog({ customerId, topic, onFiles, onClose }: CheckDialogProps): ReactNode {
  const { dateStyle } = useInstallation();
  const { firstName, lastName } = useMe();
  const [files, setFiles] = useState<File[]>([]);
  const [today] = useState(() => dayOf(new Date().toISOString(), dateStyle.timeZone));
  const count = DOCUMENTS_FOR_A_CHECK;
  const refusals = [
    ...(files.length > count ? [t('documents.tooMany', { count })] : []),
    ...files.flatMap((file) => (fileProblem(file) ? `${file.name}: ${fileProblem(file)}` : [])),
  ];
  const { form, onSubmit, isSaving, problems } = useApiForm(recordCredentialCheck, {
    draft: `credential-check-${customerId}`,
    initialValues: {
      topic,
      outcome: '',
      checkedOn: today,
      checkedBy: `${firstName} ${lastName}`,
      note: '',
    },
    toRequest: (values) => ({
      params: { id: customerId },
      body: { ...values, outcome: (values.outcome || undefined) as CheckOutcome },
    }),
    success: t('recorded'),
    onSuccess: ({ id }) => onFiles(id, files).then(onClose),
  });
  return (
    <FormDialog
      title={t('recordCheck')}
      size="lg"
      submitLabel={t('record')}
      isBlocked={refusals.length > 0}
      {...{ isSaving, onSubmit, onClose }}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('topic')}
          data={CheckTopic.options.map((value) => ({ value, label: TOPIC_NAMES[value] }))}
          {...form.getInputProps('topic')}
        />
        <NativeSelect
          data-autofocus
          required
          label={t('outcome')}
          data={choices(CheckOutcome.options, (value) => OUTCOME_NAMES[value])}
          {...form.getInputProps('outcome')}
        />
        <DateField
          label={t('checkedOn')}
          dateStyle={dateStyle}
          isPast
          {...form.getInputProps('checkedOn')}
        />
        <TextInput label={t('checkedBy')} {...form.getInputProps('checkedBy')} />
      </SimpleGrid>
      <Textarea
        required
        rows={4}
        label={t('note')}
        description={`${t(`hint.${form.values.topic}`)}. ${t('note.help')}`}
        {...form.getInputProps('note')}
      />
      <FileInput
        multiple
        label={t('documents')}
        description={t('documents.help', { count })}
        placeholder={t('documents.choose')}
        error={refusals[0]}
        value={files}
        onChange={setFiles}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function ReviewDialog({ customerId, onClose }: DialogProps): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(recordCredentialReview, {
    draft: `credential-review-${customerId}`,
    initialValues: { note: '' },
    toRequest: (body) => ({ params: { id: customerId }, body }),
    success: t('recorded'),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('review')} submitLabel={t('record')} {...{ isSaving, onSubmit, onClose }}>
      <Textarea
        data-autofocus
        required
        rows={4}
        label={t('review.note')}
        description={t('review.help')}
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}
