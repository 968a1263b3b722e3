import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { IconMessage, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import { formatMoney } from '../../../contract/fields.ts';
import { deleteOrder, type Order } from '../../../contract/orders.ts';
import { common } from '../../lib/common-text.ts';
import { noteText } from '../../lib/note-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { OutcomeTag, StatusTag, Tag } from '../../ui/badges.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { readableFields } from '../../ui/order-fields.ts';
import { NotesDialog } from './notes-dialog.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { t } from './text.ts';

interface OrderRowProps {
  readonly name: string;
  readonly order: Order;
  readonly dateStyle: DateStyle;
  readonly showsCost: boolean;
  readonly onEdit: () => void;
}

function timingOf(
  { completedAt, expectedOn, delayReason }: Order,
  style: DateStyle,
): string | null {
  if (completedAt) return t('completed', { when: formatDate(completedAt, style) });
  if (!expectedOn) return null;
  const when = formatDate(expectedOn, style);
  return delayReason
    ? noteText('delay', { reason: noteText(`reason.${delayReason}`), when })
    : t('expected', { when });
}

export function OrderRow({ name, order, dateStyle, showsCost, onEdit }: OrderRowProps): ReactNode {
  const [dialog, setDialog] = useState<'result' | 'notes' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const deletion = useApiMutation(deleteOrder, { success: common('toast.deleted') });
  const { orderNumber: number, outcome, cost, allowedActions } = order;
  const details = readableFields(order.fields, dateStyle)
    .slice(0, 2)
    .map(([, value]) => value);
  const price = cost === 0 ? t('included') : formatMoney(cost);
  const notes = [
    showsCost && t('orderNumber', { number }),
    showsCost && price,
    timingOf(order, dateStyle),
  ];

  return (
    <Group justify="space-between" gap="xs" mih={38}>
      <div style={{ flex: '1 1 180px', minWidth: 0 }}>
        <Text fw={500}>
          {name}
          {details.length > 0 && <Text span fw={400}>{` · ${details.join(', ')}`}</Text>}
        </Text>
        <Text size="xs" c="dimmed">
          {notes.filter(Boolean).join(' · ')}
        </Text>
      </div>
      <Group gap="xs" wrap="nowrap">
        {order.delayReason && !outcome && <Tag tone="orange">{noteText('kind.Delay')}</Tag>}
        {outcome ? <OutcomeTag outcome={outcome} /> : <StatusTag status={order.status} />}
        {allowedActions.includes('ViewResult') && (
          <Button
            size="xs"
            variant="default"
            aria-label={t('readResultOf', { name })}
            onClick={() => setDialog('result')}
          >
            {t('readResult')}
          </Button>
        )}
        {order.expectedOn && (
          <ActionIcon
            variant="subtle"
            color="slate"
            aria-label={t('notesOn', { name })}
            onClick={() => setDialog('notes')}
          >
            <IconMessage size={16} />
          </ActionIcon>
        )}
        {allowedActions.includes('Edit') && (
          <ActionIcon
            variant="subtle"
            color="slate"
            aria-label={t('editWhat', { number })}
            onClick={onEdit}
          >
            <IconPencil size={16} />
          </ActionIcon>
        )}
        {allowedActions.includes('Delete') && (
          <ActionIcon
            variant="subtle"
            color="slate"
            aria-label={t('deleteWhat', { number })}
            onClick={() => setDialog('delete')}
          >
            <IconTrash size={16} />
          </ActionIcon>
        )}
      </Group>
      {dialog === 'result' && (
        <ResultDialog serviceName={name} order={order} dateStyle={dateStyle} onClose={close} />
      )}
      {dialog === 'notes' && <NotesDialog {...{ name, order, dateStyle }} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('delete.title')}
          text={t('delete.text', { number, name })}
          submitLabel={t('delete')}
          isSaving={deletion.isPending}
          onSubmit={() => deletion.mutate({ params: { id: order.id } })}
          onClose={close}
        />
      )}
    </Group>
  );
}
