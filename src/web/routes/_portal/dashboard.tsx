import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DashboardPage } from '../../features/dashboard/dashboard-page.tsx';
import { DashboardSearch } from '../../features/dashboard/search.ts';
import { NewsCard } from '../../features/news/news-card.tsx';

export const Route = createFileRoute('/_portal/dashboard')({
  validateSearch: DashboardSearch,
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <DashboardPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change }, resetScroll: false })}
      news={<NewsCard />}
    />
  );
}
