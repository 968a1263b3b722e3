import { Button, Checkbox, Group, NativeSelect, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  addWorkNote,
  delayOrder,
  DelayReason,
  listWorkNotes,
} from '../../../contract/orders/orders/order-notes.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { isVerified } from '../../../contract/screening/verifications/verifications.ts';
import type { WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useInstallation } from '../../lib/session.ts';
import { noteText } from '../../orders/orders/note-text.ts';
import { OrderNotes } from '../../orders/orders/order-notes.tsx';
import { Card } from '../../ui/card.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly id: number;
  readonly onClose: () => void;
}

function NoteDialog({
  id,
  kind,
  onClose,
}: DialogProps & { kind: 'Attempt' | 'Request' }): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(addWorkNote, {
    initialValues: { text: '', isForApplicant: false },
    toRequest: (values) => ({ params: { id }, body: { kind, ...values } }),
    success: common('toast.added'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t(`add.${kind}`)}
      submitLabel={t('saveNote')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Textarea
        data-autofocus
        label={t(`text.${kind}`)}
        description={t(kind === 'Attempt' ? 'note.help' : 'request.help')}
        required
        rows={3}
        {...form.getInputProps('text')}
      />
      {kind === 'Request' && (
        <Checkbox
          label={t('request.applicant')}
          {...form.getInputProps('isForApplicant', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}

function DelayDialog({ id, onClose }: DialogProps): ReactNode {
  const { dateStyle } = useInstallation();
  const { form, onSubmit, isSaving } = useApiForm(delayOrder, {
    initialValues: { delayReason: 'SourceSlow' as DelayReason, expectedOn: '' },
    toRequest: (body) => ({ params: { id }, body }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  const reasons = DelayReason.options.map((value) => ({
    value,
    label: noteText(`reason.${value}`),
  }));
  return (
    <FormDialog
      title={t('add.Delay')}
      submitLabel={t('saveNote')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <NativeSelect
        data-autofocus
        label={t('delay.reason')}
        description={t('delay.help')}
        data={reasons}
        {...form.getInputProps('delayReason')}
      />
      <DateField
        label={t('delay.date')}
        required
        dateStyle={dateStyle}
        {...form.getInputProps('expectedOn')}
      />
    </FormDialog>
  );
}

const KINDS = ['Attempt', 'Delay', 'Request'] as const;

export function NotesCard({ order: { id, status, kind: check } }: { order: WorkOrder }): ReactNode {
  const { dateStyle } = useInstallation();
  const [adding, setAdding] = useState<(typeof KINDS)[number]>();
  const close = (): void => setAdding(undefined);
  return (
    <Card title={noteText('notes')}>
      {(status === ORDER_STATUS.New || status === ORDER_STATUS.InProgress) && (
        <Group gap="xs" mb="md">
          {KINDS.filter((kind) => kind !== 'Attempt' || !isVerified(check)).map((kind) => (
            <Button key={kind} size="xs" variant="default" onClick={() => setAdding(kind)}>
              {t(`add.${kind}`)}
            </Button>
          ))}
        </Group>
      )}
      <OrderNotes orderId={id} dateStyle={dateStyle} list={listWorkNotes} />
      {adding === 'Delay' ? (
        <DelayDialog id={id} onClose={close} />
      ) : (
        adding && <NoteDialog id={id} kind={adding} onClose={close} />
      )}
    </Card>
  );
}
