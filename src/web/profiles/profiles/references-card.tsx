import { ActionIcon, Box, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import {
  addReference,
  listReferences,
  type OutsideReference,
  removeReference,
} from '../../../contract/profiles/profiles/references.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog, FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly id: number;
  readonly onClose: () => void;
}

function AddDialog({ id, onClose }: DialogProps): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(addReference, {
    initialValues: { source: '', value: '' },
    toRequest: (body) => ({ params: { id }, body }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('references.add')}
      submitLabel={t('save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <TextInput data-autofocus label={t('references.source')} {...form.getInputProps('source')} />
      <TextInput
        label={t('references.value')}
        description={t('references.value.help')}
        {...form.getInputProps('value')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

function RemoveDialog({
  id,
  reference,
  onClose,
}: DialogProps & { reference: OutsideReference }): ReactNode {
  const removal = useApiMutation(removeReference, {
    success: common('toast.deleted'),
    onSuccess: onClose,
  });
  const { source, value } = reference;
  return (
    <ConfirmDialog
      title={t('references.remove', { source, value })}
      text={t('references.remove.text', { source, value })}
      submitLabel={t('references.remove.submit')}
      isSaving={removal.isPending}
      onSubmit={() => removal.mutate({ params: { id, referenceId: reference.id } })}
      onClose={onClose}
    />
  );
}

export function ReferencesCard({
  profile: { id, allowedActions },
}: {
  profile: Profile;
}): ReactNode {
  const items = useQuery(apiQuery(listReferences, { params: { id } })).data?.items;
  const [dialog, setDialog] = useState<'add' | OutsideReference>();
  const onClose = (): void => setDialog(undefined);
  const mayEdit = allowedActions.includes('EditSettings');
  if (!items || (items.length === 0 && !mayEdit)) return null;
  const add = mayEdit && (
    <Button
      size="compact-sm"
      variant="subtle"
      aria-label={t('references.add')}
      onClick={() => setDialog('add')}
    >
      {t('references.add.short')}
    </Button>
  );
  return (
    <Card title={t('references')} actions={add}>
      <Stack gap="xs">
        {items.length === 0 && <Text c="dimmed">{t('references.none')}</Text>}
        {items.map((reference) => (
          <Group key={reference.id} justify="space-between" wrap="nowrap" gap="xs">
            <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
              <Text size="xs" c="dimmed">
                {reference.source}
              </Text>
              <Text>{reference.value}</Text>
            </Box>
            {mayEdit && !reference.isFixed && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t('references.remove', {
                  source: reference.source,
                  value: reference.value,
                })}
                onClick={() => setDialog(reference)}
              >
                <IconTrash size={16} />
              </ActionIcon>
            )}
          </Group>
        ))}
      </Stack>
      {dialog === 'add' && <AddDialog {...{ id, onClose }} />}
      {typeof dialog === 'object' && <RemoveDialog {...{ id, onClose }} reference={dialog} />}
    </Card>
  );
}
