import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ScorecardsPanel } from '../../../activity/margins/scorecards-panel.tsx';
import { SuppliersSearch } from '../../../catalog/vendors/search.ts';
import { SuppliersPage } from '../../../catalog/vendors/suppliers-page.tsx';

export const Route = createFileRoute('/_portal/operations/vendors')({
  staticData: { access: 'Operations.Configure' },
  validateSearch: SuppliersSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <SuppliersPage
      search={search}
      onChange={(next) => void navigate({ search: next })}
      scorecards={
        <ScorecardsPanel
          dates={search}
          onChange={(dates) => void navigate({ search: { ...search, ...dates } })}
        />
      }
    />
  );
}
