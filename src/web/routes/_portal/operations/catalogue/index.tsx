import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CatalogueSearch } from '../../../../features/catalogue/list-search.ts';
import { CataloguePage } from '../../../../features/catalogue/catalogue-page.tsx';

export const Route = createFileRoute('/_portal/operations/catalogue/')({
  validateSearch: CatalogueSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <CataloguePage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
