import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ListsPage } from '../../../../features/lists/lists-page.tsx';
import { PAGE_PARAMS } from '../../../../lib/search.ts';

export const Route = createFileRoute('/_portal/operations/lists/')({
  staticData: { access: { roles: ['BusinessOwner'] } },
  validateSearch: z.object(PAGE_PARAMS),
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <ListsPage
      search={search}
      onPageChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
