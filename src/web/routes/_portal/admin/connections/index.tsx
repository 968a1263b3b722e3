import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ConnectionsPage } from '../../../../integrations/connections/connections-page.tsx';
import { PAGE_PARAMS } from '../../../../lib/search.ts';

export const Route = createFileRoute('/_portal/admin/connections/')({
  validateSearch: z.object(PAGE_PARAMS),
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <ConnectionsPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
