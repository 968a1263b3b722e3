import { streamlineLevel } from '../../../contract/catalog/services/catalog.ts';
import type { Order, OrderedItem, OrderedService } from '../../../contract/orders/orders/orders.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { allowedActionsOf, type ProfileRow } from '../../profiles/profiles/index.ts';
import {
  type Basket,
  type BasketItem,
  type BasketOrder,
  isDraft,
  isDropped,
  isOpen,
  partsOf,
} from './basket.ts';
import { collectionsOf } from './collections.ts';
import { cautionsOf } from './corrections.ts';
import {
  obstacleInForm,
  obstacleToAddingOrder,
  obstacleToDeleting,
  obstacleToEditing,
  obstacleToRemoving,
} from './draft-rules.ts';
import { feesOf } from './fees.ts';
import { questionedOrderIds } from './notes.ts';
import { seesOrder, seesOtherNames, takesOtherNames } from './other-names.ts';
import { isIncludedAt, orderCents, packageCents, sum } from './prices.ts';
import { openAlias, openValues } from './sealed.ts';
import { describeGap, gapsIn } from './trace/gaps.ts';
import { awaitingTrace } from './trace/limit.ts';
import { searchableNames } from './trace/traces.ts';

const those = <A extends string>(actions: Record<A, boolean>): A[] =>
  (Object.keys(actions) as A[]).filter((action) => actions[action]);

function centsWithFees({ cost, quotedFee, fees }: Order): number {
  const owed = fees.filter(({ status }) => status === 'Approved').map(({ amount }) => amount);
  return sum([cost, quotedFee?.amount ?? 0, ...owed].map(toCents));
}

/** A user who may order but lacks Orders.View is shown the drafts and nothing that was transmitted. */
export async function presentBasket(
  ctx: UserContext,
  profile: ProfileRow,
  basket: Basket,
): Promise<OrderedService[]> {
  const cipher = await profileCipher(ctx, profile.id);
  const allowedActions = allowedActionsOf(profile, ctx);
  const mayOrder = allowedActions.includes('Order');
  const seesOrders = ctx.actor.permissions.includes('Orders.View');
  const mayReply = seesOrders && allowedActions.includes('Comment');
  const mayAnswer =
    ctx.scope.audience !== 'Firm' && ctx.actor.permissions.includes('Profiles.SubmitDraft');
  const hasOtherNames =
    mayOrder && seesOtherNames(ctx) && (await searchableNames(ctx, profile.id)).length > 0;
  const awaited = await awaitingTrace(ctx.db, basket);
  const gaps = seesOrders ? gapsIn(ctx, cipher, basket) : [];
  const allFees = profile.transmittedAt ? await feesOf(ctx, { profileId: profile.id }) : [];
  const questioned = profile.serviceAlerts ? await questionedOrderIds(ctx, basket) : [];
  const cautions = await cautionsOf(
    ctx,
    profile.id,
    basket.flatMap(({ orders }) => orders),
  );
  const collections = await collectionsOf(ctx, basket);

  function presentOrder(item: BasketItem, order: BasketOrder): Order {
    const { listedFee } = order;
    const alias = openAlias(cipher, order);
    const fees = allFees.filter(({ orderId }) => orderId === order.id);
    return {
      ...order,
      serviceId: item.id,
      cost: toDollars(orderCents(item, order)),
      isIncluded: isIncludedAt(item, item.orders.indexOf(order)),
      fields: openValues(cipher, order),
      otherName: alias && fullName(alias),
      caution: cautions.get(order.transmissionId) ?? null,
      quotedFee: listedFee && { ...listedFee, amount: toDollars(listedFee.amountCents) },
      fees,
      collection: collections.get(order.id) ?? null,
      hasQuestion: item.hasAlert && questioned.includes(order.id),
      allowedActions: those({
        Edit: mayOrder && !obstacleToEditing(item, order),
        Reply: mayReply && isOpen(order),
        Delete: mayOrder && !obstacleToDeleting(item, order),
        ViewResult: order.outcome !== null,
        PrintForm: seesOrders && order.specimenNumber !== null && (isDraft(order) || isOpen(order)),
        AnswerFee: mayAnswer && fees.some(({ status }) => status === 'Pending'),
      }),
    };
  }

  function presentItem(item: BasketItem): OrderedItem {
    const { offer } = item;
    const orders = [item, ...partsOf(basket, item)].flatMap((part) =>
      part.orders
        .filter((order) => !(part.lacksSsn && isDraft(order)))
        .filter((order) => (seesOrders || isDraft(order)) && seesOrder(ctx, order))
        .map((order) => presentOrder(part, order)),
    );
    const own = offer.type === 'Package' ? packageCents(basket, item) : 0;
    const offersNames = hasOtherNames && takesOtherNames(offer);
    const level = streamlineLevel(offer);
    return {
      ...offer,
      id: item.id,
      serviceId: item.id,
      hasAlert: seesOrders && item.hasAlert,
      cost: toDollars(own + sum(orders.map(centsWithFees))),
      orders,
      isDropped: isDropped(item),
      awaitsTrace: awaited.includes(item),
      unsearched: offer.kind === 'AddressTrace' ? gaps.map(describeGap) : [],
      obstacle: mayOrder ? obstacleInForm(item) : null,
      allowedActions: those({
        AddOrder: mayOrder && !obstacleToAddingOrder(profile, item, offersNames),
        ChooseName: offersNames,
        Streamline:
          mayOrder &&
          seesOrders &&
          !item.isWithdrawn &&
          level !== null &&
          (level !== 'Nation' || offersNames),
        Remove: mayOrder && !obstacleToRemoving(basket, item),
        RemoveAlert: mayReply && item.hasAlert,
      }),
    };
  }

  return basket
    .filter(({ parentId }) => parentId === null)
    .map((item) => ({ ...presentItem(item), services: partsOf(basket, item).map(presentItem) }));
}
