import { Divider, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DateStyle } from '../../../contract/dates.ts';
import { replyToOrder } from '../../../contract/order-notes.ts';
import type { Order } from '../../../contract/orders.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { Dialog, FormDialog } from '../../ui/dialogs.tsx';
import { OrderNotes } from '../../ui/order-notes.tsx';
import { t } from './text.ts';

interface NotesDialogProps {
  readonly name: string;
  readonly order: Order;
  readonly dateStyle: DateStyle;
  readonly onClose: () => void;
}

export function NotesDialog({ name, order, dateStyle, onClose }: NotesDialogProps): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(replyToOrder, {
    initialValues: { text: '' },
    toRequest: (body) => ({ params: { id: order.id }, body }),
    success: t('replySent'),
    onSuccess: onClose,
  });
  const title = t('notesOn', { name });
  const notes = <OrderNotes orderId={order.id} dateStyle={dateStyle} />;
  if (!order.allowedActions.includes('Reply'))
    return (
      <Dialog title={title} onClose={onClose}>
        {notes}
      </Dialog>
    );
  return (
    <FormDialog
      title={title}
      submitLabel={t('send')}
      cancelLabel={common('close')}
      {...{ onClose, onSubmit, isSaving }}
    >
      {notes}
      <Divider />
      <Textarea label={t('reply')} rows={3} {...form.getInputProps('text')} />
    </FormDialog>
  );
}
