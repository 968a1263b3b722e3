import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { SettingsPage } from '../../../features/settings/settings-page.tsx';
import { SettingsTab } from '../../../features/settings/tabs.ts';
import { param } from '../../../lib/search.ts';

export const Route = createFileRoute('/_portal/operations/settings')({
  staticData: { access: 'Operations.Configure' },
  validateSearch: z.object({ tab: param.one(SettingsTab) }),
  component: Screen,
});

function Screen(): ReactNode {
  const navigate = Route.useNavigate();
  return (
    <SettingsPage
      tab={Route.useSearch().tab ?? 'firm'}
      onTabChange={(tab) => void navigate({ search: { tab } })}
    />
  );
}
