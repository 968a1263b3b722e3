import { DEFAULT_RULES } from '../../../../contract/catalog/services/streamline.ts';
import { PersonName } from '../../../../contract/profiles/profiles/names.ts';
import {
  catalogFor,
  feeFinder,
  jurisdictionKey,
  type Offer,
  offerOf,
} from '../../../catalog/services/index.ts';
import type { Context } from '../../../platform/context.ts';
import { profileCipher } from '../../../platform/crypto/profile-keys.ts';
import { writeAhead } from '../../../platform/db/session.ts';
import { aliasesOf, type ProfileRow } from '../../../profiles/profiles/index.ts';
import { addAutomaticOrder } from '../automatic-orders.ts';
import { type BasketItem, isOpen, loadBasket, type OrderRow } from '../basket.ts';
import type { Result } from '../complete-order.ts';
import { lackOfRoom } from '../draft-rules.ts';
import { findName } from '../other-names.ts';
import { isIncludedAt, sum } from '../prices.ts';
import { situationOf } from '../streamline/situation.ts';
import { type Proposal, type Situation, suggest } from '../streamline/suggest.ts';
import { type Gap, SealedGaps } from './gaps.ts';
import { fedByTrace, fixedTraceLimit, ordersOfScreening } from './limit.ts';
import { namesIn } from './traces.ts';

const jurisdictionIn = ({ state, county }: Proposal): string | null =>
  state && jurisdictionKey(state, county);

const searchKey = ({ serviceId, state, county }: Situation['ordered'][number] | Proposal): string =>
  [serviceId, state, county].join('|');

/**
 * What the rules make of the trace's places and names, the primary name first. A service that was
 * left for the trace to fill, and so is in `unfilled`, takes the profile's own addresses too.
 */
function wantedIn(situation: Situation, unfilled: readonly number[]): Proposal[] {
  const residences = situation.residences.filter(({ isTraced }) => isTraced);
  const traced = new Set(
    suggest({ ...situation, residences, otherNames: [], tracedNames: [] }).map(searchKey),
  );
  const ofUnfilled = new Set(
    suggest({
      ...situation,
      services: situation.services.filter(({ id }) => unfilled.includes(id)),
    }).map(({ key }) => key),
  );
  const ordered = new Set(situation.ordered.map(searchKey));
  return suggest(situation)
    .filter(
      (one) =>
        traced.has(searchKey(one)) ||
        ofUnfilled.has(one.key) ||
        (one.isFromTrace && ordered.has(searchKey(one))),
    )
    .toSorted((one, other) => Number(one.otherName !== null) - Number(other.otherName !== null));
}

interface Following {
  readonly profile: ProfileRow;
  readonly trace: OrderRow;
  readonly catalog: ReadonlyMap<number, Offer>;
  readonly names: readonly PersonName[];
  readonly limitCents: number;
  readonly maxCounties: number;
}

/** Opens one search, unless a limit stands in its way. */
async function tryToAdd(
  ctx: Context,
  { profile, trace, catalog, names, limitCents, maxCounties }: Following,
  wanted: Proposal,
): Promise<'Added' | 'OverLimit' | 'RuledOut'> {
  const { serviceId, state, county, otherName } = wanted;
  const offer = offerOf(catalog, serviceId);
  const jurisdiction = jurisdictionIn(wanted);
  const basket = await loadBasket(ctx.db, profile);
  const item = basket.find((one) => one.serviceId === serviceId);
  const screening = await ordersOfScreening(ctx.db, basket, trace);
  const counties = new Set(
    screening
      .filter((order) => order.orderedServiceId === item?.id)
      .map((order) => order.jurisdiction),
  );
  const isCountyTooMany =
    county !== null && !counties.has(jurisdiction) && counties.size >= maxCounties;
  if (
    isCountyTooMany ||
    lackOfRoom(item?.orders.length ?? 0, sum(basket.map(({ orders }) => orders.length))) ||
    offer.requires.some((field) => !profile.heldIdentifiers.includes(field))
  )
    return 'RuledOut';

  const search = { serviceId, jurisdiction };
  const fee = offer.priceCents > 0 ? (await feeFinder(ctx.db, [search]))(search) : null;
  const isIncluded = item !== undefined && isIncludedAt(item, item.orders.length);
  const traceCents = (isIncluded ? 0 : offer.priceCents) + (fee?.amountCents ?? 0);
  if (sum(screening.map((order) => order.traceCents ?? 0)) + traceCents > limitCents)
    return 'OverLimit';
  const { id } = await addAutomaticOrder(ctx, profile, {
    offer,
    state,
    county,
    alias: otherName === null ? null : PersonName.parse(findName(names, otherName)),
    priceCents: offer.priceCents,
    transmissionId: trace.transmissionId ?? 0,
  });
  await ctx.db.updateTable('orders').set({ traceCents }).where('id', '=', id).execute();
  return 'Added';
}

