import {
  exportRejectedRows,
  getImportTemplate,
  importProfiles,
  validateImport,
  validateImportRows,
} from '../../../contract/profiles/import.ts';
import { renderXlsx } from '../../exports/render.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { requireCustomer } from '../customers/index.ts';
import { readUpload } from '../spreadsheets/index.ts';
import { checkRows } from './check-rows.ts';
import { APPLICANTS } from './columns.ts';
import { importBatch } from './import-batch.ts';
import { reviewRows } from './review.ts';
import { DEFAULT_RULES, rulesFor } from './rules.ts';
import { rejectedSheet, templateSheets } from './sheets.ts';

/** A check tells which SSNs a customer has. This leaves room for a correction every two seconds. */
const CHECKS: Limit = { name: 'import checks', max: 300, minutes: 10 };

export const routes: Route[] = [
  handleInSteps(getImportTemplate, async (caller, { query: { customerId } }) => {
    const rules = customerId
      ? await caller.transaction((ctx) => rulesFor(ctx, customerId))
      : DEFAULT_RULES;
    return renderXlsx(templateSheets(rules), 'Batch import template');
  }),

  handleInSteps(validateImport, async (caller, { body: { customerId }, file }) => {
    await spend(caller, CHECKS, String(caller.actor.id));
    await caller.transaction(({ db }) => requireCustomer(db, customerId));
    if (!/\.xlsx?$/i.test(file.name.trim()))
      throw invalidField('file', 'Choose an .xls or .xlsx file');
    const table = await readUpload(APPLICANTS, file.bytes);
    const rows = await caller.transaction((ctx) => reviewRows(ctx, customerId, table.rows));
    return { ...table, rows };
  }),

  handleInSteps(validateImportRows, async (caller, { body }) => {
    await spend(caller, CHECKS, String(caller.actor.id));
    return { rows: await caller.transaction((ctx) => reviewRows(ctx, body.customerId, body.rows)) };
  }),

  handle(importProfiles, (ctx, { body }) => importBatch(ctx, body)),

  handleInSteps(exportRejectedRows, async (caller, { body }) => {
    const rules = await caller.transaction((ctx) => rulesFor(ctx, body.customerId));
    const rejected = checkRows(body.rows, rules).filter(({ errors }) => errors.length > 0);
    return renderXlsx([rejectedSheet(rejected, rules)], 'Rejected rows');
  }),
];
