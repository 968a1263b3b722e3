import { type Selectable, sql } from 'kysely';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Services } from '../../platform/db/schema.gen.ts';

/** A catalog item on one customer's terms. */
export interface Offer extends Selectable<Services> {
  /** False for an item that is retired or withheld from the customer. Old orders still name it. */
  readonly isOffered: boolean;
  readonly parts: readonly { serviceId: number; includedOrders: number }[];
}

type Catalog = ReadonlyMap<number, Offer>;

const catalogRows = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('services')
    .leftJoin('customerServices as terms', (join) =>
      join.onRef('terms.serviceId', '=', 'services.id').on('terms.customerId', '=', customerId),
    )
    .selectAll('services')
    .select([
      'terms.priceCents as agreedCents',
      sql<boolean>`services.is_active and coalesce(terms.is_offered, true)`.as('isOffered'),
      sql<Offer['parts']>`(
        select coalesce(json_agg(json_build_object(
          'serviceId', service_id, 'includedOrders', included_orders) order by service_id), '[]')
        from package_services where package_id = services.id
      )`.as('parts'),
    ])
    .orderBy('services.id'),
);

const catalogs = new WeakMap<object, Catalog>();

/** The whole catalog by id, in its display order, at a customer's prices. */
export async function catalogFor(db: Db, customerId: number): Promise<Catalog> {
  const rows = await catalogRows(db, customerId);
  const catalog =
    catalogs.get(rows) ??
    new Map(
      rows.map(({ agreedCents, ...offer }) => [
        offer.id,
        Object.freeze({ ...offer, priceCents: agreedCents ?? offer.priceCents }),
      ]),
    );
  catalogs.set(rows, catalog);
  return catalog;
}

/** For an id that a foreign key guarantees to be in the catalog. */
export function offerOf(catalog: Catalog, serviceId: number): Offer {
  const offer = catalog.get(serviceId);
  if (!offer) throw new Error(`Service ${serviceId} is not in the catalog`);
  return offer;
}
