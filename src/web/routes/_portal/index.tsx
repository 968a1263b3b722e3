import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/')({
  beforeLoad(): never {
    throw redirect({ to: '/dashboard', replace: true });
  },
});
