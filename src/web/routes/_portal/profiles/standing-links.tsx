import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { StandingLinksPage } from '../../../compliance/standing-links/standing-links-page.tsx';
import { PAGE_PARAMS, param } from '../../../lib/search.ts';

export const Route = createFileRoute('/_portal/profiles/standing-links')({
  staticData: { access: ['Profiles.View', 'Profiles.SendApplicantRequests', 'Profiles.Create'] },
  validateSearch: z.object({ ...PAGE_PARAMS, view: param.one(z.enum(['waiting', 'answered'])) }),
  component: Screen,
});

function Screen(): ReactNode {
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <StandingLinksPage
      search={search}
      onChange={(change) => void navigate({ search: { ...search, ...change } })}
    />
  );
}
