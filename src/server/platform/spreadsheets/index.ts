export { dateOrderOf, otherOrder, readsOnlyAs } from './date-order.ts';
export { spreadsheetFault } from './error-values.ts';
export type { Table } from './find-table.ts';
export { type Layout, PERSON_COLUMNS, matchColumn } from './layout.ts';
export { readUpload, OVERLONG_ROW, readTitles } from './read-upload.ts';
export { tidyText } from './tidy-text.ts';
export { centsIn } from './amounts.ts';
