import { createFileRoute } from '@tanstack/react-router';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/annual-contact-update/$customerId')({
  params: idParam('customerId'),
});
