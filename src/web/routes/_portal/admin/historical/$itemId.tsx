import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RecordPage } from '../../../../features/history/record-page.tsx';
import { KeepingCard } from '../../../../features/retention/keeping-card.tsx';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/admin/historical/$itemId')({
  params: idParam('itemId'),
  component: Screen,
});

function Screen(): ReactNode {
  const { itemId } = Route.useParams();
  return (
    <RecordPage
      key={itemId}
      id={itemId}
      keeping={<KeepingCard kind="Historical" subjectId={itemId} />}
    />
  );
}
