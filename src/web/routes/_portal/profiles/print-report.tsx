import { createFileRoute } from '@tanstack/react-router';
import { PrintReportPage } from '../../../features/profile-actions/print-report-page.tsx';

export const Route = createFileRoute('/_portal/profiles/print-report')({
  staticData: { access: 'Orders.View' },
  component: PrintReportPage,
});
