import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/admin/customers/$customerId/contacts/')({
  beforeLoad({ params }): never {
    throw redirect({
      to: '/admin/customers/$customerId',
      params,
      search: { tab: 2 },
      replace: true,
    });
  },
});
