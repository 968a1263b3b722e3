import { createFileRoute } from '@tanstack/react-router';
import { ADMINISTRATORS } from '../../../../../contract/platform/permissions.ts';

export const Route = createFileRoute('/_portal/admin/connections')({
  staticData: { access: ADMINISTRATORS },
});
