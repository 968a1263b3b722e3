import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { WorkOrderPage } from '../../../../features/queue/work-order-page.tsx';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/operations/queue/$orderId')({
  staticData: { access: 'Operations.Fulfil' },
  params: idParam('orderId'),
  component: Screen,
});

function Screen(): ReactNode {
  const { orderId } = Route.useParams();
  return <WorkOrderPage key={orderId} orderId={orderId} />;
}
