import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { UsersPage } from '../../../../features/users/users-page.tsx';
import { UserSearch } from '../../../../features/users/search.ts';

export const Route = createFileRoute('/_portal/admin/users/')({
  validateSearch: UserSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <UsersPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
