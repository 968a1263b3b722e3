import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { idParam } from '../../../lib/route-params.ts';
import { AssignedOrderPage } from '../../../screening/outside-research/order-page.tsx';

export const Route = createFileRoute('/_research/research/$assignmentId')({
  params: idParam('assignmentId'),
  component: Screen,
});

function Screen(): ReactNode {
  const { assignmentId } = Route.useParams();
  return <AssignedOrderPage key={assignmentId} id={assignmentId} />;
}
