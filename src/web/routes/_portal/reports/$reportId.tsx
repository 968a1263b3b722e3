import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ReportPage } from '../../../features/reports/report-page.tsx';
import { idParam } from '../../../lib/route-params.ts';

export const Route = createFileRoute('/_portal/reports/$reportId')({
  staticData: { access: 'Reports.View' },
  params: idParam('reportId'),
  component: Screen,
});

function Screen(): ReactNode {
  return <ReportPage id={Route.useParams().reportId} />;
}
