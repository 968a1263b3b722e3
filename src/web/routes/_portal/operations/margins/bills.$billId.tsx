import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { idParam } from '../../../../lib/route-params.ts';
import { PAGE_PARAMS } from '../../../../lib/search.ts';
import { BillPage } from '../../../../screening/supplier-bills/bill-page.tsx';

export const Route = createFileRoute('/_portal/operations/margins/bills/$billId')({
  staticData: { access: 'Operations.Billing' },
  params: idParam('billId'),
  validateSearch: z.object(PAGE_PARAMS),
  component: Screen,
});

function Screen(): ReactNode {
  const paging = Route.useSearch();
  const navigate = Route.useNavigate();
  return (
    <BillPage
      id={Route.useParams().billId}
      paging={paging}
      onPageChange={(change) => void navigate({ search: { ...paging, ...change } })}
    />
  );
}
