import { sql } from 'kysely';
import {
  listPromiseScores,
  listScorecards,
  type PromiseScore,
  type Scorecard,
} from '../../../contract/activity/margins/scorecards.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import { FIRST_PROMISE } from '../../orders/orders/index.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';
import type { Context } from '../../platform/context.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { isWithin, type ReportPeriod, requirePeriod } from './period.ts';

async function scorecards({ db }: Context, period: ReportPeriod): Promise<Scorecard[]> {
  requirePeriod(period);
  const { timeZone } = await requireFirm(db);
  // An order that was taken away for lateness has no result, and must still count as late.
  const { rows } = await sql<Scorecard>`
    select coalesce('supplier ' || vendor_id, 'staff ' || user_id) as id, user_id is not null as is_staff,
      coalesce((select name from vendors where id = vendor_id),
        (select first_name || ' ' || last_name from users where id = user_id)) as name,
      count(business_days) as results,
      percentile_cont(0.5) within group (order by business_days) as median_days,
      avg(is_on_time::integer)::float as on_time, avg(is_hit::integer)::float as hit_rate,
      count(*) filter (where fault = 'SentBack') as sent_back,
      count(*) filter (where fault = 'Corrected') as corrected,
      count(*) filter (where business_days is null) as lost
    from (
      select vendor_id, user_id, business_days, is_on_time, is_hit, fault from order_answers
      where ${isWithin('given_at', period, timeZone)}
      union all
      select vendor_id, null, null, case when ending = 'Silent' then false end, null, null from vendor_orders
      where ending in ('Silent', 'Failed', 'Refused', 'Unreachable', 'Unanswered', 'Forbidden')
        and ${isWithin('started_at', period, timeZone)}) as work
    group by vendor_id, user_id order by is_staff, results desc, name`.execute(db);
  return rows;
}

interface Finishes {
  readonly id: number;
  readonly name: string;
  readonly promisedOn: string;
  readonly finishedOn: string;
  readonly count: number;
}

/** A promise is made before its order runs, so each is judged on data that it was not fitted to. */
async function promiseScores({ db }: Context, period: ReportPeriod): Promise<PromiseScore[]> {
  requirePeriod(period);
  const { timeZone } = await requireFirm(db);
  const { rows } = await sql<Finishes>`
    select services.id, services.name, ${FIRST_PROMISE} as promised_on,
      (completed_at at time zone time_zone)::date as finished_on, count(*)
    from orders join customer_settings using (customer_id)
    join ordered_services item on item.id = orders.ordered_service_id
    join services on services.id = item.service_id
    where completed_at is not null
      and orders.id in (select order_id from order_answers where ${isWithin('given_at', period, timeZone)})
    group by 1, 2, 3, 4 order by 1`.execute(db);
  const isNear = ({ promisedOn, finishedOn }: Finishes): boolean =>
    businessDaysBetween(promisedOn, finishedOn) + businessDaysBetween(finishedOn, promisedOn) <= 1;
  const counted = (some: readonly Finishes[]): number =>
    some.reduce((sum, { count }) => sum + count, 0);
  return [...new Map(rows.map(({ id, name }) => [id, name]))].map(([id, name]) => {
    const own = rows.filter((row) => row.id === id);
    const orders = counted(own);
    return {
      id,
      name,
      orders,
      withinADay: counted(own.filter(isNear)) / orders,
      kept: counted(own.filter((row) => row.finishedOn <= row.promisedOn)) / orders,
    };
  });
}

export const scorecardRoutes: Route[] = [
  handle(listScorecards, async (ctx, { query }) => ({ items: await scorecards(ctx, query) })),

  handle(listPromiseScores, async (ctx, { query }) => ({ items: await promiseScores(ctx, query) })),
];
