import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { CommentsPanel } from '../../../../features/comments/comments-panel.tsx';
import { DecisionTab } from '../../../../features/decision/decision-tab.tsx';
import { DocumentsPanel } from '../../../../features/documents/documents-panel.tsx';
import { InvitationCard } from '../../../../features/invitations/invitation-card.tsx';
import { MonitoringCard } from '../../../../features/monitoring/monitoring-card.tsx';
import { orderedServicesQuery } from '../../../../features/orders/api.ts';
import { OrderActions } from '../../../../features/orders/order-actions.tsx';
import { ServicesSummary, ServicesTab } from '../../../../features/orders/services-panels.tsx';
import { ActionsMenu } from '../../../../features/profile-actions/actions-menu.tsx';
import { Neighbours } from '../../../../features/profile-list/neighbours.tsx';
import { EligibilityCard } from '../../../../features/profiles/eligibility-card.tsx';
import { ProfilePage } from '../../../../features/profiles/profile-page.tsx';
import { KeepingCard } from '../../../../features/retention/keeping-card.tsx';
import { TimelinePanel } from '../../../../features/timeline/timeline-panel.tsx';
import { prefetch } from '../../../../lib/queries.ts';
import { param } from '../../../../lib/search.ts';
import { Columns } from '../../../../ui/page.tsx';

export const Route = createFileRoute('/_portal/profiles/$profileId/')({
  validateSearch: z.object({ tab: param.count() }),
  // The profile itself is not prefetched: reading it is audited, and a hover is not a visit.
  // An arrow function, because the router leaves a method in the script that every page loads.
  loader: ({ params, context }) => {
    if (context.me.permissions.includes('Orders.View'))
      prefetch(orderedServicesQuery(params.profileId));
  },
  component: Screen,
});

function Screen(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <ProfilePage
      profileId={Route.useParams().profileId}
      tab={Route.useSearch().tab}
      onTabChange={(tab) => void navigate({ search: { tab }, resetScroll: false })}
      neighbours={(profile) => <Neighbours profile={profile} />}
      menu={(profile) => <ActionsMenu profile={profile} />}
      orderActions={(profile) => <OrderActions profile={profile} />}
      servicesSummary={(profile) => (
        <>
          <InvitationCard profile={profile} />
          <ServicesSummary profile={profile} />
          <MonitoringCard profile={profile} />
        </>
      )}
      activity={(profile) => (
        <Columns aside={<TimelinePanel profile={profile} />}>
          <CommentsPanel profile={profile} />
        </Columns>
      )}
      decision={(profile) => (
        <DecisionTab profile={profile} eligibility={<EligibilityCard profile={profile} />} />
      )}
      keeping={({ id }) => <KeepingCard kind="Profile" subjectId={id} />}
      documents={(profile) => <DocumentsPanel profile={profile} />}
      services={(profile) => <ServicesTab profile={profile} />}
    />
  );
}
