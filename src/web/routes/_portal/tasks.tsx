import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { PAGE_PARAMS } from '../../lib/search.ts';
import { TasksPage } from '../../accounts/tasks/tasks-page.tsx';

export const Route = createFileRoute('/_portal/tasks')({
  validateSearch: z.object(PAGE_PARAMS),
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <TasksPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
