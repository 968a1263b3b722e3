import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/profiles')({
  staticData: { access: 'Profiles.View' },
});
