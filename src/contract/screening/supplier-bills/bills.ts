import * as z from 'zod';
import { VendorEnding } from '../../catalog/vendors/vendors.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line, Money } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';

const PATH = '/gateway-api/v1/operations/supplier-bills';
const access = 'Operations.Billing';

export const BILL_LIMITS = { rows: 20_000, bytes: 5 * 1024 * 1024 } as const;
const upload = { maxBytes: BILL_LIMITS.bytes };

export const BillVerdict = z.enum(['Differs', 'BilledBefore', 'NeverOrdered', 'Matches']);
export type BillVerdict = z.infer<typeof BillVerdict>;

const Sum = z.object({ count: z.int(), amount: Money });

const BillSummary = z.object({
  id: Id,
  vendorName: z.string(),
  number: z.string(),
  uploadedAt: Instant,
  total: Money,
  sums: z.record(BillVerdict, Sum),
});
export type BillSummary = z.infer<typeof BillSummary>;

const Bill = BillSummary.extend({
  unbilled: Sum.meta({
    description: "Finished searches from the same days that are on none of the supplier's bills",
  }),
});
export type Bill = z.infer<typeof Bill>;

/** All rows of a bill for one order, or one row that names none. */
const BillLine = z.object({
  id: z.int().meta({ description: 'Its first row in the file' }),
  reference: z.string().nullable(),
  orderId: Id.nullable(),
  serviceName: z.string().nullable(),
  place: z.string().nullable(),
  billed: Money,
  billedBefore: Money,
  expected: Money.nullable().meta({
    description: 'Null if it was never ordered, or its route has no cost',
  }),
  courtFees: Money,
  ending: VendorEnding.nullable(),
  verdict: BillVerdict,
});
export type BillLine = z.infer<typeof BillLine>;

const Title = line(100);

export const listSupplierBills = endpoint({
  method: 'GET',
  path: PATH,
  summary: "The suppliers' bills, the newest first, and the suppliers that could send one",
  access,
  query: z.object(pageQuery()),
  response: pageOf(BillSummary).extend({
    vendors: z.array(z.object({ id: Id, name: z.string() })),
  }),
});

const BillColumns = z.object({
  columns: z.array(z.object({ title: z.string(), sample: z.string().nullable() })),
  referenceColumn: z.string().nullable(),
  amountColumn: z.string().nullable(),
});
export type BillColumns = z.infer<typeof BillColumns>;

export const readBillColumns = endpoint({
  method: 'PUT',
  path: `${PATH}/columns`,
  summary: "A bill's columns, and which two would be read: as last time, or else by their titles",
  access,
  upload,
  body: z.object({ vendorId: Id }),
  response: BillColumns,
});

export const uploadSupplierBill = endpoint({
  method: 'POST',
  path: PATH,
  summary: "Compare a supplier's bill with what was ordered. Its columns are remembered",
  access,
  upload,
  body: z.object({
    vendorId: Id,
    number: line(60),
    referenceColumn: Title.optional(),
    amountColumn: Title.optional(),
  }),
  response: Bill,
});

export const getSupplierBill = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'How much of a bill matches, differs, or was never ordered',
  access,
  params: IdParams,
  response: Bill,
});

export const listBillLines = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/lines`,
  summary: "A bill's lines, those in question first",
  access,
  params: IdParams,
  query: z.object(pageQuery()),
  response: pageOf(BillLine),
});

export const exportSupplierBill = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/sheet`,
  summary: "A bill's lines as a workbook, to send back to the supplier. It names nobody",
  access,
  params: IdParams,
  download: true,
});

export const acceptBillLines = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/accept`,
  summary: 'Take what these lines bill as the cost of their orders',
  access,
  params: IdParams,
  body: z.object({ lineIds: Ids.min(1) }),
  response: Bill,
});

export const deleteSupplierBill = endpoint({
  method: 'DELETE',
  path: `${PATH}/{id}`,
  summary: 'Delete a bill. Costs that were accepted from it stay',
  access,
  params: IdParams,
});
