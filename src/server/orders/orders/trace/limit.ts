import { streamlineLevel } from '../../../../contract/catalog/services/catalog.ts';
import { traceLimitOf } from '../../../accounts/customers/index.ts';
import type { Db } from '../../../platform/db/database.ts';
import { found } from '../../../platform/problems.ts';
import {
  type Basket,
  type BasketItem,
  type BasketOrder,
  isDraft,
  isOpen,
  type OrderRow,
  partsOf,
} from '../basket.ts';
import { transmissionsOf } from '../certified-subject.ts';

/** The searches to which a package adds orders, once a trace of its own that `isTrace` picks is back. */
export function fedByTrace(basket: Basket, isTrace: (order: BasketOrder) => boolean): BasketItem[] {
  return basket
    .filter(({ offer, isWithdrawn }) => offer.streamline?.addsFromTrace && !isWithdrawn)
    .map((whole) => partsOf(basket, whole))
    .filter((parts) =>
      parts.some(
        ({ offer, orders, lacksSsn }) =>
          offer.kind === 'AddressTrace' && !lacksSsn && orders.some(isTrace),
      ),
    )
    .flat()
    .filter(({ offer, isWithdrawn }) => streamlineLevel(offer) !== null && !isWithdrawn);
}

/** The limit that a transmit would now fix, in cents. Null if it would add nothing from a trace. */
export async function quotedTraceLimit(db: Db, basket: Basket): Promise<number | null> {
  const [fed] = fedByTrace(basket, isDraft);
  return fed ? traceLimitOf(db, fed.customerId) : null;
}

/** The services that have no order, and will get theirs when the trace is back. */
export async function awaitingTrace(db: Db, basket: Basket): Promise<BasketItem[]> {
  const empty = (isTrace: (order: BasketOrder) => boolean): BasketItem[] =>
    fedByTrace(basket, isTrace).filter(({ orders }) => orders.length === 0);
  const within = (items: BasketItem[], limit: number | null): BasketItem[] =>
    items.filter(
      ({ includedOrders, offer }) =>
        limit !== null && (includedOrders > 0 || offer.priceCents <= limit),
    );
  const drafted = empty(isDraft);
  if (drafted.length > 0) return within(drafted, await quotedTraceLimit(db, basket));
  const running = empty(isOpen);
  const trace = basket.find(({ offer }) => offer.kind === 'AddressTrace')?.orders.find(isOpen);
  return trace && running.length > 0 ? within(running, await fixedTraceLimit(db, trace)) : [];
}

/** The limit that a trace's transmit fixed. */
export async function fixedTraceLimit(db: Db, trace: OrderRow): Promise<number | null> {
  const sent = await transmissionsOf(db, trace.profileId);
  return found(
    sent.find(({ id }) => id === trace.transmissionId),
    'Order',
  ).traceLimitCents;
}

/** The orders of a trace's screening. A correction of the subject begins no new one, and so gives no new limit. */
export async function ordersOfScreening(
  db: Db,
  basket: Basket,
  trace: OrderRow,
): Promise<BasketOrder[]> {
  const { id } = await db
    .selectFrom('transmissions')
    .select('id')
    .where('profileId', '=', trace.profileId)
    .where('id', '<=', trace.transmissionId)
    .where('correctedAt', 'is', null)
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  return basket
    .flatMap(({ orders }) => orders)
    .filter(({ transmissionId }) => (transmissionId ?? 0) >= id);
}
