import { type RawBuilder, sql } from 'kysely';
import { toDollars } from '../../../contract/platform/fields.ts';
import {
  type Bill,
  type BillLine,
  type BillSummary,
  BillVerdict,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { placeName } from '../../catalog/services/index.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { found } from '../../platform/problems.ts';

// A verdict is worked out each time that it is read, so it follows orders that finish later.

export interface Compared extends Pick<
  BillLine,
  'id' | 'reference' | 'orderId' | 'serviceName' | 'ending' | 'verdict'
> {
  readonly jurisdiction: string | null;
  readonly attemptId: number | null;
  readonly billedCents: number;
  readonly earlierCents: number;
  readonly costCents: number | null;
  readonly feeCents: number;
}

const compared = (billId: unknown): RawBuilder<Compared> => sql`
  select line.id, line.reference, line.order_id, billed_cents, earlier_cents, fee_cents, cost_cents,
    attempt_id, ending, services.name as service_name, orders.jurisdiction,
    case when line.order_id is null then 'NeverOrdered'
      when billed_cents + earlier_cents in (cost_cents, cost_cents + fee_cents) then 'Matches'
      when earlier_cents <> 0 then 'BilledBefore'
      else 'Differs' end as verdict
  from supplier_bills bill
  cross join lateral (
    select min(row) as id, min(reference) as reference, order_id, sum(amount_cents)::bigint as billed_cents
    from supplier_bill_lines where bill_id = bill.id
    group by order_id, case when order_id is null then row end) as line
  cross join lateral (
    select coalesce(sum(amount_cents), 0)::bigint as earlier_cents
    from supplier_bill_lines other join supplier_bills earlier on earlier.id = other.bill_id
    where other.order_id = line.order_id and earlier.vendor_id = bill.vendor_id and earlier.id < bill.id) as before
  cross join lateral (
    select sum(cost_cents) as cost_cents, max(id) as attempt_id, (array_agg(ending order by id desc))[1] as ending
    from vendor_orders where order_id = line.order_id and vendor_id = bill.vendor_id) as attempts
  cross join lateral (
    select coalesce(sum(amount_cents), 0) as fee_cents
    from order_fees where order_id = line.order_id and status = 'Approved'
      -- The customer pays a court's fee once, so only the supplier that searched can pass it on.
      and (attempts.ending is null or attempts.ending = 'Answered' or exists (
        select from order_answers where order_id = line.order_id and vendor_id = bill.vendor_id))) as fees
  left join orders on orders.id = line.order_id
  left join ordered_services on ordered_services.id = orders.ordered_service_id
  left join services on services.id = ordered_services.service_id
  where bill.id = ${billId}`;

/** Those in question come first. */
export async function linesOf(db: Db, billId: number): Promise<Compared[]> {
  const { rows } = await sql<Compared>`
    select * from (${compared(billId)}) as lines
    order by array_position(${BillVerdict.options}::text[], verdict), id`.execute(db);
  return rows;
}

export const presentLine = (line: Compared): BillLine => ({
  ...line,
  place: line.jurisdiction && placeName(line.jurisdiction),
  billed: toDollars(line.billedCents),
  billedBefore: toDollars(line.earlierCents),
  expected: line.costCents === null ? null : toDollars(line.costCents),
  courtFees: toDollars(line.feeCents),
});

type Sums = { verdict: BillVerdict; count: number; cents: number }[];

export async function summariesOf(db: Db, ids: readonly number[]): Promise<BillSummary[]> {
  const rows = await db
    .selectFrom('supplierBills')
    .innerJoin('vendors', 'vendors.id', 'vendorId')
    .select(['supplierBills.id', 'number', 'uploadedAt', 'vendors.name as vendorName'])
    .select(
      sql<Sums>`(select json_agg(sums) from (
        select verdict, count(*), sum(billed_cents) as cents
        from (${compared(sql`supplier_bills.id`)}) as lines group by verdict) as sums)`.as('sums'),
    )
    .where('supplierBills.id', '=', anyOf(ids))
    .orderBy('supplierBills.id', 'desc')
    .execute();
  return rows.map(({ sums, ...bill }) => ({
    ...bill,
    total: toDollars(sums.reduce((total, { cents }) => total + cents, 0)),
    sums: Object.fromEntries(
      BillVerdict.options.map((verdict) => {
        const { count = 0, cents = 0 } = sums.find((sum) => sum.verdict === verdict) ?? {};
        return [verdict, { count, amount: toDollars(cents) }];
      }),
    ) as BillSummary['sums'],
  }));
}

export async function requireBill(db: Db, id: number): Promise<Bill> {
  const summary = found((await summariesOf(db, [id]))[0], 'Bill');
  const { rows } = await sql<{ count: number; cents: number }>`
    with span as (
      select bill.vendor_id, min(started_at) as first, max(started_at) as last
      from supplier_bills bill join supplier_bill_lines line on line.bill_id = bill.id
      join vendor_orders attempt on attempt.order_id = line.order_id and attempt.vendor_id = bill.vendor_id
      where bill.id = ${id} group by bill.vendor_id)
    select count(*), coalesce(sum(cost_cents), 0) as cents
    from span join vendor_orders attempt using (vendor_id)
    where started_at between first and last and ending is not null and cost_cents > 0
      and not exists (select from supplier_bill_lines line join supplier_bills bill on bill.id = bill_id
        where line.order_id = attempt.order_id and bill.vendor_id = attempt.vendor_id)`.execute(db);
  return {
    ...summary,
    unbilled: { count: rows[0]?.count ?? 0, amount: toDollars(rows[0]?.cents ?? 0) },
  };
}
