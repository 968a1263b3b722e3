import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NewItemSearch } from '../../../../features/catalogue/list-search.ts';
import { NewItemPage } from '../../../../features/catalogue/new-item-page.tsx';

export const Route = createFileRoute('/_portal/operations/catalogue/new')({
  validateSearch: NewItemSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const kind = Route.useSearch().package ? 'Package' : 'Service';
  return <NewItemPage key={kind} kind={kind} />;
}
