import * as z from 'zod';
import { catalogFor, type Offer, offerOf } from '../../catalog/services/index.ts';
import { type OrderRow, SealedSubject } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { found } from '../../platform/problems.ts';
import type { OrderInHand } from '../release-gate/index.ts';
import { orderFileOf } from './order-file.ts';

export const SealedNote = sealable('researcher note', z.string());
export const SealedReviewNote = sealable('review note', z.string());

const SERVICE_FIELDS = [
  'serviceNumber',
  'watchlist',
  'kind',
  'resultKind',
  'requires',
  'type',
  'feature',
  'fields',
  'turnaroundDays',
] as const;

type Service = Pick<Offer, (typeof SERVICE_FIELDS)[number]>;

export type OrderService = Service & {
  readonly serviceId: number;
  readonly serviceName: string;
};

/** An order, with its service and the subject that it is run on. */
export type OrderContext = OrderInHand & OrderService & { readonly order: OrderRow };

export async function serviceOf(db: Db, order: OrderRow): Promise<OrderService> {
  const [{ serviceId }, catalog] = await Promise.all([
    orderFileOf(db, order.id),
    catalogFor(db, order.customerId),
  ]);
  const offer = offerOf(catalog, serviceId);
  const service = Object.fromEntries(SERVICE_FIELDS.map((name) => [name, offer[name]])) as Service;
  return { ...service, serviceId, serviceName: offer.name };
}

export async function loadOrderContext(ctx: Context, order: OrderRow): Promise<OrderContext> {
  const [service, { sealedSubject }] = await Promise.all([
    serviceOf(ctx.db, order),
    orderFileOf(ctx.db, order.id),
  ]);
  const cipher = await profileCipher(ctx, order.profileId);
  const subject = cipher.open(SealedSubject, found(sealedSubject ?? undefined, 'Order'));
  return { ...service, order, cipher, subject };
}
