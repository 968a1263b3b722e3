import type { Selectable } from 'kysely';
import * as z from 'zod';
import { type OrderRow, SealedSubject, sealedSubjectOf } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Services } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import type { OrderInHand } from '../release-gate/index.ts';

export const SealedNote = sealable('researcher note', z.string());
export const SealedReviewNote = sealable('review note', z.string());

export type OrderService = Pick<
  Selectable<Services>,
  | 'serviceNumber'
  | 'watchlist'
  | 'kind'
  | 'resultKind'
  | 'requires'
  | 'type'
  | 'feature'
  | 'fields'
  | 'turnaroundDays'
> & { readonly serviceId: number; readonly serviceName: string };

/** An order, with its service and the subject that it is run on. */
export type OrderContext = OrderInHand & OrderService & { readonly order: OrderRow };

export const serviceOf = (db: Db, order: OrderRow): Promise<OrderService> =>
  db
    .selectFrom('orderedServices')
    .innerJoin('services', 'services.id', 'serviceId')
    .select([
      'serviceNumber',
      'watchlist',
      'services.id as serviceId',
      'services.name as serviceName',
      'kind',
      'resultKind',
      'requires',
      'type',
      'feature',
      'fields',
      'turnaroundDays',
    ])
    .where('orderedServices.id', '=', order.orderedServiceId)
    .executeTakeFirstOrThrow();

export async function loadOrderContext(ctx: Context, order: OrderRow): Promise<OrderContext> {
  const transmissionId = found(order.transmissionId ?? undefined, 'Order');
  const [service, cipher, sealedSubject] = await Promise.all([
    serviceOf(ctx.db, order),
    profileCipher(ctx, order.profileId),
    sealedSubjectOf(ctx.db, transmissionId),
  ]);
  return { ...service, order, cipher, subject: cipher.open(SealedSubject, sealedSubject) };
}
