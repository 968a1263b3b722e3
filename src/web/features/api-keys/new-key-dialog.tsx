import { Button, Code, CopyButton, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { createApiKey } from '../../../contract/identity.ts';
import { useApiForm } from '../../lib/forms.ts';
import { Dialog, FormDialog } from '../../ui/dialogs.tsx';
import { t } from './text.ts';

const LIFETIMES = [30, 90, 180, 365];

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [key, setKey] = useState<string>();
  const { form, onSubmit, isSaving } = useApiForm(createApiKey, {
    initialValues: { name: '', expiresInDays: '90' },
    toRequest: ({ name, expiresInDays }) => ({
      body: { name, expiresInDays: Number(expiresInDays) },
    }),
    onSuccess: (created) => setKey(created.key),
  });

  if (key) {
    return (
      <Dialog title={t('created.title')} onClose={onClose}>
        <Stack>
          <Text>{t('created.text')}</Text>
          <Code p="sm" style={{ overflowWrap: 'anywhere' }}>
            {key}
          </Code>
          <CopyButton value={key}>
            {({ copied, copy }) => (
              <Button data-autofocus onClick={copy}>
                {t(copied ? 'copied' : 'copy')}
              </Button>
            )}
          </CopyButton>
        </Stack>
      </Dialog>
    );
  }
  const lifetimes = LIFETIMES.map((count) => ({
    value: String(count),
    label: t('days', { count }),
  }));
  return (
    <FormDialog title={t('create')} submitLabel={t('create')} {...{ onClose, onSubmit, isSaving }}>
      <TextInput
        data-autofocus
        label={t('name')}
        description={t('name.help')}
        {...form.getInputProps('name')}
      />
      <NativeSelect
        label={t('expiresAfter')}
        data={lifetimes}
        {...form.getInputProps('expiresInDays')}
      />
    </FormDialog>
  );
}
