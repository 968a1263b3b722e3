import { sql } from 'kysely';
import { ROUTE_LIMITS } from '../../../contract/catalog/routing/routes.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/platform/fields.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { conflict, invalidField, notFound } from '../../platform/problems.ts';
import { type Compared, linesOf } from './compare.ts';
import type { ReadLine } from './read-bill.ts';

/** A line names its order by the portal's number, or else by the supplier's own. */
export async function storeBill(
  ctx: UserContext,
  { vendorId, number }: { vendorId: number; number: string },
  lines: readonly ReadLine[],
): Promise<number> {
  const bill = await ctx.db
    .insertInto('supplierBills')
    .values({ vendorId, number, uploadedBy: ctx.actor.id, uploadedAt: ctx.now })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!bill) throw invalidField('number', 'This supplier has a bill with this number already');
  await sql`
    insert into supplier_bill_lines (bill_id, row, reference, amount_cents, order_id)
    select ${bill.id}, row, line.reference, "amountCents", coalesce(
      (select orders.id from orders where order_number = line.reference and exists (
        select from vendor_orders where order_id = orders.id and vendor_id = ${vendorId})),
      (select min(order_id) from vendor_orders where vendor_id = ${vendorId} and reference = line.reference))
    from json_to_recordset(${JSON.stringify(lines)}) as line (row integer, reference text, "amountCents" bigint)`.execute(
    ctx.db,
  );
  await ctx.audit('supplier-bill.uploaded', {
    audience: 'Firm',
    details: { vendorId, name: number },
  });
  return bill.id;
}

/** A court fee is passed on, and so is no cost. It counts as billed if the amount is nearer to that. */
function costBilled({ billedCents, earlierCents, costCents, feeCents }: Compared): number {
  const total = billedCents + earlierCents;
  const beyond = total - (costCents ?? 0);
  return total >= feeCents && beyond > feeCents / 2 ? total - feeCents : total;
}

export async function acceptLines(
  ctx: Context,
  billId: number,
  lineIds: readonly number[],
): Promise<void> {
  await ctx.db
    .selectFrom('supplierBills')
    .select('id')
    .where('id', '=', billId)
    .forUpdate()
    .execute();
  const wanted = new Set(lineIds);
  const lines = (await linesOf(ctx.db, billId)).filter(({ id }) => wanted.has(id));
  if (lines.length < wanted.size) throw notFound('Line');
  const differing = lines.filter(({ verdict }) => verdict !== 'Matches');
  for (const line of differing) {
    if (!line.attemptId)
      throw conflict(`Row ${line.id} was never ordered, so no order can take its cost`);
    const cents = costBilled(line);
    if (cents < 0 || cents > toCents(ROUTE_LIMITS.dollars))
      throw conflict(
        `Row ${line.id} would give its order a cost of ${formatMoney(toDollars(cents))}`,
      );
    await ctx.db
      .updateTable('vendorOrders')
      .set({ costCents: sql`coalesce(cost_cents, 0) + ${cents - (line.costCents ?? 0)}` })
      .where('id', '=', line.attemptId)
      .execute();
  }
  await ctx.audit('supplier-bill.accepted', {
    audience: 'Firm',
    details: { billId, count: differing.length },
  });
}
