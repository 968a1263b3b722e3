import * as calls from '../../../contract/billing/invoices/invoices.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import type { Context } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { renderPdf, renderXlsx } from '../../platform/rendering/render.ts';
import { requireInvoice } from './detail.ts';
import { invoiceDocument } from './invoice-document.ts';
import { neighborsOfInvoice, pageOfInvoices } from './list.ts';
import { invoiceSheets } from './sheets.ts';

/** A file names applicants and leaves the portal, so it is audited. */
async function invoiceToDownload(ctx: Context, id: number): Promise<calls.Invoice> {
  const invoice = await requireInvoice(ctx, id);
  const { customerId } = invoice;
  await ctx.audit('invoice.downloaded', { customerId, details: { invoiceId: id } });
  return invoice;
}

export const routes: Route[] = [
  handle(calls.listInvoices, (ctx, { query }) => pageOfInvoices(ctx, query)),
  handle(calls.getInvoice, (ctx, { params }) => requireInvoice(ctx, params.id)),
  handle(calls.getInvoiceNeighbors, (ctx, { params, query }) =>
    neighborsOfInvoice(ctx, params.id, query),
  ),

  handleInSteps(calls.printInvoice, async (caller, { params }) => {
    const document = await caller.transaction(async (ctx) =>
      invoiceDocument(ctx, await invoiceToDownload(ctx, params.id)),
    );
    return renderPdf(document, document.title);
  }),

  handleInSteps(calls.exportInvoice, async (caller, { params }) => {
    const [invoice, customer] = await caller.transaction(async (ctx) => {
      const one = await invoiceToDownload(ctx, params.id);
      return [one, await requireCustomer(ctx.db, one.customerId)] as const;
    });
    return renderXlsx(invoiceSheets(invoice, customer), `Invoice ${invoice.invoiceNumber}`);
  }),
];
