import { useQuery } from '@tanstack/react-query';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditOrderPage } from '../../../../../../features/orders/order-pages.tsx';
import { profileQuery } from '../../../../../../features/profiles/api.ts';
import { profileCrumbs } from '../../../../../../features/profiles/crumbs.ts';

export const Route = createFileRoute('/_portal/profiles/$profileId/services/$serviceId/edit-order')(
  {
    staticData: { access: ['Orders.View', 'Profiles.Edit'] },
    component: Screen,
  },
);

function Screen(): ReactNode {
  const { profileId, serviceId } = Route.useParams();
  const { orderId } = Route.useSearch();
  const query = useQuery(profileQuery(profileId));
  const frame = {
    profileId,
    serviceId,
    profile: query,
    crumbs: profileCrumbs(profileId, query.data),
  };
  return <EditOrderPage {...frame} orderId={orderId} />;
}
