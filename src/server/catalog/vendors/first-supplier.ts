import { sql } from 'kysely';
import type { Db } from '../../platform/db/database.ts';
import { vendorChoices } from './queries.ts';

// The catalog shows one supplier for each service, which is the first of its default route.

/** Select it from `services`. */
export const FIRST_SUPPLIER = sql<string | null>`(
  select name from supplier_routes join vendors on vendors.id = vendor_id
  where service_id = services.id and jurisdiction = '' order by rank limit 1)`;

/** The named supplier takes the first one's place. With null, the service has no default route. */
export async function setFirstSupplier(
  db: Db,
  serviceId: number,
  name: string | null,
): Promise<void> {
  const steps = await db
    .deleteFrom('supplierRoutes')
    .where((route) => route.and({ serviceId, jurisdiction: '' }))
    .returningAll()
    .execute();
  const vendorId = (await vendorChoices(db)).find((vendor) => vendor.name === name)?.id;
  if (!vendorId) return;
  const first = steps.find((step) => step.vendorId === vendorId);
  const others = steps.filter((step) => step.rank > 1 && step !== first);
  await db
    .insertInto('supplierRoutes')
    .values([{ ...first, serviceId, jurisdiction: '', vendorId, rank: 1 }, ...others])
    .execute();
}
