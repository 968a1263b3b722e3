import type { Selectable } from 'kysely';
import * as z from 'zod';
import { catalogFor, offerOf } from '../../catalog/services/index.ts';
import { type OrderRow, transmittedSubject } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Services } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import type { OrderInHand } from '../release-gate/index.ts';
import { orderFileOf } from './order-file.ts';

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

export async function serviceOf(db: Db, order: OrderRow): Promise<OrderService> {
  const [{ serviceId }, catalog] = await Promise.all([
    orderFileOf(db, order.id),
    catalogFor(db, order.customerId),
  ]);
  const {
    name,
    serviceNumber,
    watchlist,
    kind,
    resultKind,
    requires,
    type,
    feature,
    fields,
    turnaroundDays,
  } = offerOf(catalog, serviceId);
  return {
    serviceId,
    serviceName: name,
    serviceNumber,
    watchlist,
    kind,
    resultKind,
    requires,
    type,
    feature,
    fields,
    turnaroundDays,
  };
}

export async function loadOrderContext(ctx: Context, order: OrderRow): Promise<OrderContext> {
  const transmissionId = found(order.transmissionId ?? undefined, 'Order');
  const [service, cipher, subject] = await Promise.all([
    serviceOf(ctx.db, order),
    profileCipher(ctx, order.profileId),
    transmittedSubject(ctx, order.profileId, transmissionId),
  ]);
  return { ...service, order, cipher, subject };
}
