import {
  exportInvoices,
  INVOICE_PAGE_SIZE,
  type InvoiceFilter,
  startInvoiceExport,
} from '../../../contract/billing/invoices/invoices.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import { type FileTask, type Reader, startTask } from '../../accounts/tasks/index.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { type Download, handleInSteps, type Route } from '../../platform/http/route.ts';
import { tooLarge } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import { pageOfInvoices } from './list.ts';
import { listSheet } from './sheets.ts';

const EXPORTS: Limit = { name: 'invoice exports', max: 60, minutes: 60 };

function requireRoom(count: number): void {
  if (count > INVOICE_PAGE_SIZE)
    throw tooLarge('An export holds at most 10,000 invoices. Narrow the list');
}

async function workbookOf(
  reader: Reader,
  filter: InvoiceFilter,
): Promise<{ file: Download; total: number }> {
  const sheet = await reader.transaction(async (ctx) => {
    const page = { ...filter, Page: 1, PageSize: INVOICE_PAGE_SIZE };
    const { items, totalCount } = await pageOfInvoices(ctx, page);
    requireRoom(totalCount);
    const [only, another] = new Set(items.map(({ customerId }) => customerId));
    const style = only && !another ? requireCustomer(ctx.db, only) : requireFirm(ctx.db);
    return listSheet(items, await style);
  });
  return { file: await renderXlsx([sheet], 'Invoices'), total: sheet.rows.length };
}

export const invoiceExportTask: FileTask<InvoiceFilter> = {
  kind: 'InvoiceExport',
  access: exportInvoices.access,
  request: sealable('invoice export task', exportInvoices.query),
  perStep: 0,
  finish: async (reader, { request }) => ({
    ...(await workbookOf(reader, request)),
    profileIds: [],
  }),
};

export const exportRoutes: Route[] = [
  handleInSteps(
    exportInvoices,
    async (caller, { query }) => (await workbookOf(caller, query)).file,
  ),

  handleInSteps(startInvoiceExport, async (caller, { query }) => {
    await spend(caller, EXPORTS, String(caller.actor.id));
    return caller.transaction(async (ctx) => {
      const { totalCount } = await pageOfInvoices(ctx, { ...query, Page: 1, PageSize: 1 });
      requireRoom(totalCount);
      return startTask(ctx, invoiceExportTask, { request: query, total: totalCount });
    });
  }),
];
