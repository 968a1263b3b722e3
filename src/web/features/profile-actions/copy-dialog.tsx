import { Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyMode, copyProfiles } from '../../../contract/profiles/sharing.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useMay } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import type { ActionDialogProps } from './dialog-props.ts';
import { t } from './text.ts';

export function CopyDialog({ title, profileIds, onClose, onDone }: ActionDialogProps): ReactNode {
  const modes = useMay()('Orders.View')
    ? CopyMode.options
    : [CopyMode.enum.ApplicantInformationOnly];
  const { form, onSubmit, isSaving } = useApiForm(copyProfiles, {
    initialValues: { mode: 'ApplicantInformationOnly' as CopyMode },
    toRequest: ({ mode }) => ({ body: { profileIds, mode } }),
    onSuccess: onDone,
  });
  return (
    <FormDialog submitLabel={t('Copy')} {...{ title, onClose, onSubmit, isSaving }}>
      <Text c="dimmed">{t('copy.text')}</Text>
      <Radio.Group label={t('copy.what')} {...form.getInputProps('mode')}>
        <Stack gap="sm" mt={4}>
          {modes.map((mode) => (
            <Radio
              key={mode}
              value={mode}
              label={t(`copy.${mode}`)}
              description={t(`copy.${mode}.help`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
