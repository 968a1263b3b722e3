import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ListSearch } from '../../../features/profiles/list-search.ts';
import { ProfileListPage } from '../../../features/profiles/profile-list-page.tsx';

export const Route = createFileRoute('/_portal/profiles/')({
  validateSearch: ListSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <ProfileListPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
