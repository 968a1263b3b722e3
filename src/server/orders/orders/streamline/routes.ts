import { shownFields } from '../../../../contract/catalog/services/service-fields.ts';
import {
  acceptStreamline,
  getStreamline,
} from '../../../../contract/catalog/services/streamline.ts';
import { toDollars } from '../../../../contract/platform/fields.ts';
import {
  catalogFor,
  feeFinder,
  jurisdictionKey,
  type Offer,
  offerOf,
  placeName,
} from '../../../catalog/services/index.ts';
import type { Context } from '../../../platform/context.ts';
import { handle, type Route } from '../../../platform/http/route.ts';
import { conflict, found } from '../../../platform/problems.ts';
import {
  type ProfileRow,
  requireAction,
  requireProfile,
  requireProfileToChange,
} from '../../../profiles/profiles/index.ts';
import { addOrderTo, addServicesTo } from '../add-services.ts';
import { type BasketItem, loadBasket } from '../basket.ts';
import { lackOfRoom } from '../draft-rules.ts';
import { recordProgress } from '../progress.ts';
import { situationOf } from './situation.ts';
import { type Proposal, suggest } from './suggest.ts';

/** The proposals differ from each other and from the service's orders, so these are read only once. */
async function orderAll(
  ctx: Context,
  profile: ProfileRow,
  offer: Offer,
  proposals: readonly Proposal[],
): Promise<void> {
  const itemOnProfile = async (): Promise<BasketItem | undefined> =>
    (await loadBasket(ctx.db, profile)).find(({ serviceId }) => serviceId === offer.id);
  if (!(await itemOnProfile())) await addServicesTo(ctx, profile, [offer.serviceNumber]);
  const item = found(await itemOnProfile(), 'Service');
  const placed = (await loadBasket(ctx.db, profile)).flatMap(({ orders }) => orders).length;
  const before = proposals.length - 1;
  const obstacle = lackOfRoom(item.orders.length + before, placed + before);
  if (obstacle) throw conflict(obstacle);
  for (const { state, county, otherName } of proposals) {
    const place: Partial<Record<string, string | null>> = { State: state, County: county };
    const values = shownFields(offer.fields).map(
      ({ name, type }) => [name, place[type] ?? null] as const,
    );
    await addOrderTo(ctx, profile, item, Object.fromEntries(values), otherName);
  }
}

/** Adds the proposals that `choose` picks. Call `recordProgress` afterwards. */
export async function orderSuggested(
  ctx: Context,
  profile: ProfileRow,
  choose: (proposals: Proposal[]) => Proposal[],
): Promise<void> {
  const catalog = await catalogFor(ctx.db, profile.customerId);
  const situation = await situationOf(ctx, profile, await loadBasket(ctx.db, profile), catalog);
  // The primary name goes first, so that it is what a package's included orders cover.
  const chosen = choose(suggest(situation)).toSorted(
    (one, other) => Number(one.otherName !== null) - Number(other.otherName !== null),
  );
  for (const id of new Set(chosen.map(({ serviceId }) => serviceId)))
    await orderAll(
      ctx,
      profile,
      offerOf(catalog, id),
      chosen.filter(({ serviceId }) => serviceId === id),
    );
}

export const streamlineRoutes: Route[] = [
  handle(getStreamline, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.id);
    const catalog = await catalogFor(ctx.db, profile.customerId);
    const basket = await loadBasket(ctx.db, profile);
    const proposals = suggest(await situationOf(ctx, profile, basket, catalog)).map((one) => ({
      ...one,
      jurisdiction: one.state && jurisdictionKey(one.state, one.county),
    }));
    const feeOf = await feeFinder(ctx.db, proposals);
    const items = proposals.map((one) => ({
      ...one,
      serviceNumber: offerOf(catalog, one.serviceId).serviceNumber,
      serviceName: offerOf(catalog, one.serviceId).name,
      place: one.town ?? (one.jurisdiction && placeName(one.jurisdiction)),
      fee: toDollars((one.canOrder ? feeOf(one)?.amountCents : 0) ?? 0),
    }));
    const prices = [...new Set(proposals.map(({ serviceId }) => serviceId))].map((id) => {
      const item = basket.find(({ serviceId }) => serviceId === id);
      const { serviceNumber, priceCents } = offerOf(catalog, id);
      const includedOrders = item ? Math.max(0, item.includedOrders - item.orders.length) : 0;
      return { serviceNumber, cost: toDollars(priceCents), includedOrders };
    });
    return { items, prices };
  }),

  handle(acceptStreamline, async (ctx, { params, body }) => {
    const profile = await requireProfileToChange(ctx.db, params.id);
    requireAction('Order', profile, ctx);
    const keys = new Set(body.keys);
    await orderSuggested(ctx, profile, (proposals) => {
      const chosen = proposals.filter(({ key, canOrder }) => canOrder && keys.has(key));
      if (chosen.length < keys.size)
        throw conflict('The suggestions have changed. Review them again', 'SuggestionsChanged');
      return chosen;
    });
    await recordProgress(ctx, profile);
  }),
];
