import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_portal/invoices')({
  staticData: { access: 'Invoices.View' },
});
