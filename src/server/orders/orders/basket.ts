import { type Selectable, sql } from 'kysely';
import { ORDER_STATUS, type ResultOutcome } from '../../../contract/orders/orders/orders.ts';
import {
  catalogFor,
  feeFinder,
  type ListedFee,
  type Offer,
  offerOf,
} from '../../catalog/services/index.ts';
import type { ProfileRef } from '../../platform/context.ts';
import { withKeys } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { jsonFields, jsonRow } from '../../platform/db/json.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { remember } from '../../platform/db/remembered.ts';
import type { OrderedServices, Orders } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import {
  findProfile,
  type ProfileRow,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';

export type OrderRow = Selectable<Orders>;

export interface BasketOrder extends OrderRow {
  readonly outcome: ResultOutcome | null;
  readonly hasUnansweredFee: boolean;
  /** For a draft: the catalog's fee for its place today. */
  readonly listedFee: ListedFee | null;
}

export interface BasketItem extends Selectable<OrderedServices> {
  readonly offer: Offer;
  /** The service or its package is no longer on offer, so none of its drafts can be transmitted. */
  readonly isWithdrawn: boolean;
  /** It cannot run without an SSN and the applicant has none, so a transmit drops its drafts. */
  readonly lacksSsn: boolean;
  readonly orders: readonly BasketOrder[];
}

/** All the services and packages on one profile, in the order in which they were added. */
export type Basket = readonly BasketItem[];

export const isDraft = ({ status }: Pick<OrderRow, 'status'>): boolean =>
  status === ORDER_STATUS.Draft;

export const isOpen = ({ status }: Pick<OrderRow, 'status'>): boolean =>
  status === ORDER_STATUS.New || status === ORDER_STATUS.InProgress;

/** Its drafts will be left out of the next transmit. */
export const isDropping = ({ lacksSsn, orders }: BasketItem): boolean =>
  lacksSsn && orders.some(isDraft);

/** It is about to be left out, or it was and has not been ordered since. */
export const isDropped = (item: BasketItem): boolean =>
  isDropping(item) || (item.droppedIn !== null && item.orders.length === 0);

/** The orders that the next transmit sends. */
export const draftsToSend = ({ lacksSsn, orders }: BasketItem): BasketOrder[] =>
  lacksSsn ? [] : orders.filter(isDraft);

export const partsOf = (basket: Basket, item: BasketItem): BasketItem[] =>
  basket.filter(({ parentId }) => parentId === item.id);

export const HAS_UNANSWERED_FEE = sql<boolean>`exists (
  select from order_fees where order_fees.order_id = orders.id and order_fees.status = 'Pending')`;

/** A search of records is never dropped, since a report without it could read as clear. */
const isDroppable = ({ requires, type, resultKind }: Offer): boolean =>
  requires.includes('ssn') && type === 'Simple' && resultKind !== 'Records';

type Item = Selectable<OrderedServices>;

const ITEM = jsonRow(
  `select ${jsonFields([
    'id',
    'customerId',
    'profileId',
    'serviceId',
    'parentId',
    'includedOrders',
    'priceCents',
    'hasAlert',
    'droppedIn',
  ])} from (select item.*) as own`,
);

/** A row for each order, and one with no order's columns for each item that has none. */
const basketRows = remember<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('orderedServices as item')
    .leftJoin('orders', 'orders.orderedServiceId', 'item.id')
    .leftJoin('orderResults', 'orderResults.orderId', 'orders.id')
    .leftJoin('profileKeys', 'profileKeys.profileId', 'orders.profileId')
    .selectAll('orders')
    .select('profileKeys.wrappedKey')
    .select(['orderResults.outcome', 'item.serviceId', sql.raw<Item>(ITEM).as('item')])
    .select(HAS_UNANSWERED_FEE.as('hasUnansweredFee'))
    .where('item.profileId', '=', profileId)
    .orderBy('item.id')
    .orderBy('orders.id'),
);

type Placed = Omit<BasketOrder, 'listedFee'> & Pick<Item, 'serviceId'>;

export async function readBasket(
  db: Db,
  profileId: number,
): Promise<{ items: Item[]; orders: Placed[] }> {
  const items = new Map<number, Item>();
  const rows = await withKeys(db, basketRows(db, profileId));
  const orders = rows.flatMap(({ item, wrappedKey: _, ...order }) => {
    items.set(item.id, item);
    return order.id === null ? [] : (order as Placed);
  });
  return { items: [...items.values()], orders };
}

/** Like `requireProfileToChange`. The basket comes in the same round trip, and is remembered. */
export const requireProfileWithBasket = async (db: Db, id: number): Promise<ProfileRow> =>
  (await Promise.all([requireProfileToChange(db, id), readBasket(db, id)]))[0];

/** For an order whose profile's basket the transaction has read already. */
export const requireOrderOf = async (db: Db, profileId: number, id: number): Promise<OrderRow> =>
  found(
    (await readBasket(db, profileId)).orders.find((order) => order.id === id),
    'Order',
  );

export async function loadBasket(db: Db, profile: ProfileRef): Promise<Basket> {
  const [{ items, orders }, held, catalog] = await Promise.all([
    readBasket(db, profile.id),
    findProfile(db, profile.id),
    catalogFor(db, profile.customerId),
  ]);
  const hasNoSsn = held?.heldIdentifiers.includes('hasNoSsn') ?? false;
  const feeOf = await feeFinder(db, orders.filter(isDraft));
  function isWithdrawn({ serviceId, parentId }: Item): boolean {
    const { isOffered, isActive } = offerOf(catalog, serviceId);
    const parent = items.find(({ id }) => id === parentId);
    // A service that is withheld by itself can still be ordered within a package.
    return parent ? !isActive || isWithdrawn(parent) : !isOffered;
  }
  return items.map((item) => ({
    ...item,
    lacksSsn: hasNoSsn && isDroppable(offerOf(catalog, item.serviceId)),
    isWithdrawn: isWithdrawn(item),
    offer: offerOf(catalog, item.serviceId),
    orders: orders
      .filter(({ orderedServiceId }) => orderedServiceId === item.id)
      .map((order) => ({ ...order, listedFee: isDraft(order) ? feeOf(order) : null })),
  }));
}

const ordersWithId = prepare<[id: number]>()((db, id) =>
  db.selectFrom('orders').selectAll().where('id', '=', id),
);

export const requireOrder = async (db: Db, id: number): Promise<OrderRow> =>
  found((await ordersWithId(db, id))[0], 'Order');

export const profileOfOrder = (order: Pick<OrderRow, 'profileId' | 'customerId'>): ProfileRef => ({
  id: order.profileId,
  customerId: order.customerId,
});
