import { sql } from 'kysely';
import { ROUTE_LIMITS, type RouteInput } from '../../../contract/catalog/routing/routes.ts';
import type { CatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import { whyUnfit } from '../../../contract/catalog/vendors/fit.ts';
import { findState } from '../../../contract/platform/states.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { invalidField } from '../../platform/problems.ts';
import { jurisdictionKey } from '../services/index.ts';
import type { VendorChoice } from '../vendors/index.ts';
import type { RouteStep } from './routes-of.ts';

/** The suppliers of one service in one place, in order of preference. */
export interface PlacedRoute {
  readonly serviceId: number;
  readonly jurisdiction: string;
  readonly steps: readonly RouteStep[];
}

export const keyOfRoute = ({ serviceId, jurisdiction }: Omit<PlacedRoute, 'steps'>): string =>
  `${serviceId} ${jurisdiction}`;

export async function allRoutes(db: Db): Promise<PlacedRoute[]> {
  return db
    .selectFrom('supplierRoutes')
    .select(['serviceId', 'jurisdiction'])
    .select(
      sql<RouteStep[]>`json_agg(json_build_object(
        'vendorId', vendor_id, 'costCents', cost_cents, 'days', days) order by rank)`.as('steps'),
    )
    .groupBy(['serviceId', 'jurisdiction'])
    .orderBy('serviceId')
    .orderBy('jurisdiction')
    .execute();
}

/** The place as orders name it. It throws for one that no order of the service could have. */
export function requirePlace(
  { type, fields, name }: CatalogItem,
  { state, county }: Pick<RouteInput, 'state' | 'county'>,
): string {
  if (!state && county) throw invalidField('state', 'A county needs its state');
  if (!state) return '';
  if (type !== 'Location') throw invalidField('state', `${name} is not ordered by place`);
  if (county && !fields.some((field) => field.type === 'County'))
    throw invalidField('county', `${name} is not ordered by county`);
  const jurisdiction = jurisdictionKey(state, county);
  if (county && jurisdiction === state)
    throw invalidField('county', `${findState(state)?.name} has no county “${county}”`);
  return jurisdiction;
}

/** Why a supplier cannot follow those that a route has so far, or null. */
export function stepProblem(
  service: CatalogItem,
  vendor: VendorChoice,
  earlier: readonly Pick<RouteStep, 'vendorId'>[],
): string | null {
  if (earlier.some(({ vendorId }) => vendorId === vendor.id))
    return `${vendor.name} is named twice for this place`;
  if (earlier.length >= ROUTE_LIMITS.suppliers)
    return `A place can have at most ${ROUTE_LIMITS.suppliers} suppliers`;
  return whyUnfit(vendor.type, service);
}

/** The caller holds the catalog. A route without steps is removed. */
export async function replaceRoutes(ctx: Context, routes: readonly PlacedRoute[]): Promise<void> {
  if (routes.length === 0) return;
  const rows = routes.flatMap(({ serviceId, jurisdiction, steps }) =>
    steps.map(({ vendorId, costCents, days }, place) => [
      serviceId,
      jurisdiction,
      place + 1,
      vendorId,
      costCents,
      days,
    ]),
  );
  const column = (place: number): unknown[] => rows.map((row) => row[place]);
  await ctx.db
    .deleteFrom('supplierRoutes')
    .where(
      sql`service_id || ' ' || jurisdiction`,
      'in',
      sql`(select unnest(${routes.map(keyOfRoute)}::text[]))`,
    )
    .execute();
  await sql`
    insert into supplier_routes (service_id, jurisdiction, rank, vendor_id, cost_cents, days)
    select * from unnest(${column(0)}::integer[], ${column(1)}::text[], ${column(2)}::smallint[],
      ${column(3)}::integer[], ${column(4)}::integer[], ${column(5)}::smallint[])`.execute(ctx.db);
  // A form of the catalog that is open shows the old default supplier, and must not save it back.
  const defaults = routes.filter(({ jurisdiction }) => !jurisdiction);
  await ctx.db
    .updateTable('services')
    .set({ version: sql`version + 1` })
    .where('id', '=', anyOf(defaults.map(({ serviceId }) => serviceId)))
    .execute();
  await ctx.audit('routes.changed', { audience: 'Firm', details: { count: routes.length } });
}
