import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { eraseExpiredReports } from './shared-report.ts';

export const sharing: Feature = { routes, workers: [eraseExpiredReports] };
