import { Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type DateStyle, formatDateTime } from '../../../contract/dates.ts';
import { getOrderResult, type Order } from '../../../contract/orders.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { OutcomeTag, Tag } from '../../ui/badges.tsx';
import { Facts } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialogs.tsx';
import { readableFields } from '../../ui/order-fields.ts';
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
        {({ outcome, summary, completedAt, isSample }) => (
          <Facts
            facts={[
              [
                t('result'),
                <Group key="tags" gap={4}>
                  <OutcomeTag outcome={outcome} />
                  {isSample && <Tag tone="slate">{common('sample')}</Tag>}
                </Group>,
              ],
              [t('details'), summary],
              ...readableFields(order.fields, dateStyle),
              [t('completedAt'), formatDateTime(completedAt, dateStyle)],
            ]}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
