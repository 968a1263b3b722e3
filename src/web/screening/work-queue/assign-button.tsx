import { Button, NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { BulkOutcome } from '../../../contract/profiles/profiles/bulk.ts';
import { assignOrders, sendOrders } from '../../../contract/screening/work-queue/batches.ts';
import { type QueueItem, WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { choicesQuery } from './api.ts';
import { t } from './text.ts';
import { hasTypedResult } from './typed-result.ts';

type Outcomes = { items: BulkOutcome[] };

interface AssignDialogProps {
  readonly title: string;
  readonly orders: readonly Pick<QueueItem, 'id' | 'serviceName'>[];
  readonly onSuccess: (outcomes: Outcomes) => void;
  readonly onClose: () => void;
  readonly problems?: readonly string[];
}

const SUPPLIER = 'supplier ';

/** Gives orders to a member of staff or to a supplier, or returns them to the queue. */
export function AssignDialog({
  title,
  orders,
  onSuccess,
  onClose,
  problems = [],
}: AssignDialogProps): ReactNode {
  // Nothing is chosen at first, so that a stray Enter takes no order away from its supplier.
  const [chosen, setChosen] = useState('');
  const orderIds = orders.map(({ id }) => id);
  const { researchers = [], vendors = [] } = useQuery(choicesQuery).data ?? {};
  const assign = useApiMutation(assignOrders, { onSuccess });
  const send = useApiMutation(sendOrders, { onSuccess });
  function onSubmit(): void {
    if (chosen.startsWith(SUPPLIER))
      send.mutate({ body: { orderIds, vendorId: Number(chosen.slice(SUPPLIER.length)) } });
    else assign.mutate({ body: { orderIds, assigneeId: Number(chosen) || null } });
  }
  const groups = [
    {
      group: t('assign.staff'),
      items: researchers.map(({ id, name }) => ({ value: String(id), label: name })),
    },
    {
      group: t('assign.suppliers'),
      items: vendors
        .filter(({ takes }) => orders.some(({ serviceName }) => takes.includes(serviceName)))
        .map(({ id, name }) => ({ value: SUPPLIER + id, label: name })),
    },
  ];
  return (
    <FormDialog
      submitLabel={t('assign')}
      isBlocked={!chosen}
      isSaving={assign.isPending || send.isPending}
      {...{ title, onClose, onSubmit }}
    >
      <NativeSelect
        data-autofocus
        label={t('assign.to')}
        data={[
          { value: '', label: t('assign.choose'), disabled: true },
          ...groups.filter(({ items }) => items.length > 0),
          { value: 'nobody', label: t('assign.nobody') },
        ]}
        value={chosen}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      />
      <Notice tone="orange" messages={hasTypedResult() ? [t('typedIsLost')] : []} />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function AssignButton({ order }: { order: WorkOrder }): ReactNode {
  const [problems, setProblems] = useState<readonly string[]>();
  const onClose = (): void => setProblems(undefined);
  function onSuccess({ items: [outcome] }: Outcomes): void {
    if (!outcome?.succeeded) return setProblems(outcome?.reasons);
    showSuccess(common('toast.updated'));
    return onClose();
  }
  return (
    <>
      <Button variant="default" onClick={() => setProblems([])}>
        {t('assign')}
      </Button>
      {problems && (
        <AssignDialog
          title={t('assign.title', { number: order.orderNumber })}
          orders={[order]}
          {...{ problems, onSuccess, onClose }}
        />
      )}
    </>
  );
}
