export { composeReport } from './compose-report.ts';
export type { Ruling } from './gate.ts';
export { composeNotice, giveNotice, markNoticeSent } from './public-record-notice.ts';
export { deliver, type Matter, release, resultOfSearch, ruleOn } from './release.ts';
export { caseHash, rememberCorrection } from './corrections.ts';
export { itemsByKey, keyOfRecord, reportItemsOf } from './report-items.ts';
export { addStatement, statementsOf } from './statements.ts';
export { type IssuedReport, issuedReports, issueReport, SealedResults } from './versions.ts';
