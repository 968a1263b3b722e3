import { sql } from 'kysely';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { placesAround } from '../../catalog/routing/index.ts';
import type { Offer } from '../../catalog/services/index.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { writeAhead } from '../../platform/db/transactions.ts';
import type { OrderRow } from './basket.ts';

export const HISTORY = { fewest: 10, most: 50, days: 365, share: 0.8 };

/** The business days within which four in five of these orders finished, if there are enough. */
export function learnedDays(latest: readonly number[]): number | undefined {
  if (latest.length < HISTORY.fewest) return undefined;
  return latest.toSorted((a, b) => a - b)[Math.ceil(latest.length * HISTORY.share) - 1];
}

/** Goes by the orders that took the same route, else by the route's days, else by the catalog's. */
export async function expectedDays(
  { db, now }: Context,
  offer: Offer,
  jurisdiction: string | null,
): Promise<number> {
  const { rows } = await sql<{ days: number | null; latest: number[] }>`
    select route.days, array(
      select business_days from turnarounds
      where service_id = ${offer.id} and jurisdiction = ${jurisdiction ?? ''}
        and vendor_id is not distinct from route.vendor_id
        and completed_on > ${before(now, { days: HISTORY.days }).slice(0, 10)}
      order by completed_on desc limit ${sql.lit(HISTORY.most)}) as latest
    from (select) as one left join (
      select vendor_id, days from open_routes
      where service_id = ${offer.id} and jurisdiction = ${anyOf(placesAround(jurisdiction))}
      order by jurisdiction desc, rank limit 1) as route on true`.execute(db);
  return learnedDays(rows[0]?.latest ?? []) ?? rows[0]?.days ?? offer.turnaroundDays;
}

export async function recordTurnaround({ db, now }: Context, order: OrderRow): Promise<void> {
  const { timeZone } = await requireCustomer(db, order.customerId);
  const completedOn = dayOf(now, timeZone);
  await writeAhead(
    db,
    db.insertInto('turnarounds').values({
      serviceId: db
        .selectFrom('orderedServices')
        .select('serviceId')
        .where('id', '=', order.orderedServiceId),
      jurisdiction: order.jurisdiction ?? '',
      vendorId: db
        .selectFrom('vendorOrders')
        .select('vendorId')
        .where('orderId', '=', order.id)
        .orderBy('id')
        .limit(1),
      completedOn,
      businessDays: businessDaysBetween(dayOf(order.transmittedAt ?? now, timeZone), completedOn),
    }),
  );
}
