import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MarginsPage } from '../../../../activity/margins/margins-page.tsx';
import { MarginsSearch } from '../../../../activity/margins/search.ts';

export const Route = createFileRoute('/_portal/operations/margins/')({
  staticData: { access: 'Operations.Billing' },
  validateSearch: MarginsSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <MarginsPage search={Route.useSearch()} onChange={(search) => void navigate({ search })} />
  );
}
