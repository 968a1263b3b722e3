export { composeReport } from './compose-report.ts';
