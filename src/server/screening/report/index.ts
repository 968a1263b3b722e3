export { composeReport, gatherReport } from './compose-report.ts';
export { recordBlocks } from './record-blocks.ts';
export {
  caseKey,
  currentItem,
  itemsByKey,
  reportItemsOf,
  hiddenItemKeys,
  visibleItemsOf,
  withRows,
} from './report-items.ts';
export { addDisputeStatement, addStatement, statementsOf } from './statements.ts';
export {
  type Edition,
  editionOf,
  type IssuedReport,
  issuedReports,
  isSuperseded,
  versionColumns,
} from './versions.ts';
export { wordReport } from './word-report.ts';
