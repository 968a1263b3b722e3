import { sql } from 'kysely';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { placesAround } from '../../catalog/routing/index.ts';
import type { Offer } from '../../catalog/services/index.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { prepare, prepareWrite, written } from '../../platform/db/prepared.ts';
import type { OrderRow } from './basket.ts';

export const HISTORY = { fewest: 10, most: 50, days: 365, share: 0.8 };

/** The business days within which four in five of these orders finished, if there are enough. */
export function learnedDays(latest: readonly number[]): number | undefined {
  if (latest.length < HISTORY.fewest) return undefined;
  return latest.toSorted((a, b) => a - b)[Math.ceil(latest.length * HISTORY.share) - 1];
}

const historiesOf = prepare<[wanted: string, since: string]>()((db, wanted, since) =>
  written(
    db,
    sql<{ days: number | null; latest: number[] }>`
    select route.days, latest_turnarounds(want.service, want.places[1], route.vendor_id, ${since},
      ${sql.lit(HISTORY.most)}) as latest
    from json_to_recordset(${wanted}) as want (place integer, service integer, places text[])
    left join lateral (
      select vendor_id, days from open_routes
      where service_id = want.service and jurisdiction = any(want.places)
      order by jurisdiction desc, rank limit 1) as route on true
    order by want.place`,
  ),
);

/** For each search, goes by the orders that took the same route, else by the route's days, else by the catalog's. */
export async function expectedDaysOf(
  { db, now }: Context,
  searches: readonly { offer: Offer; jurisdiction: string | null }[],
): Promise<number[]> {
  const wanted = searches.map(({ offer, jurisdiction }, place) => ({
    place,
    service: offer.id,
    places: placesAround(jurisdiction),
  }));
  const since = before(now, { days: HISTORY.days }).slice(0, 10);
  const rows = await historiesOf(db, JSON.stringify(wanted), since);
  return searches.map(
    ({ offer }, place) =>
      learnedDays(rows[place]?.latest ?? []) ?? rows[place]?.days ?? offer.turnaroundDays,
  );
}

export const expectedDays = async (
  ctx: Context,
  offer: Offer,
  jurisdiction: string | null,
): Promise<number> =>
  (await expectedDaysOf(ctx, [{ offer, jurisdiction }]))[0] ?? offer.turnaroundDays;

const insertTurnaround = prepareWrite<[orderId: number, completedOn: string, days: number]>()(
  (db, orderId, completedOn, days) =>
    written(
      db,
      sql`insert into turnarounds (service_id, jurisdiction, vendor_id, completed_on, business_days)
      select service_id, coalesce(jurisdiction, ''),
        (select vendor_id from vendor_orders where order_id = orders.id order by id limit 1),
        ${completedOn}, ${days}
      from orders join ordered_services on ordered_services.id = ordered_service_id
      where orders.id = ${orderId}`,
    ),
);

export async function recordTurnaround({ db, now }: Context, order: OrderRow): Promise<void> {
  const { timeZone } = await requireCustomer(db, order.customerId);
  const completedOn = dayOf(now, timeZone);
  const days = businessDaysBetween(dayOf(order.transmittedAt ?? now, timeZone), completedOn);
  await insertTurnaround(db, order.id, completedOn, days);
}
