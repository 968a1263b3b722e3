import { toDollars } from '../../../contract/fields.ts';
import type { Order, OrderedItem, OrderedService } from '../../../contract/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { actionsFor, type ProfileRow } from '../profiles/index.ts';
import {
  type Basket,
  type BasketItem,
  type BasketOrder,
  isDraft,
  isOpen,
  partsOf,
} from './basket.ts';
import {
  obstacleToAddingOrder,
  obstacleToDeleting,
  obstacleToEditing,
  obstacleToRemoving,
} from './draft-rules.ts';
import { itemCents, orderCents } from './prices.ts';
import { openFields } from './sealed.ts';

const those = <A extends string>(actions: Record<A, boolean>): A[] =>
  (Object.keys(actions) as A[]).filter((action) => actions[action]);

/** A user who may order but lacks Orders.View is shown the drafts and nothing that was transmitted. */
export async function presentBasket(
  ctx: UserContext,
  profile: ProfileRow,
  basket: Basket,
): Promise<OrderedService[]> {
  const cipher = await profileCipher(ctx, profile.id);
  const { allowedActions } = actionsFor(profile, ctx);
  const mayOrder = allowedActions.includes('Order');
  const seesOrders = ctx.actor.permissions.includes('Orders.View');
  const mayReply = seesOrders && allowedActions.includes('Comment');

  const presentOrder = (item: BasketItem, order: BasketOrder): Order => ({
    ...order,
    serviceId: item.id,
    cost: toDollars(orderCents(item, order)),
    fields: openFields(cipher, order),
    allowedActions: those({
      Edit: mayOrder && !obstacleToEditing(item, order),
      Reply: mayReply && isOpen(order),
      Delete: mayOrder && !obstacleToDeleting(item, order),
      ViewResult: order.outcome !== null,
    }),
  });

  const presentItem = (item: BasketItem): OrderedItem => ({
    ...item.offer,
    id: item.id,
    serviceId: item.id,
    hasAlert: seesOrders && item.hasAlert,
    cost: toDollars(itemCents(basket, item)),
    orders: [item, ...partsOf(basket, item)].flatMap((part) =>
      part.orders
        .filter((order) => seesOrders || isDraft(order))
        .map((order) => presentOrder(part, order)),
    ),
    allowedActions: those({
      AddOrder: mayOrder && !obstacleToAddingOrder(item),
      Remove: mayOrder && !obstacleToRemoving(basket, item),
      RemoveAlert: mayReply && item.hasAlert,
    }),
  });

  return basket
    .filter(({ parentId }) => parentId === null)
    .map((item) => ({ ...presentItem(item), services: partsOf(basket, item).map(presentItem) }));
}
