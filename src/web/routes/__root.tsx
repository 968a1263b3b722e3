import { createRootRoute } from '@tanstack/react-router';
import { queryClient } from '../lib/queries.ts';
import { installationQuery } from '../lib/session.ts';

export const Route = createRootRoute({
  async beforeLoad() {
    await queryClient.ensureQueryData(installationQuery);
  },
});
