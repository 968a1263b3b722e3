import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/admin/')({
  beforeLoad(): never {
    throw redirect({ to: '/admin/users', replace: true });
  },
});
