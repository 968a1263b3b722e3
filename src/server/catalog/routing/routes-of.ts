import { type Selectable, sql } from 'kysely';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { SupplierRoutes } from '../../platform/db/schema.gen.ts';
import { placeOfKey } from '../services/index.ts';

/** One supplier of a route. */
export type RouteStep = Pick<Selectable<SupplierRoutes>, 'vendorId' | 'costCents' | 'days'>;

/** The places whose routes apply to an order, from the nearest to the default. */
export const placesAround = (jurisdiction: string | null): string[] => [
  ...new Set([jurisdiction ?? '', placeOfKey(jurisdiction ?? '').state, '']),
];

const routeRows = share<[serviceId: number, places: string[]]>()((db, serviceId, places) =>
  db
    .selectFrom('supplierRoutes')
    .select(['vendorId', 'costCents', 'days'])
    .where('serviceId', '=', serviceId)
    .where('jurisdiction', '=', sql<string>`any(${places})`)
    .orderBy('jurisdiction', 'desc')
    .orderBy('rank'),
);

/** A county's suppliers come first, then its state's, then those of the default route. */
export const stepsFor = async (
  db: Db,
  serviceId: number,
  jurisdiction: string | null,
): Promise<RouteStep[]> => [...(await routeRows(db, serviceId, placesAround(jurisdiction)))];
