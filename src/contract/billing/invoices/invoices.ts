import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { InvoiceSort, InvoiceStatus } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, Ids, line, Money } from '../../platform/fields.ts';
import { FilterOperator, SearchOption } from '../../platform/filters.ts';
import { Neighbors, pageOf, pageQuery } from '../../platform/paging.ts';

export const INVOICE_PAGE_SIZE = 10_000;

const Figures = z.object({
  numberOfProfiles: z.int(),
  numberOfOrders: z.int(),
  total: Money,
  /** Payments and credits, less refunds. */
  transactions: Money,
  balance: Money,
});
export type InvoiceFigures = z.infer<typeof Figures>;

const InvoiceSummary = Figures.extend({
  id: Id,
  invoiceNumber: z.string(),
  invoiceDate: z.string(),
  dueOn: z.string(),
  customerId: Id,
  customerName: z.string(),
  status: InvoiceStatus,
});
export type InvoiceSummary = z.infer<typeof InvoiceSummary>;

const Compared = z.number().min(-1e9).max(1e9).optional();
const Operator = FilterOperator.default('Equal');

const InvoiceFilter = z.object({
  'Filter.CustomerIds': Ids.default([]),
  'Filter.InvoiceNumber.Text': line(255).optional(),
  'Filter.InvoiceNumber.SearchOption': SearchOption.default('Contains'),
  'Filter.CustomerName.Text': line(255).optional(),
  'Filter.CustomerName.SearchOption': SearchOption.default('Contains'),
  'Filter.InvoiceDate.Start': Day.optional(),
  'Filter.InvoiceDate.End': Day.optional(),
  'Filter.Status': z.array(InvoiceStatus).max(10).default([]),
  'Filter.NumberOfProfiles.Value': Compared,
  'Filter.NumberOfProfiles.Operator': Operator,
  'Filter.NumberOfOrders.Value': Compared,
  'Filter.NumberOfOrders.Operator': Operator,
  'Filter.Total.Value': Compared,
  'Filter.Total.Operator': Operator,
  'Filter.Transactions.Value': Compared,
  'Filter.Transactions.Operator': Operator,
  'Filter.Balance.Value': Compared,
  'Filter.Balance.Operator': Operator,
  OrderBy: InvoiceSort.default('InvoiceDate'),
  Ascending: z.boolean().default(false),
});
export type InvoiceFilter = z.output<typeof InvoiceFilter>;

const READ = { method: 'GET', access: 'Invoices.View' } as const;

export const listInvoices = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices',
  summary: 'Invoices, with the totals of all that pass the filters',
  query: InvoiceFilter.extend({
    ...pageQuery(),
    PageSize: z.int().min(1).max(INVOICE_PAGE_SIZE).default(INVOICE_PAGE_SIZE),
  }),
  response: pageOf(InvoiceSummary).extend({ totals: Figures }),
});

export const exportInvoices = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices/export',
  summary: 'The invoice list as an Excel workbook, of up to 10,000 rows',
  query: InvoiceFilter,
  download: true,
});

export const startInvoiceExport = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/invoice-export`,
  summary: 'Export the invoice list in the background',
  access: READ.access,
  query: InvoiceFilter,
});

export const ChargeKind = z.enum(['Package', 'Order', 'Fee', 'Other']);
export type ChargeKind = z.infer<typeof ChargeKind>;

const InvoiceLine = z.object({
  id: Id,
  kind: ChargeKind,
  description: z.string(),
  amount: Money,
  chargedOn: z.string(),
  accountingCode: z.string().nullable(),
  profileId: Id.nullable(),
  profileNumber: z.string().nullable(),
  /** Null without `Profiles.View`. */
  profileName: z.string().nullable(),
  /** The service's id on the profile. Null, like the order, where the caller may not see it. */
  serviceId: Id.nullable(),
  orderId: Id.nullable(),
  orderNumber: z.string().nullable(),
  /** Its profile was canceled and suppressed after the invoice was issued. */
  isCredited: z.boolean(),
});
export type InvoiceLine = z.infer<typeof InvoiceLine>;

export const TransactionKind = z.enum([
  'Card',
  'Check',
  'Transfer',
  'Credit',
  'Refund',
  'Reversal',
]);
export type TransactionKind = z.infer<typeof TransactionKind>;

const InvoiceTransaction = z.object({
  id: Id,
  kind: TransactionKind,
  /** What it takes off the balance, so a refund is negative. */
  amount: Money,
  /** Charged to the card on top of the amount. Negative where it went back with a refund. */
  cardFee: Money,
  madeOn: z.string(),
  note: z.string().nullable(),
  /** For a reversal: the transaction that it undoes. */
  reversesId: Id.nullable(),
  isReversed: z.boolean(),
  /** Only a transaction that was entered by hand, and has not been reversed, can be reversed. */
  isReversible: z.boolean(),
});
export type InvoiceTransaction = z.infer<typeof InvoiceTransaction>;

/** A card payment that is neither paid nor failed yet, and so bars another. */
export const OpenPaymentStatus = z.enum(['Started', 'Held', 'Unknown']);
export type OpenPaymentStatus = z.infer<typeof OpenPaymentStatus>;

export const Invoice = InvoiceSummary.extend({
  periodStart: z.string().nullable(),
  periodEnd: z.string().nullable(),
  billedTo: z.string(),
  billedAddress: z.string().nullable(),
  lines: z.array(InvoiceLine),
  accountingCodes: z.array(z.object({ code: z.string().nullable(), amount: Money })),
  transactionList: z.array(InvoiceTransaction),
  openPayment: OpenPaymentStatus.nullable(),
  /** The gateway has not yet confirmed a refund to a card. */
  hasOpenRefund: z.boolean(),
  /** What was paid, less what was refunded. */
  refundable: Money,
  /** The card payments of which something can still be refunded. */
  refundableCards: z.array(z.object({ id: Id, card: z.string().nullable(), amount: Money })),
  /** How to pay other than by card. */
  paymentInstructions: z.string(),
});
export type Invoice = z.infer<typeof Invoice>;

export const getInvoice = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices/{id}',
  summary: 'An invoice with its lines and transactions',
  params: IdParams,
  response: Invoice,
});

export const getInvoiceNeighbors = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices/{id}/prev-and-next',
  summary: 'The invoices before and after this one in the list',
  params: IdParams,
  query: InvoiceFilter,
  response: Neighbors,
});

export const printInvoice = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices/{id}/print',
  summary: 'An invoice as a PDF',
  params: IdParams,
  download: true,
});

export const exportInvoice = endpoint({
  ...READ,
  path: '/gateway-api/v1/invoices/{id}/export',
  summary: "An invoice's lines, accounting codes and transactions as an Excel workbook",
  params: IdParams,
  download: true,
});
