import { createFileRoute } from '@tanstack/react-router';
import { idParam } from '../../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/admin/customers/$customerId')({
  params: idParam('customerId'),
});
