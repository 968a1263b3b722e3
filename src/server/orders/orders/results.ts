import type { OrderResult } from '../../../contract/orders/orders/orders.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import type { Db } from '../../platform/db/database.ts';
import { remember } from '../../platform/db/remembered.ts';
import { readBasket } from './basket.ts';
import { transmissionsOf } from './certified-subject.ts';
import { SealedResult } from './sealed.ts';

const resultRows = remember<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('orderResults')
    .innerJoin('orders', 'orders.id', 'orderResults.orderId')
    .select(['id', 'orderNumber', 'outcome', 'sealedDetails', 'completedAt', 'isSample'])
    .where('orderResults.profileId', '=', profileId)
    .$narrowType<{ completedAt: string }>(),
);

/** A profile's released results, by order id. */
export async function resultsOf(
  db: Db,
  profileId: number,
  cipher: Cipher,
): Promise<Map<number, OrderResult>> {
  const rows = await resultRows(db, profileId);
  return new Map(
    rows.map(({ sealedDetails, ...result }) => [
      result.id,
      { ...result, ...cipher.open(SealedResult, sealedDetails) },
    ]),
  );
}

/** Reads in one round trip what every report is made from, which the transaction then remembers. */
export const readOrdersAhead = (db: Db, profileId: number): Promise<unknown> =>
  Promise.all([
    readBasket(db, profileId),
    resultRows(db, profileId),
    transmissionsOf(db, profileId),
  ]);
