import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Challenge } from '../../../features/sign-in/api.ts';
import { SecondStep } from '../../../features/sign-in/second-step.tsx';

export const Route = createFileRoute('/_public/login/outside')({
  async loader({ location }): Promise<Challenge> {
    const { returnFromProvider } = await import('../../../features/sign-in/outside-return.ts');
    return returnFromProvider(location.searchStr);
  },
  staleTime: Infinity,
  component: Screen,
});

function Screen(): ReactNode {
  return <SecondStep {...Route.useLoaderData()} />;
}
