import { type Expression, sql, type SqlBool } from 'kysely';
import { DateTime } from 'luxon';
import type * as z from 'zod';
import {
  type ChartQuery,
  getHitRatio,
  getProfilesTurnaround,
  getServiceTurnaround,
  type GridStep,
  type Series,
  type Tally,
} from '../../../contract/dashboards.ts';
import { dayOf } from '../../../contract/dates.ts';
import { addDays } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { timeZoneOf } from '../customers/index.ts';
import { ofCustomers } from './customers.ts';

const SECONDS_A_DAY = 86_400;
const UNITS = { Day: 'day', Week: 'week', Month: 'month' } as const;

const PROFILES = sql<boolean>`service_id = 0`;
const ORDERS = sql<boolean>`service_id <> 0`;
const SUMS = [
  sql<number>`sum(count)::integer`.as('count'),
  sql<number>`sum(hits)::integer`.as('hits'),
  sql<number>`sum(seconds)::bigint`.as('seconds'),
] as const;

type Query = z.output<typeof ChartQuery>;

function tally(rows: readonly Record<'count' | 'hits' | 'seconds', number>[]): Tally {
  const sum = (key: keyof (typeof rows)[number]): number =>
    rows.reduce((total, row) => total + row[key], 0);
  const [count, hits] = [sum('count'), sum('hits')];
  return {
    count,
    hits,
    hitRatio: count > 0 ? hits / count : null,
    averageDays: count > 0 ? sum('seconds') / count / SECONDS_A_DAY : null,
  };
}

/** Weeks start on Monday. The first and last step are cut to the period. */
function spansOf(first: string, last: string, step: GridStep): { start: string; end: string }[] {
  const spans = [];
  for (let start = first; start <= last;) {
    const end = DateTime.fromISO(start, { zone: 'utc' }).endOf(UNITS[step]).toFormat('yyyy-MM-dd');
    spans.push({ start, end: end < last ? end : last });
    start = addDays(end, 1);
  }
  return spans;
}

interface Period {
  readonly timeZone: string;
  readonly first: string;
  readonly last: string;
  readonly within: Expression<SqlBool>;
}

async function periodOf(ctx: Context, { CustomerIds, DaysPeriod }: Query): Promise<Period> {
  const ids = workingCustomerIds(ctx, CustomerIds);
  const timeZone = await timeZoneOf(ctx.db, ids);
  const last = dayOf(ctx.now, timeZone);
  const first = addDays(last, 1 - DaysPeriod);
  const midnight = (day: string): Date => DateTime.fromISO(day, { zone: timeZone }).toJSDate();
  const within = sql<boolean>`${ofCustomers(ids)} and half_hour >= ${midnight(first)} and half_hour < ${midnight(addDays(last, 1))}`;
  return { timeZone, first, last, within };
}

async function seriesOf(
  ctx: Context,
  query: Query,
  byDefault: Expression<SqlBool>,
): Promise<Series> {
  const { timeZone, first, last, within } = await periodOf(ctx, query);
  const number = query.ServiceNumber;
  const service = number
    ? await ctx.db
        .selectFrom('services')
        .select('id')
        .where('serviceNumber', '=', number)
        .executeTakeFirst()
    : null;
  if (service === undefined) throw invalidField('ServiceNumber', 'No service has this number');
  const halfHours = await ctx.db
    .selectFrom('completions')
    .select(['halfHour', ...SUMS])
    .where(within)
    .where(service ? sql<boolean>`service_id = ${service.id}` : byDefault)
    .groupBy('halfHour')
    .execute();
  // Days are counted here, as the list counts them: the database may know other zones than Node does.
  const rows = halfHours.map((row) => ({ ...row, day: dayOf(row.halfHour, timeZone) }));
  const items = spansOf(first, last, query.GridStep).map((span) => ({
    ...span,
    ...tally(rows.filter(({ day }) => day >= span.start && day <= span.end)),
  }));
  return { items, total: tally(rows), timeZone };
}

export const chartRoutes: Route[] = [
  handle(getProfilesTurnaround, (ctx, { query }) => seriesOf(ctx, query, PROFILES)),
  handle(getHitRatio, (ctx, { query }) => seriesOf(ctx, query, PROFILES)),

  handle(getServiceTurnaround, async (ctx, { query }) => {
    const rows = await ctx.db
      .selectFrom('completions')
      .innerJoin('services', 'services.id', 'serviceId')
      .select(['serviceNumber', 'name', ...SUMS])
      .where((await periodOf(ctx, query)).within)
      .groupBy('services.id')
      .orderBy('services.id')
      .execute();
    const services = rows
      .filter(({ count }) => count > 0)
      .map((row) => ({ ...row, ...tally([row]) }));
    return { ...(await seriesOf(ctx, query, ORDERS)), services };
  }),
];
