import { sql } from 'kysely';
import type { CatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import { toDollars } from '../../../contract/platform/fields.ts';
import type { Db } from '../../platform/db/database.ts';
import { found } from '../../platform/problems.ts';
import { FIRST_SUPPLIER } from '../vendors/index.ts';

type Bundle = Pick<CatalogItem, 'id' | 'name' | 'isActive' | 'parts'>;

const namesOf = (items: readonly Bundle[]): string => items.map(({ name }) => name).join(', ');

const includes = ({ parts }: Bundle, { id }: Bundle): boolean =>
  parts.some(({ serviceId }) => serviceId === id);

/** A package on offer never holds a retired service. */
function obstacleOf(item: Bundle, all: readonly Bundle[]): string | null {
  if (item.isActive) {
    const packages = all.filter((other) => other.isActive && includes(other, item));
    return packages.length > 0 ? `First take it out of these packages: ${namesOf(packages)}` : null;
  }
  const retired = all.filter((other) => !other.isActive && includes(item, other));
  return retired.length > 0 ? `First restore or take out: ${namesOf(retired)}` : null;
}

/** The whole catalog at list prices, for the firm: its counts cover every customer. */
export async function catalogItems(db: Db): Promise<CatalogItem[]> {
  const rows = await db
    .selectFrom('services')
    .selectAll()
    .select([
      FIRST_SUPPLIER.as('vendor'),
      sql<CatalogItem['parts']>`(
        select coalesce(json_agg(json_build_object(
          'serviceId', part.id, 'name', part.name, 'includedOrders', included_orders
        ) order by part.id), '[]')
        from package_services join services as part on part.id = service_id
        where package_id = services.id
      )`.as('parts'),
      sql<boolean>`exists (select from ordered_services where service_id = services.id)`.as(
        'isOrdered',
      ),
      sql<number>`(
        select count(*)::integer from customer_services where service_id = services.id
      )`.as('customersWithTerms'),
    ])
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    cost: toDollars(row.priceCents),
    obstacle: obstacleOf(row, rows),
  }));
}

export const itemAmong = (items: readonly CatalogItem[], id: number): CatalogItem =>
  found(
    items.find((item) => item.id === id),
    'Service',
  );

export const requireItem = async (db: Db, id: number): Promise<CatalogItem> =>
  itemAmong(await catalogItems(db), id);
