import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { TermsCard } from '../../../../../features/billing/terms-card.tsx';
import { ContactsPanel } from '../../../../../features/contacts/contacts-table.tsx';
import { CustomerPage } from '../../../../../features/customers/customer-page.tsx';
import { ScheduleCard } from '../../../../../features/reports/schedule-card.tsx';
import { CustomerUsersCard } from '../../../../../features/users/customer-users-card.tsx';
import { param } from '../../../../../lib/search.ts';

export const Route = createFileRoute('/_portal/admin/customers/$customerId/')({
  validateSearch: z.object({ tab: param.count(5) }),
  component: Screen,
});

function Screen(): ReactNode {
  const { customerId } = Route.useParams();
  const navigate = Route.useNavigate();
  return (
    <CustomerPage
      key={customerId}
      id={customerId}
      tab={Route.useSearch().tab ?? 1}
      onTabChange={(tab) => void navigate({ search: { tab }, resetScroll: false })}
      cards={() => (
        <>
          <TermsCard customerId={customerId} />
          <ScheduleCard customerId={customerId} />
        </>
      )}
      aside={<CustomerUsersCard customerId={customerId} />}
      contacts={<ContactsPanel customerId={customerId} />}
    />
  );
}
