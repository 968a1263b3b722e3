import { createFileRoute } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { BulkActions } from '../../../features/profile-actions/bulk-actions.tsx';
import { ListSearch } from '../../../features/profile-list/list-search.ts';
import { ProfileListPage } from '../../../features/profile-list/profile-list-page.tsx';

const BulkInvitations = lazy(async () => ({
  default: (await import('../../../features/invitations/bulk-invitations.tsx')).BulkInvitations,
}));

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
      bulkActions={(selected, clear) => (
        <BulkActions selected={selected} onClear={clear}>
          <Suspense>
            <BulkInvitations selected={selected} />
          </Suspense>
        </BulkActions>
      )}
    />
  );
}
