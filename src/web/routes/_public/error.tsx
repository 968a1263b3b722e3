import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ErrorPage } from '../../features/errors/error-page.tsx';
import { param } from '../../lib/search.ts';

export const Route = createFileRoute('/_public/error')({
  validateSearch: z.object({ code: param.text(), description: param.text() }),
  component: Screen,
});

function Screen(): ReactNode {
  return <ErrorPage {...Route.useSearch()} />;
}
