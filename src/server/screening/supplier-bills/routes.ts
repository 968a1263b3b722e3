import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import {
  acceptBillLines,
  BillVerdict,
  deleteSupplierBill,
  exportSupplierBill,
  getSupplierBill,
  listBillLines,
  listSupplierBills,
  readBillColumns,
  uploadSupplierBill,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { billColumnsOf, rememberBillColumns, vendorChoices } from '../../catalog/vendors/index.ts';
import type { Context } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { found, invalidField, notFound } from '../../platform/problems.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import type { Sheet, SheetColumn } from '../../platform/rendering/sheet.ts';
import { linesOf, presentLine, requireBill, summariesOf } from './compare.ts';
import { columnsOfBill, linesOfBill } from './read-bill.ts';
import { acceptLines, storeBill } from './store.ts';

const VERDICT_NAMES: Record<BillVerdict, string> = {
  Matches: 'Matches',
  Differs: 'Differs',
  BilledBefore: 'Billed before',
  NeverOrdered: 'Never ordered',
};

async function sheetOf({ db }: Context, id: number): Promise<Sheet> {
  const { vendorName, number } = await requireBill(db, id);
  const money = (title: string): SheetColumn => ({ title, type: 'money' });
  return {
    name: 'Bill',
    heading: [`${vendorName}, bill ${number}`],
    columns: [
      { title: 'Row', type: 'number' },
      ...['Order', 'Search', 'Place', 'Verdict'].map((title) => ({ title })),
      ...['Billed', 'Billed before', 'Expected', 'Court fees'].map(money),
    ],
    rows: (await linesOf(db, id))
      .map(presentLine)
      .map((line) => [
        line.id,
        line.reference,
        line.serviceName,
        line.place,
        VERDICT_NAMES[line.verdict],
        line.billed,
        line.billedBefore,
        line.expected,
        line.courtFees,
      ]),
  };
}

export const routes: Route[] = [
  handle(listSupplierBills, async ({ db }, { query }) => {
    const bills = await db.selectFrom('supplierBills').select('id').orderBy('id', 'desc').execute();
    const ids = bills.slice(offsetOf(query), offsetOf(query) + query.PageSize).map(({ id }) => id);
    return {
      ...paged(query, await summariesOf(db, ids), bills.length),
      vendors: await vendorChoices(db),
    };
  }),

  handleInSteps(readBillColumns, async (caller, { file, body }) =>
    columnsOfBill(
      file.bytes,
      await caller.transaction(({ db }) => billColumnsOf(db, body.vendorId)),
    ),
  ),

  handleInSteps(uploadSupplierBill, async (caller, { file, body }) => {
    const lastTime = await caller.transaction(({ db }) => billColumnsOf(db, body.vendorId));
    const { referenceColumn, amountColumn } = await columnsOfBill(file.bytes, {
      referenceColumn: body.referenceColumn ?? lastTime.referenceColumn,
      amountColumn: body.amountColumn ?? lastTime.amountColumn,
    });
    if (!referenceColumn)
      throw invalidField('referenceColumn', "Choose the column with the order's number");
    if (!amountColumn || amountColumn === referenceColumn)
      throw invalidField('amountColumn', 'Choose the column with the amount');
    const lines = await linesOfBill(file.bytes, referenceColumn, amountColumn);
    return caller.transaction(async (ctx) => {
      await rememberBillColumns(ctx.db, body.vendorId, { referenceColumn, amountColumn });
      return requireBill(ctx.db, await storeBill(ctx, body, lines));
    });
  }),

  handle(getSupplierBill, ({ db }, { params }) => requireBill(db, params.id)),

  handle(listBillLines, async ({ db }, { params, query }) => {
    const lines = await linesOf(db, params.id);
    if (lines.length === 0) throw notFound('Bill');
    const shown = lines.slice(offsetOf(query), offsetOf(query) + query.PageSize);
    return paged(query, shown.map(presentLine), lines.length);
  }),

  handleInSteps(exportSupplierBill, async (caller, { params }) =>
    renderXlsx([await caller.transaction((ctx) => sheetOf(ctx, params.id))], 'supplier-bill'),
  ),

  handle(acceptBillLines, async (ctx, { params, body }) => {
    await acceptLines(ctx, params.id, body.lineIds);
    return requireBill(ctx.db, params.id);
  }),

  handle(deleteSupplierBill, async (ctx, { params }) => {
    const deleted = await ctx.db
      .deleteFrom('supplierBills')
      .where('id', '=', params.id)
      .returning(['vendorId', 'number as name'])
      .executeTakeFirst();
    await ctx.audit('supplier-bill.deleted', { audience: 'Firm', details: found(deleted, 'Bill') });
  }),
];
