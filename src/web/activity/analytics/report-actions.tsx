import { Button, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  emailReport,
  type Report,
  type ReportRequest,
  startRun,
} from '../../../contract/activity/analytics/reports.ts';
import { followTask } from '../../accounts/tasks/following.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useMe } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { addressesIn, addressProblems } from './fields.tsx';
import { t } from './text.ts';

interface ActionProps {
  readonly report: Report;
  readonly request: ReportRequest;
}

function EmailDialog({
  report: { id, name },
  request,
  onClose,
}: ActionProps & { onClose: () => void }): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(emailReport, {
    initialValues: { emailAddresses: useMe().email },
    toRequest: ({ emailAddresses }) => ({
      params: { id },
      body: { ...request, emailAddresses: addressesIn(emailAddresses) },
    }),
    validate: ({ emailAddresses }) => addressProblems('emailAddresses', emailAddresses),
    success: t('sent'),
    refresh: false,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('email.title', { name })}
      submitLabel={t('send')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <TextInput
        data-autofocus
        required
        label={t('addresses')}
        description={t('addresses.help')}
        {...form.getInputProps('emailAddresses')}
      />
    </FormDialog>
  );
}

export function ReportActions({
  children,
  ...props
}: ActionProps & { children: ReactNode }): ReactNode {
  const [isMailing, { open, close }] = useDisclosure();
  const download = useApiMutation(startRun, { refresh: false, onSuccess: followTask });
  return (
    <>
      {children}
      <Button variant="default" onClick={open}>
        {t('email')}
      </Button>
      <Button
        loading={download.isPending}
        onClick={() => download.mutate({ params: { id: props.report.id }, body: props.request })}
      >
        {t('print')}
      </Button>
      {isMailing && <EmailDialog {...props} onClose={close} />}
    </>
  );
}
