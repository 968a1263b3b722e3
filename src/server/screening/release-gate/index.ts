import type { Feature } from '../../platform/feature.ts';
import { outdatedRoutes } from './outdated-reports.ts';
import { outdatedTaskRoutes, outdatedWorkers } from './outdated-tasks.ts';
import { postUndeliveredNotice } from './public-record-notice.ts';
import { categoryRoutes } from './unconfirmed-charges.ts';
import { upgradeRecords } from './upgrade.ts';

export {
  answerQuestions,
  answerRepetition,
  correctionInDoubt,
  questionsOn,
} from './answer-questions.ts';
export { areAllDeleted, correctCase, liftDeletion } from './corrections.ts';
export { resultOfSearch } from './decide/decide-report.ts';
export { discardEntry, setEntryState, storeEntry, storeOutcome, SealedOutcome } from './entries.ts';
export { explainEntry, maskRecord } from './explain-entry.ts';
export { otherProfilesOf, reissueOtherReports } from './other-reports.ts';
export { checkReport } from './outdated-reports.ts';
export { reissueTask, reportCheckTask } from './outdated-tasks.ts';
export { carryStatements, keepStatement } from './person-statements.ts';
export { composeNotice, markNoticeSent } from './public-record-notice.ts';
export { type HeldRecord, oldDisciplineOnFile, recordsOnFile } from './records-on-file.ts';
export { hasCaseHash, insertRecords, type OrderInHand } from './records.ts';
export { loadReportFile } from './report-file.ts';
export { correctResult, rememberCorrection, UNVERIFIED } from './result-corrections.ts';
export { settleReport } from './settle-report.ts';

export const releaseGate: Feature = {
  routes: [...outdatedRoutes, ...outdatedTaskRoutes, ...categoryRoutes],
  workers: [...outdatedWorkers, postUndeliveredNotice],
  upgrade: upgradeRecords,
};
export { leadsFor } from './confirmations.ts';
export { hasLeads } from './decide/leads.ts';
export { secondLookAt } from './decide/second-look.ts';
export { siftTrace, textOfTrace, withoutTraceText } from './sift-trace.ts';
