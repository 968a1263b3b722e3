import { useQuery } from '@tanstack/react-query';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NewOrderPage } from '../../../../../../features/orders/order-pages.tsx';
import { profileQuery } from '../../../../../../features/profiles/api.ts';
import { profileCrumbs } from '../../../../../../features/profiles/crumbs.ts';

export const Route = createFileRoute('/_portal/profiles/$profileId/services/$serviceId/new-order')({
  staticData: { access: ['Orders.View', 'Profiles.Edit'] },
  component: Screen,
});

function Screen(): ReactNode {
  const { profileId, serviceId } = Route.useParams();
  const query = useQuery(profileQuery(profileId));
  const frame = {
    profileId,
    serviceId,
    profile: query,
    crumbs: profileCrumbs(profileId, query.data),
  };
  return <NewOrderPage {...frame} />;
}
