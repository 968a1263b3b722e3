import { ResultOutcome } from '../../../contract/orders/orders/orders.ts';
import { ProfileResult } from '../../../contract/profiles/profiles/profile.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { sortKey } from '../../platform/fold.ts';
import {
  type ProfileChange,
  type ProfileRow,
  updateProfile,
} from '../../profiles/profiles/index.ts';
import { type Basket, isOpen, loadBasket } from './basket.ts';
import { hasGaps } from './trace/gaps.ts';

/** A finding shows at once, but "Clear" waits until every order has come back clear, and the address trace points to no other. */
export function sumOfOutcomes(
  outcomes: readonly (ResultOutcome | null)[],
  isAnyLeftOut: boolean,
): ProfileResult | null {
  if (outcomes.includes('Finding')) return 'Finding';
  if (outcomes.includes('InReview')) return 'InReview';
  if (outcomes.length === 0 || outcomes.includes(null)) return null;
  if (outcomes.includes('UnableToVerify')) return 'UnableToVerify';
  return isAnyLeftOut ? 'PartlySearched' : 'Clear';
}

/** What the profile's row repeats of its orders, so that the list needs no join. */
export async function progressOf(
  ctx: Context,
  profile: ProfileRef,
  basket: Basket,
): Promise<ProfileChange> {
  const orders = basket.flatMap((item) => item.orders);
  const packages = basket
    .filter(({ offer }) => offer.type === 'Package')
    .map(({ offer }) => offer.name);
  const dueDays = orders.filter(isOpen).flatMap(({ expectedOn }) => expectedOn ?? []);
  return {
    ordersCount: orders.length,
    completedOrdersCount: orders.filter(({ outcome }) => outcome !== null).length,
    result: sumOfOutcomes(
      orders.map(({ outcome }) => outcome),
      await hasGaps(ctx, profile, basket),
    ),
    // A result that is being checked again must not pass for a clear one in the list.
    flagged: orders.some(({ outcome }) => outcome === 'Finding' || outcome === 'InReview'),
    serviceAlerts:
      basket.some(({ hasAlert }) => hasAlert) || orders.some((order) => order.hasUnansweredFee),
    packages,
    packagesKey: sortKey(packages.join(' ')),
    expectedOn: dueDays.toSorted().at(-1) ?? null,
  };
}

/** Call this after any change to a profile's services or orders. */
export async function recordProgress(
  ctx: Context,
  profile: ProfileRef,
): Promise<{ profile: ProfileRow; basket: Basket }> {
  const basket = await loadBasket(ctx.db, profile);
  const progress = await progressOf(ctx, profile, basket);
  return { profile: await updateProfile(ctx, profile.id, progress), basket };
}
