import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/annual-contact-update/$customerId/contacts/')({
  beforeLoad({ params }): never {
    throw redirect({ to: '/annual-contact-update/$customerId', params, replace: true });
  },
});
