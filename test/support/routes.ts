import { onTestFinished } from 'vitest';
import type { Portal } from './portal.ts';

interface Step {
  id: number;
  costCents?: number;
  days?: number;
}

/** Gives a service a route, until the test ends. */
export async function route(
  { db }: Portal,
  serviceNumber: string,
  steps: Step[],
  jurisdiction = '',
) {
  const service = db.selectFrom('services').select('id').where('serviceNumber', '=', serviceNumber);
  const { id: serviceId } = await service.executeTakeFirstOrThrow();
  const clear = async () => {
    await db
      .deleteFrom('supplierRoutes')
      .where((row) => row.and({ serviceId, jurisdiction }))
      .execute();
  };
  await clear();
  const rows = steps.map(({ id, costCents, days }, at) => ({
    serviceId,
    jurisdiction,
    rank: at + 1,
    vendorId: id,
    costCents,
    days,
  }));
  await db.insertInto('supplierRoutes').values(rows).execute();
  onTestFinished(async () => {
    await clear();
    // A later test's jobs must not call these suppliers, whose stand-ins are gone by then.
    await db
      .updateTable('vendorOrders')
      .set({ ending: 'Taken' })
      .where('ending', 'is', null)
      .execute();
  });
}
