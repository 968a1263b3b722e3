import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DeliverySearch } from '../../../../integrations/deliveries/search.ts';
import { WebhookPage } from '../../../../integrations/webhooks/webhook-page.tsx';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/admin/webhooks/$webhookId')({
  params: idParam('webhookId'),
  validateSearch: DeliverySearch,
  component: Screen,
});

function Screen(): ReactNode {
  const { webhookId } = Route.useParams();
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <WebhookPage
      key={webhookId}
      id={webhookId}
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change }, resetScroll: false })}
    />
  );
}
