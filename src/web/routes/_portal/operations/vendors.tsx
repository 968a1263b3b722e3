import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SuppliersSearch } from '../../../catalog/vendors/search.ts';
import { SuppliersPage } from '../../../catalog/vendors/suppliers-page.tsx';

export const Route = createFileRoute('/_portal/operations/vendors')({
  staticData: { access: 'Operations.Configure' },
  validateSearch: SuppliersSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <SuppliersPage search={Route.useSearch()} onChange={(search) => void navigate({ search })} />
  );
}
