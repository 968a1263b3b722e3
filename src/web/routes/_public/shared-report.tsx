import { createFileRoute, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SharedReportPage } from '../../features/shared-report/shared-report-page.tsx';

export const Route = createFileRoute('/_public/shared-report')({ component: Screen });

function Screen(): ReactNode {
  return <SharedReportPage token={useLocation().hash} />;
}
