import { createFileRoute, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { downloadMailedReport } from '../../../contract/reports.ts';
import { SharedReportPage } from '../../features/shared-report/shared-report-page.tsx';

export const Route = createFileRoute('/_public/mailed-report')({ component: Screen });

function Screen(): ReactNode {
  return <SharedReportPage source={downloadMailedReport} token={useLocation().hash} />;
}
