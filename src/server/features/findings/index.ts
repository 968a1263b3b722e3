export { composeReport } from './compose-report.ts';
export type { Ruling } from './gate.ts';
export { composeNotice, markNoticeSent } from './public-record-notice.ts';
export { type Matter, release, resultOfSearch, ruleOn } from './release.ts';
export { issuedReports, SealedResults } from './versions.ts';
