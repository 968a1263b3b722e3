import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { BulkActions } from '../../../features/profile-actions/bulk-actions.tsx';
import { ListSearch } from '../../../features/profile-list/list-search.ts';
import { ProfileListPage } from '../../../features/profile-list/profile-list-page.tsx';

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
      bulkActions={(selected, clear) => <BulkActions selected={selected} onClear={clear} />}
    />
  );
}
