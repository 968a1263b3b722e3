import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { putBackOrder, type WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { t } from './text.ts';
import { hasTypedResult } from './typed-result.ts';

export function PutBackButton({ order }: { order: WorkOrder }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, isPending } = useApiMutation(putBackOrder, { success: common('toast.updated') });
  const putBack = (): void => mutate({ params: { id: order.id } });
  return (
    <>
      <Button
        variant="default"
        loading={isPending}
        onClick={() => (hasTypedResult() ? setIsAsking(true) : putBack())}
      >
        {t('putBack')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('putBack.title', { number: order.orderNumber })}
          text={t('typedIsLost')}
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
