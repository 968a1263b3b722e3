import type { Selectable } from 'kysely';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { SupplierRoutes } from '../../platform/db/schema.gen.ts';
import { placeOfKey } from '../services/index.ts';

/** One supplier of a route. */
export type RouteStep = Pick<Selectable<SupplierRoutes>, 'vendorId' | 'costCents' | 'days'>;

/** The places whose routes apply to an order, from the nearest to the default. */
export const placesAround = (jurisdiction: string | null): string[] => [
  ...new Set([jurisdiction ?? '', placeOfKey(jurisdiction ?? '').state, '']),
];

/** A county's suppliers come first, then its state's, then those of the default route. */
export const stepsFor = (
  db: Db,
  serviceId: number,
  jurisdiction: string | null,
): Promise<RouteStep[]> =>
  db
    .selectFrom('supplierRoutes')
    .select(['vendorId', 'costCents', 'days'])
    .where('serviceId', '=', serviceId)
    .where('jurisdiction', '=', anyOf(placesAround(jurisdiction)))
    .orderBy('jurisdiction', 'desc')
    .orderBy('rank')
    .execute();
