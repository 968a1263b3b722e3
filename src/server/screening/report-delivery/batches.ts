import type { PrintableBatch } from '../../../contract/screening/report-delivery/sharing.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { notFound, tooLarge } from '../../platform/problems.ts';
import type { Limit } from '../../platform/rate-limit.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';

export const BATCH_PRINTS: Limit = { name: 'batch prints', max: 20, minutes: 60 };

const MAX_PRINTED = 500;
const LISTED = 20;

/** The profiles of one import, or of all imports with an outside reference, as they were entered. */
export async function requireBatchProfileIds(
  db: Db,
  batch: { id: number } | { outsideReference: string },
): Promise<number[]> {
  const batchIds = db
    .selectFrom('importBatches')
    .select('id')
    .where((row) => row.and(batch));
  const rows = await db
    .selectFrom('profiles')
    .select('id')
    .where('importBatchId', 'in', batchIds)
    .orderBy('id')
    .limit(MAX_PRINTED + 1)
    .execute();
  if (rows.length === 0) throw notFound('Batch');
  if (rows.length > MAX_PRINTED) {
    throw tooLarge(
      `This reference covers more than ${MAX_PRINTED} profiles. Print its batches one by one`,
    );
  }
  return rows.map(({ id }) => id);
}

/** Its user knows a batch by the reference that they gave it. */
export async function nameOfBatch(db: Db, id: number): Promise<string> {
  const batch = await db
    .selectFrom('importBatches')
    .select('outsideReference')
    .where('id', '=', id)
    .executeTakeFirst();
  return batch?.outsideReference ?? `Batch ${id}`;
}

export function printableBatches(
  ctx: Context,
  asked: readonly number[],
): Promise<PrintableBatch[]> {
  const customerIds = workingCustomerIds(ctx, asked);
  return ctx.db
    .selectFrom('importBatches as batch')
    .innerJoin('customers', 'customers.id', 'batch.customerId')
    .innerJoinLateral(
      (row) =>
        row
          .selectFrom('profiles')
          .select(({ fn }) => fn.countAll<number>().as('profilesCount'))
          .whereRef('importBatchId', '=', 'batch.id')
          .as('counted'),
      (join) => join.on('profilesCount', '>', 0),
    )
    .select([
      'batch.id',
      'batch.customerId',
      'shortName as customerName',
      'outsideReference',
      'batch.createdAt',
      'profilesCount',
    ])
    .$if(customerIds !== null, (all) =>
      all.where('batch.customerId', '=', anyOf(customerIds ?? [])),
    )
    .orderBy('batch.id', 'desc')
    .limit(LISTED)
    .execute();
}
