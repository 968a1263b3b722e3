import { Radio, ScrollArea, Stack, Text, Textarea } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DelayReason } from '../../../contract/orders/orders/order-notes.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import {
  type AssignedOrder,
  clearAssignedOrders,
  delayAssignedOrder,
  handBackAssignedOrder,
} from '../../../contract/screening/outside-research/research.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { showErrors, showSuccess } from '../../lib/toasts.ts';
import { noteText } from '../../orders/orders/note-text.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { Born, scopeOfSearch } from './order-lines.tsx';
import { t } from './text.ts';

export function NoRecordDialog({
  orders,
  onClose,
}: {
  orders: readonly AssignedOrder[];
  onClose: () => void;
}): ReactNode {
  const clear = useApiMutation(clearAssignedOrders, {
    onSuccess({ items }) {
      const refused = items.flatMap(({ id, refusal }) =>
        refusal ? `${orders.find((order) => order.id === id)?.name}: ${refusal}` : [],
      );
      if (refused.length > 0) showErrors(refused);
      else showSuccess(t('clear.done', { count: items.length }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('clear.title', { count: orders.length })}
      submitLabel={t('clear.submit')}
      isSaving={clear.isPending}
      onSubmit={() => clear.mutate({ body: { ids: orders.map(({ id }) => id) } })}
      onClose={onClose}
    >
      <ScrollArea.Autosize mah={320} type="auto" viewportProps={{ tabIndex: 0 }}>
        <Stack gap="sm">
          {orders.map((order) => (
            <div key={order.id}>
              <Text fw={600}>{order.name}</Text>
              <Born birthDate={order.birthDate} />
              <Text c="dimmed">
                {[order.place, scopeOfSearch(order)].filter(Boolean).join(' · ')}
              </Text>
            </div>
          ))}
        </Stack>
      </ScrollArea.Autosize>
      <Text>{t('clear.text')}</Text>
    </FormDialog>
  );
}

interface OrderDialogProps {
  readonly order: AssignedOrder;
  readonly onClose: () => void;
}

export function ReportDelayDialog({ order: { id, dueOn }, onClose }: OrderDialogProps): ReactNode {
  const { dateStyle } = useInstallation();
  const later = t('delay.later', { date: formatDate(dueOn, dateStyle) });
  const { form, onSubmit, isSaving, problems } = useApiForm(delayAssignedOrder, {
    initialValues: { delayReason: '', expectedOn: '' },
    toRequest: ({ delayReason, expectedOn }) => ({
      params: { id },
      body: { delayReason: delayReason as DelayReason, expectedOn },
    }),
    validate: ({ expectedOn }): FieldErrors =>
      expectedOn === dueOn ? { expectedOn: [later] } : {},
    success: t('delay.done'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('delay')}
      submitLabel={t('delay.submit')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Radio.Group
        required
        label={t('delay.why')}
        tabIndex={-1}
        {...form.getInputProps('delayReason')}
      >
        <Stack gap="sm" my={6}>
          {DelayReason.options.map((reason) => (
            <Radio key={reason} value={reason} label={noteText(`reason.${reason}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <DateField
        required
        label={t('delay.when')}
        description={later}
        dateStyle={dateStyle}
        {...form.getInputProps('expectedOn')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function HandBackDialog({ order: { id, name }, onClose }: OrderDialogProps): ReactNode {
  const navigate = useNavigate();
  const { form, onSubmit, isSaving, problems } = useApiForm(handBackAssignedOrder, {
    initialValues: { reason: '' },
    toRequest: (body) => ({ params: { id }, body }),
    success: t('handBack.done'),
    onSuccess: () => navigate({ to: '/research' }),
  });
  return (
    <FormDialog
      isDestructive
      title={t('handBack.title')}
      submitLabel={t('handBack.submit')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Text>{t('handBack.text', { name })}</Text>
      <Textarea
        data-autofocus
        required
        rows={3}
        label={t('handBack.why')}
        {...form.getInputProps('reason')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}
