import { streamlineLevel } from '../../../../contract/catalog/services/catalog.ts';
import {
  DEFAULT_RULES,
  type StreamlineRules,
} from '../../../../contract/catalog/services/streamline.ts';
import { AddressTrace } from '../../../../contract/orders/checks/trace.ts';
import { ORDER_STATUS } from '../../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../../contract/platform/dates.ts';
import { fullName } from '../../../../contract/profiles/profiles/names.ts';
import { requireCustomer } from '../../../accounts/customers/index.ts';
import { type Offer, placeOfKey } from '../../../catalog/services/index.ts';
import type { Context } from '../../../platform/context.ts';
import { profileCipher } from '../../../platform/crypto/profile-keys.ts';
import { sortKey } from '../../../platform/fold.ts';
import { addressesOf, aliasesOf, type ProfileRow } from '../../../profiles/profiles/index.ts';
import { type Basket, type BasketItem, isDraft } from '../basket.ts';
import { findName, seesOtherNames, visibleBasket } from '../other-names.ts';
import { openAlias } from '../sealed.ts';
import { namesIn, tracesOf } from '../trace/traces.ts';
import { residenceOf, residenceTraced } from './residences.ts';
import type { Situation } from './suggest.ts';

/** Its package's rules. Where the statewide search cannot be had, counties are searched after all. */
function rulesFor(
  item: BasketItem,
  basket: Basket,
  catalog: ReadonlyMap<number, Offer>,
): StreamlineRules {
  const rules = basket.find(({ id }) => id === item.parentId)?.offer.streamline ?? DEFAULT_RULES;
  const statewide = catalog.get(rules.statewideServiceId ?? 0);
  const isAvailable =
    statewide &&
    streamlineLevel(statewide) === 'State' &&
    (statewide.isOffered ||
      basket.some(({ serviceId, isWithdrawn }) => serviceId === statewide.id && !isWithdrawn));
  return isAvailable ? rules : { ...rules, statewideStates: [] };
}

/**
 * A statewide search whose every order takes the place of a state's counties. It was added for those
 * states, and promises no search of any other.
 */
function isStandIn(
  { serviceId, parentId, orders }: BasketItem,
  basket: Basket,
  catalog: ReadonlyMap<number, Offer>,
): boolean {
  const states: readonly (string | null)[] = basket
    .filter(({ offer }) => streamlineLevel(offer) === 'County')
    .map((item) => rulesFor(item, basket, catalog))
    .flatMap((rules) => (rules.statewideServiceId === serviceId ? rules.statewideStates : []));
  return (
    parentId === null &&
    orders.length > 0 &&
    orders.every(({ jurisdiction }) => states.includes(jurisdiction))
  );
}

/** All that streamline decides from, as far as this user may see it. `given` replaces the released traces. */
export async function situationOf(
  ctx: Context,
  profile: ProfileRow,
  basket: Basket,
  catalog: ReadonlyMap<number, Offer>,
  given?: readonly AddressTrace[],
): Promise<Situation> {
  const traces = given ?? (await tracesOf(ctx, profile));
  const [addresses, aliases] = await Promise.all([
    addressesOf(ctx.db, profile.id),
    seesOtherNames(ctx) ? aliasesOf(ctx.db, profile.id) : [],
  ]);
  const traced = seesOtherNames(ctx) ? namesIn(traces).map(fullName) : [];
  const cipher = await profileCipher(ctx, profile.id);
  const { timeZone } = await requireCustomer(ctx.db, profile.customerId);
  const items = visibleBasket(ctx, basket).flatMap((item) => {
    const level = streamlineLevel(item.offer);
    return level ? { item, level } : [];
  });
  return {
    services: items
      .filter(({ item }) => !item.isWithdrawn && !isStandIn(item, basket, catalog))
      .map(({ item, level }) => ({
        id: item.serviceId,
        level,
        rules: rulesFor(item, basket, catalog),
      })),
    residences: [
      ...addresses.map(residenceOf),
      ...traces.flatMap((trace) => trace.addresses.map((one) => residenceTraced(one, addresses))),
    ],
    otherNames: aliases.map(fullName),
    tracedNames: [...new Map(traced.map((name) => [sortKey(name), name])).values()].filter(
      (name) => !findName(aliases, name),
    ),
    ordered: items.flatMap(({ item }) =>
      item.orders
        .filter(({ status }) => status !== ORDER_STATUS.Cancelled)
        .map((order) => {
          const alias = openAlias(cipher, order);
          return {
            serviceId: item.serviceId,
            ...(order.jurisdiction
              ? placeOfKey(order.jurisdiction)
              : { state: null, county: null }),
            otherName: alias && fullName(alias),
            isDraft: isDraft(order),
          };
        }),
    ),
    counts: new Map(basket.map(({ serviceId, orders }) => [serviceId, orders.length])),
    today: dayOf(ctx.now, timeZone),
  };
}
