import { createFileRoute, Outlet, redirect } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { queryClient } from '../lib/queries.ts';
import { requireSignIn } from '../lib/require-sign-in.ts';
import { meQuery } from '../lib/session.ts';
import { ResearchFrame } from '../screening/outside-research/frame.tsx';

export const Route = createFileRoute('/_research')({
  async beforeLoad({ location }) {
    await requireSignIn(location);
    const { role } = await queryClient.ensureQueryData(meQuery);
    if (role !== 'OutsideResearcher')
      throw redirect({ to: '/error', search: { code: 'RSC403' }, replace: true });
  },
  component: Screen,
});

function Screen(): ReactNode {
  return (
    <ResearchFrame>
      <Outlet />
    </ResearchFrame>
  );
}
