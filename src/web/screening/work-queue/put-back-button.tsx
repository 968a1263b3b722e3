import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { putBackOrder, type WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { t } from './text.ts';

/** For each form on an order's page that goes when the order is put back, whether it holds changes. */
const forms = new Set<() => boolean>();

export function useAskBeforePutBack(hasUnsavedChanges: () => boolean): void {
  useEffect(() => {
    forms.add(hasUnsavedChanges);
    return () => void forms.delete(hasUnsavedChanges);
  }, [hasUnsavedChanges]);
}

export function PutBackButton({ order }: { order: WorkOrder }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, isPending } = useApiMutation(putBackOrder, { success: common('toast.updated') });
  const putBack = (): void => mutate({ params: { id: order.id } });
  return (
    <>
      <Button
        variant="default"
        loading={isPending}
        onClick={() =>
          [...forms].some((isChanged) => isChanged()) ? setIsAsking(true) : putBack()
        }
      >
        {t('putBack')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('putBack.title', { number: order.orderNumber })}
          text={t('putBack.text')}
          submitLabel={t('putBack')}
          cancelLabel={common('stay')}
          isSaving={isPending}
          onSubmit={putBack}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
