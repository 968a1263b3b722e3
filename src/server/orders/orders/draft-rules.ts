import { PROFILE_LIMITS } from '../../../contract/orders/orders/limits.ts';
import { MAX_ADDRESSES } from '../../../contract/profiles/profiles/addresses.ts';
import { MAX_ALIASES } from '../../../contract/profiles/profiles/names.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { type Basket, type BasketItem, type BasketOrder, isDraft, partsOf } from './basket.ts';

/** Enough to search every name that a profile can have at every address. */
const MAX_ORDERS_OF_A_SERVICE = (MAX_ALIASES + 1) * MAX_ADDRESSES;

/** Why one more order of a service does not fit beside those that are there, or null. */
export function lackOfRoom(ofService: number, onProfile: number): string | null {
  if (ofService >= MAX_ORDERS_OF_A_SERVICE)
    return `A service can have at most ${MAX_ORDERS_OF_A_SERVICE} orders on one profile`;
  return onProfile >= PROFILE_LIMITS.orders
    ? `A profile can have at most ${PROFILE_LIMITS.orders.toLocaleString('en-US')} orders`
    : null;
}

// Each gives the reason why a change cannot be made, or null. `allowedActions` reads the same.

export function obstacleInForm({ offer }: BasketItem): string | null {
  return offer.fields.some(({ required, hidden }) => required && hidden)
    ? `${offer.name} has a required field that is hidden, so no order can be added. Contact support`
    : null;
}

export function obstacleToAddingOrder(
  { ordersCount }: Pick<ProfileRow, 'ordersCount'>,
  item: BasketItem,
  isOnOtherName: boolean,
): string | null {
  const { offer, orders } = item;
  if (offer.type === 'Package') return "Add the order to one of the package's services";
  if (item.isWithdrawn) return `${offer.name} is no longer offered`;
  if (item.lacksSsn) return `${offer.name} needs an SSN, and this person has none`;
  const hasOwnOrder = orders.some((order) => isDraft(order) && !order.sealedAlias);
  if (offer.type === 'Simple' && hasOwnOrder && !isOnOtherName)
    return `${offer.name} already has its order`;
  return lackOfRoom(orders.length, ordersCount) ?? obstacleInForm(item);
}

export function obstacleToEditing(item: BasketItem, order: BasketOrder): string | null {
  if (!isDraft(order)) return 'Only a draft order can be edited';
  return item.offer.fields.length > 0 ? obstacleInForm(item) : 'This order has no details to edit';
}

export function obstacleToDeleting(item: BasketItem, order: BasketOrder): string | null {
  if (!isDraft(order)) return 'Only a draft order can be deleted';
  const isOnlyOrder =
    item.offer.type === 'Simple' &&
    !order.sealedAlias &&
    item.orders.every((other) => other === order || other.sealedAlias);
  return isOnlyOrder ? 'This service has just one order. Remove the service instead' : null;
}

export function obstacleToRemoving(basket: Basket, item: BasketItem): string | null {
  if (item.parentId !== null)
    return 'This service is part of a package. Remove the package instead';
  const orders = [item, ...partsOf(basket, item)].flatMap((part) => part.orders);
  // The report says that a service was left out, so it must stay on the profile.
  const isUnsent = orders.every(isDraft) && item.droppedIn === null;
  return isUnsent ? null : 'A service that has been transmitted cannot be removed';
}
