import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ContactsPanel } from '../../../../../accounts/customers/contacts/contacts-table.tsx';
import { CustomerPage } from '../../../../../accounts/customers/customer-page.tsx';
import { CustomerUsersCard } from '../../../../../accounts/users/customer-users-card.tsx';
import { ScheduleCard } from '../../../../../activity/analytics/schedule-card.tsx';
import { TermsCard } from '../../../../../billing/invoices/operations/terms-card.tsx';
import { CredentialingPanel } from '../../../../../compliance/credentialing/credentialing-panel.tsx';
import { param } from '../../../../../lib/search.ts';

export const Route = createFileRoute('/_portal/admin/customers/$customerId/')({
  validateSearch: z.object({ tab: param.count(6) }),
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
      credentialing={(customer) => <CredentialingPanel customer={customer} />}
      contacts={<ContactsPanel customerId={customerId} />}
    />
  );
}
