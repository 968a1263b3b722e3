import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type DateStyle, formatDateTime } from '../../../contract/dates.ts';
import { getOrderResult, type Order } from '../../../contract/orders.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Dialog } from '../../ui/dialogs.tsx';
import { readableFields } from '../../ui/order-fields.ts';
import { ResultView } from '../../ui/result-view.tsx';
import { Loaded } from '../../ui/states.tsx';
import { t } from './text.ts';

interface ResultDialogProps {
  readonly serviceName: string;
  readonly order: Order;
  readonly dateStyle: DateStyle;
  readonly onClose: () => void;
}

export function ResultDialog({
  serviceName,
  order,
  dateStyle,
  onClose,
}: ResultDialogProps): ReactNode {
  const result = useQuery(apiQuery(getOrderResult, { params: { id: order.id } }));
  return (
    <Dialog title={serviceName} size="lg" onClose={onClose}>
      <Loaded query={result} skeleton={[100]}>
        {(released) => (
          <ResultView
            result={released}
            dateStyle={dateStyle}
            facts={[
              ...readableFields(order.fields, dateStyle),
              [t('completedAt'), formatDateTime(released.completedAt, dateStyle)],
            ]}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
