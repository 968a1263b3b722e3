import { createFileRoute } from '@tanstack/react-router';
import { idParam } from '../../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/profiles/$profileId')({
  params: idParam('profileId'),
  // Another profile starts afresh: no revealed value or open dialog carries over.
  remountDeps: ({ params }) => params,
});
