import type { Portal } from './portal.ts';

/** Files profiles under a new import batch, and gives its id. */
export async function givenBatch(
  { db, clock }: Portal,
  profiles: { id: number; customerId: number }[],
  outsideReference: string,
) {
  const { id } = await db
    .insertInto('importBatches')
    .values({ customerId: profiles[0]!.customerId, outsideReference, createdAt: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .updateTable('profiles')
    .set({ importBatchId: id })
    .where(
      'id',
      'in',
      profiles.map((profile) => profile.id),
    )
    .execute();
  return id;
}
