import { type RawBuilder, sql } from 'kysely';
import { DateTime } from 'luxon';
import {
  exportMargins,
  getMargins,
  type MarginFigures,
  type Margins,
} from '../../../contract/activity/margins/margins.ts';
import { MarginGroup } from '../../../contract/platform/choices.ts';
import { toDollars } from '../../../contract/platform/fields.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { placeName } from '../../catalog/services/index.ts';
import type { Context } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import type { Sheet } from '../../platform/rendering/sheet.ts';
import { isWithin, type ReportPeriod, requirePeriod } from './period.ts';

// Revenue is counted as the invoices count it: on the day of the charge, in the customer's time zone.
// A cost falls on the day that the supplier got the order, and a credit on the day that it was given.

/** Each sum of money in the period, with the order that it belongs to, if any. */
const entriesIn = (period: ReportPeriod): RawBuilder<unknown> => sql`
  with sold as (
    select * from charges
    where charged_on between ${period.From} and ${period.To} and (invoice_id is not null or not is_suppressed)
  ), parts as (
    -- A package's price is shared among the orders that it covers, by their list prices on that day.
    select sold.id, orders.id as order_id, listed.cents::numeric as weight,
      sum(listed.cents) over (partition by sold.id order by orders.id) as so_far,
      sum(listed.cents) over (partition by sold.id) as whole
    from sold
    join ordered_services part on part.profile_id = sold.profile_id and part.parent_id = sold.ordered_service_id
    join orders on orders.ordered_service_id = part.id and orders.price_cents = 0
    join services on services.id = part.service_id
    cross join lateral (select greatest(1, coalesce(
      (select price_cents from former_prices where service_id = services.id and ended_at > orders.transmitted_at
        order by ended_at, id limit 1), services.price_cents)) as cents offset 0) as listed
    where sold.kind = 'Package'
  )
  select customer_id, coalesce(parts.order_id, sold.order_id) as order_id, null::integer as vendor_id,
    charged_on as day, sold.kind, invoice_id is not null as is_invoiced,
    -- Rounding the running sum keeps the shares' total exact.
    coalesce(round(amount_cents * so_far::numeric / whole) - round(amount_cents * (so_far - weight) / whole),
      amount_cents)::bigint as cents
  from sold left join parts using (id)
  union all
  select entry.customer_id, null, null, entry.made_on, 'Credit', null, entry.amount_cents
  from invoice_transactions entry left join invoice_transactions reversed on reversed.id = entry.reverses_id
  where 'Credit' in (entry.kind, reversed.kind) and entry.made_on between ${period.From} and ${period.To}
  union all
  select customer_id, order_id, vendor_id, (started_at at time zone time_zone)::date, 'Cost', null,
    case when ending is null then coalesce(cost_cents, quoted_cents) else cost_cents end
  from vendor_orders join customer_settings using (customer_id)
  where ${isWithin('started_at', period, sql`time_zone`)}`;

const NO_ORDER = sql`case when entry.kind = 'Credit' then 'Credits' else 'Monitoring and other charges' end`;

const GROUPS: Record<MarginGroup, RawBuilder<string>> = {
  Service: sql`coalesce((select services.name from ordered_services item
    join services on services.id = item.service_id where item.id = orders.ordered_service_id), ${NO_ORDER})`,
  Customer: sql`(select short_name || ' (' || customer_number || ')' from customers where id = entry.customer_id)`,
  // An order's revenue goes to whoever gave its result, or has it now.
  Supplier: sql`case when orders.id is null then ${NO_ORDER} else coalesce(
    (select name from vendors where id = coalesce(entry.vendor_id, (select vendor_id from vendor_orders
      where order_id = orders.id and is_latest and coalesce(ending, 'Answered') = 'Answered'))),
    'The firm itself') end`,
  County: sql`case when orders.id is null then ${NO_ORDER} else coalesce(orders.jurisdiction, 'No place') end`,
  Month: sql`to_char(day, 'YYYY-MM')`,
};

type Sums = Record<
  'orders' | 'sold' | 'invoiced' | 'credited' | 'cost' | 'fees' | 'uncosted',
  number
> & {
  key: string | null;
};

function nameOf(key: string, by: MarginGroup): string {
  if (by === 'Month') return DateTime.fromISO(key).toFormat('LLLL yyyy', { locale: 'en-US' });
  return by === 'County' && /^[A-Z]{2}(\/|$)/.test(key) ? placeName(key) : key;
}

const figuresOf = ({ orders, sold, credited, cost, fees, uncosted }: Sums): MarginFigures => ({
  orders,
  revenue: toDollars(sold - credited),
  cost: toDollars(cost),
  fees: toDollars(fees),
  margin: toDollars(sold - credited - cost - fees),
  uncosted,
});

/** Every row: months in their order, and anything else by its revenue. */
export async function marginsOf(
  { db }: Context,
  query: ReportPeriod & { By: MarginGroup },
): Promise<Omit<Margins, 'page' | 'pageSize' | 'totalCount'>> {
  requirePeriod(query);
  const sum = (condition: string): RawBuilder<number> =>
    sql`coalesce(sum(cents) filter (where ${sql.raw(condition)}), 0)::bigint`;
  const { rows } = await sql<Sums>`
    select key, count(distinct order_id) filter (where kind = 'Order') as orders,
      ${sum('is_invoiced is not null')} as sold, ${sum('is_invoiced')} as invoiced,
      ${sum("kind = 'Credit'")} as credited, ${sum("kind = 'Cost'")} as cost, ${sum("kind = 'Fee'")} as fees,
      count(*) filter (where cents is null) as uncosted
    from (select entry.*, ${GROUPS[query.By]} as key
      from (${entriesIn(query)}) as entry left join orders on orders.id = entry.order_id) as keyed
    group by rollup (key)
    order by key is not null, ${query.By === 'Month' ? sql`key` : sql`sold desc, key`}`.execute(db);
  const [total, ...groups] = rows as [Sums, ...Sums[]];
  return {
    items: groups.map((sums) => ({
      id: sums.key ?? '',
      name: nameOf(sums.key ?? '', query.By),
      ...figuresOf(sums),
    })),
    total: figuresOf(total),
    invoiced: toDollars(total.invoiced),
    notYetInvoiced: toDollars(total.sold - total.invoiced),
    credited: toDollars(total.credited),
  };
}

export const marginRoutes: Route[] = [
  handle(getMargins, async (ctx, { query }) => {
    const { items, ...totals } = await marginsOf(ctx, query);
    const shown = items.slice(offsetOf(query), offsetOf(query) + query.PageSize);
    return { ...paged(query, shown, items.length), ...totals };
  }),

  handleInSteps(exportMargins, async (caller, { query }) => {
    const { items, total } = await caller.transaction((ctx) => marginsOf(ctx, query));
    const sheet: Sheet = {
      name: 'Margins',
      heading: [`Margins from ${query.From} to ${query.To}`],
      columns: [
        { title: query.By },
        { title: 'Orders', type: 'number' },
        ...['Revenue', 'Supplier cost', 'Fees passed on', 'Margin'].map((title) => ({
          title,
          type: 'money' as const,
        })),
        { title: 'Searches without a cost', type: 'number' },
      ],
      rows: [...items, { name: 'Total', ...total }].map((row) => [
        row.name,
        row.orders,
        row.revenue,
        row.cost,
        row.fees,
        row.margin,
        row.uncosted,
      ]),
    };
    return renderXlsx([sheet], 'margins');
  }),
];
