import { createFileRoute, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { downloadSharedReport } from '../../../contract/profiles/email.ts';
import { SharedReportPage } from '../../features/shared-report/shared-report-page.tsx';

export const Route = createFileRoute('/_public/shared-report')({ component: Screen });

function Screen(): ReactNode {
  return <SharedReportPage source={downloadSharedReport} token={useLocation().hash} />;
}
