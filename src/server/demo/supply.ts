import { sql } from 'kysely';
import { DateTime } from 'luxon';
import { storeRoute } from '../catalog/routing/index.ts';
import { catalogItems } from '../catalog/services/index.ts';
import { insertVendor, vendorChoices } from '../catalog/vendors/index.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import { storeBill } from '../screening/supplier-bills/index.ts';
import type { Cast } from './cast.ts';
import { SANDBOX } from './sandbox-vendor.ts';

// The firm's supply side: two outside researchers beside the sandbox wholesaler, their routes, the
// year's work by those routes, and last month's bills.

export const RESEARCHERS = { OH: 'Buckeye Court Research', CO: 'Front Range Records' } as const;

/** The county search: a state, a county, and its suppliers with their cost and days. */
const ROUTES: [string, string | null, ...[string, number, number][]][] = [
  ['OH', 'Franklin', [RESEARCHERS.OH, 5.5, 3], [SANDBOX, 9.75, 3]],
  ['OH', null, [RESEARCHERS.OH, 7, 4], [SANDBOX, 9.75, 3]],
  ['CO', 'Denver', [RESEARCHERS.CO, 6.25, 3]],
  ['CO', 'Boulder', [RESEARCHERS.CO, 8, 4]],
  ['CO', null, [SANDBOX, 10.5, 3]],
  ['PA', null, [SANDBOX, 8.4, 3]],
];

export async function addSupplyRoutes(ctx: Context): Promise<void> {
  for (const name of Object.values(RESEARCHERS))
    await insertVendor(ctx, { name, type: 'Researcher', url: null, isActive: true });
  const ids = new Map((await vendorChoices(ctx.db)).map(({ name, id }) => [name, id]));
  const county = (await catalogItems(ctx.db)).find(
    ({ serviceNumber }) => serviceNumber === 'COUNTY',
  );
  const serviceId = found(county, 'Service').id;
  for (const [state, place, ...suppliers] of ROUTES) {
    const steps = suppliers.map(([name, cost, days]) => ({
      vendorId: ids.get(name) ?? 0,
      cost,
      days,
    }));
    await storeRoute(ctx, { serviceId, state, county: place, steps, isNew: true });
  }
}

/** Gives each finished order of the bulk history to the first supplier of its route, or to staff. */
export async function addSupplyHistory(
  { db }: Context,
  { researcher, owner }: Cast,
): Promise<void> {
  await sql`
    with done as (
      select orders.*, route.vendor_id, route.cost_cents, result_kind, outcome
      from orders join order_results on order_id = orders.id
      join ordered_services item on item.id = ordered_service_id
      join services on services.id = item.service_id
      left join lateral (
        select * from supplier_routes where service_id = services.id
          and jurisdiction in (orders.jurisdiction, left(orders.jurisdiction, 2), '')
        order by jurisdiction desc, rank limit 1) as route on true
    ), attempts as (
      insert into vendor_orders (customer_id, order_id, vendor_id, ending, started_at, accepted_at,
        ended_at, first_due_on, quoted_cents, cost_cents)
      select customer_id, id, vendor_id, 'Answered', transmitted_at, transmitted_at, completed_at,
        expected_on, cost_cents, cost_cents
      from done where vendor_id is not null order by id
    ), learned as (
      update turnarounds set vendor_id = (select vendor_id from supplier_routes route
        where route.service_id = turnarounds.service_id
          and route.jurisdiction in (turnarounds.jurisdiction, left(turnarounds.jurisdiction, 2), '')
        order by route.jurisdiction desc, rank limit 1)
    )
    insert into order_answers (customer_id, order_id, vendor_id, user_id, given_at, business_days, is_on_time, is_hit)
    select customer_id, id, vendor_id,
      case when vendor_id is not null then null when id % 5 = 0 then ${owner.id}::integer else ${researcher.id} end,
      completed_at,
      (select count(*) from generate_series(sent_on + 1, done_on, '1 day') as day where extract(isodow from day) < 6),
      done_on <= expected_on, case when result_kind = 'Records' then outcome = 'Finding' end
    from done join customer_settings using (customer_id), lateral (select
      (transmitted_at at time zone time_zone)::date as sent_on,
      (completed_at at time zone time_zone)::date as done_on) as days`.execute(db);
}

/** The wholesaler's bill for last month is right. A researcher's has an overcharge and a stranger's order. */
export async function addSupplierBills(ctx: Context, { owner, clients }: Cast): Promise<void> {
  // A month is over once it has ended for every customer.
  const [month] = clients
    .map(({ customer }) => DateTime.fromISO(ctx.now, { zone: customer.timeZone }))
    .map((now) => now.minus({ months: 1 }).toFormat('yyyy-MM'))
    .toSorted();
  for (const { id: vendorId, name } of await vendorChoices(ctx.db)) {
    const { rows } = await sql<{ reference: string; amountCents: number }>`
      select order_number as reference, cost_cents as amount_cents
      from vendor_orders join orders on orders.id = order_id
      join customer_settings on customer_settings.customer_id = orders.customer_id
      where vendor_id = ${vendorId} and cost_cents > 0
        and to_char(started_at at time zone time_zone, 'YYYY-MM') = ${month}
      order by orders.id`.execute(ctx.db);
    const [first] = rows;
    if (!first) continue;
    if (name === RESEARCHERS.OH) {
      first.amountCents += 150;
      rows.push({ reference: '49118206', amountCents: 550 });
    }
    const lines = rows.map((line, place) => ({ ...line, row: place + 2 }));
    await storeBill({ ...ctx, actor: owner }, { vendorId, number: `SAMPLE-${month}` }, lines);
  }
}
