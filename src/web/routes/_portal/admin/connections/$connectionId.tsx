import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ConnectionSearch } from '../../../../integrations/connections/search.ts';
import { ConnectionPage } from '../../../../integrations/connections/connection-page.tsx';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/admin/connections/$connectionId')({
  params: idParam('connectionId'),
  validateSearch: ConnectionSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const { connectionId } = Route.useParams();
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <ConnectionPage
      key={connectionId}
      id={connectionId}
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change }, resetScroll: false })}
    />
  );
}