/**
 * Opens the searches that a trace's new result points to, as far as its package and the limit
 * allow, and notes the rest for the report. A finished trace that changes opens none. The caller
 * holds the profile. Gives true if it opened any.
 */
export async function followTrace(
  caller: Context,
  profile: ProfileRow,
  trace: OrderRow,
  { details }: Result,
): Promise<boolean> {
  // What is searched must not depend on the permissions of whoever entered the result.
  const ctx = { ...caller, actor: null };
  const traces = details?.kind === 'AddressTrace' ? [details] : [];
  const basket = await loadBasket(ctx.db, profile);
  const catalog = await catalogFor(ctx.db, profile.customerId);
  const whole = await situationOf(ctx, profile, basket, catalog, traces);
  const limitCents = await fixedTraceLimit(ctx.db, trace);
  const fed = limitCents === null ? [] : fedByTrace(basket, ({ id }) => id === trace.id);
  const isChosen = ({ orders }: BasketItem): boolean => orders.some((one) => !one.isAutomatic);
  const unfilled = fed.filter((item) => !isChosen(item));
  function wantedOf(items: readonly BasketItem[]): Proposal[] {
    const services = whole.services.filter(({ id }) => items.some((one) => one.serviceId === id));
    return wantedIn(
      { ...whole, services },
      unfilled.map(({ serviceId }) => serviceId),
    );
  }

  const answers = new Map<string, Awaited<ReturnType<typeof tryToAdd>>>();
  if (limitCents !== null && isOpen(trace)) {
    const names = [...(await aliasesOf(ctx.db, profile.id)), ...namesIn(traces)];
    const rules = basket.find(({ id }) => id === fed[0]?.parentId)?.offer.streamline;
    const { maxCounties } = rules ?? DEFAULT_RULES;
    const following = { profile, trace, catalog, names, limitCents, maxCounties };
    for (const one of wantedOf(fed).filter(({ isRecommended }) => isRecommended))
      answers.set(one.key, await tryToAdd(ctx, following, one));
  }

  // A service that is on the profile only to confirm a lead promised to cover no address.
  const missing = wantedOf(
    basket.filter((item) => item.parentId !== null || isChosen(item)),
  ).filter(
    ({ key, kind, isRecommended, state }) =>
      answers.get(key) !== 'Added' &&
      (isRecommended || kind === 'ExceedsMax' || (kind === 'Unknown' && state !== null)),
  );
  const gaps = missing.map((one): Gap => ({
    serviceId: one.serviceId,
    serviceName: offerOf(catalog, one.serviceId).name,
    jurisdiction: one.town ? null : jurisdictionIn(one),
    town: one.town,
    otherName: one.otherName,
    isOverLimit: answers.get(one.key) === 'OverLimit',
  }));
  // The transmit did not warn of these, since the trace was expected to give them a place.
  const placeless = unfilled
    .filter(
      (item) =>
        item.orders.length === 0 &&
        !wantedOf([item]).some(({ canOrder, kind }) => canOrder && kind !== 'ExcludedByRule'),
    )
    .map(({ serviceId, offer }): Gap => ({
      serviceId,
      serviceName: offer.name,
      jurisdiction: null,
      town: null,
      otherName: null,
      isOverLimit: false,
    }));
  const all = [...gaps, ...placeless];
  const cipher = await profileCipher(ctx, profile.id);
  await writeAhead(
    ctx.db,
    ctx.db
      .updateTable('orders')
      .set({ sealedGaps: all.length > 0 ? cipher.seal(SealedGaps, all) : null })
      .where('id', '=', trace.id),
  );
  return [...answers.values()].includes('Added');
}
