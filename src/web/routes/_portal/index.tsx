import { createFileRoute, redirect } from '@tanstack/react-router';
import { menuFor } from '../../features/shell/menu-entries.ts';

export const Route = createFileRoute('/_portal/')({
  beforeLoad({ context }): never {
    const first = menuFor(context.me)[0]?.destinations[0];
    throw redirect({ to: first?.to ?? '/api-keys', replace: true });
  },
});
