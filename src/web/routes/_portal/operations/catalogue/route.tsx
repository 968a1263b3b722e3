import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/operations/catalogue')({
  staticData: { access: 'Operations.Configure' },
});
