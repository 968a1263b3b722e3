import { Requirement } from '../../../contract/catalog/services/catalog.ts';
import { PossibleCharges } from '../../../contract/catalog/services/fees.ts';
import type { Quote } from '../../../contract/orders/orders/orders.ts';
import { formatMoney, toDollars } from '../../../contract/platform/fields.ts';
import { isMilitaryState } from '../../../contract/platform/states.ts';
import { fullName, lacksName } from '../../../contract/profiles/profiles/names.ts';
import { jurisdictionKey, placeName, placeOfKey } from '../../catalog/services/index.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { type ProfileRow } from '../../profiles/profiles/index.ts';
import { confirmationCents } from './automatic-orders.ts';
import {
  type Basket,
  type BasketItem,
  type BasketOrder,
  draftsToSend,
  isDraft,
  isDropped,
  isDropping,
  partsOf,
} from './basket.ts';
import { obstacleToRemoving } from './draft-rules.ts';
import { findName, seesOrder, seesOtherNames } from './other-names.ts';
import { isPackageDue, orderCents, packageCents, sum } from './prices.ts';
import { openAlias } from './sealed.ts';
import { awaitingTrace, quotedTraceLimit } from './trace/limit.ts';
import { searchableNames } from './trace/traces.ts';

const REQUIREMENTS: Record<Requirement, string> = { birthDate: 'a date of birth', ssn: 'an SSN' };

const LIST = new Intl.ListFormat('en');

interface Charge {
  readonly name: string;
  readonly cents: number;
}

function orderCharges(item: BasketItem, order: BasketOrder): Charge[] {
  const { listedFee, jurisdiction } = order;
  const cents = orderCents(item, order);
  const own = item.parentId === null || cents > 0 ? [{ name: item.offer.name, cents }] : [];
  if (!listedFee || !jurisdiction) return own;
  const name = `${listedFee.label} (${placeName(jurisdiction)})`;
  return [...own, { name, cents: listedFee.amountCents }];
}

/** The total is always true. Orders that the user may not see are one line, which names nothing. */
function chargesOf(ctx: Context, basket: Basket): Charge[] {
  const drafts = (isSeen: boolean): Charge[] =>
    basket.flatMap((item) =>
      isSeen && isPackageDue(basket, item)
        ? { name: item.offer.name, cents: packageCents(basket, item) }
        : draftsToSend(item)
            .filter((order) => seesOrder(ctx, order) === isSeen)
            .flatMap((order) => orderCharges(item, order)),
    );
  const cents = sum(drafts(false).map((charge) => charge.cents));
  return [...drafts(true), ...(cents > 0 ? [{ name: 'Other searches', cents }] : [])];
}

function withdrawnProblems(basket: Basket): string[] {
  return basket
    .filter(({ parentId }) => parentId === null)
    .flatMap((whole) => {
      const items = [whole, ...partsOf(basket, whole)];
      const isRemovable = obstacleToRemoving(basket, whole) === null;
      if (whole.isWithdrawn && isRemovable)
        return `${whole.offer.name} is no longer offered. Remove it`;
      const remedy = isRemovable ? `Remove ${whole.offer.name}` : 'Delete its new orders';
      return items
        .filter(({ isWithdrawn, orders }) => isWithdrawn && orders.some(isDraft))
        .map(({ offer }) => `${offer.name} is no longer offered. ${remedy}`);
    });
}

/** One sentence for each identifier that is lacking, however many services need it. */
function identifierProblems(basket: Basket, { heldIdentifiers }: ProfileRow): string[] {
  const drafted = basket.filter((item) => draftsToSend(item).length > 0).map(({ offer }) => offer);
  return Requirement.options.flatMap((field) => {
    const names = drafted
      .filter(({ requires }) => requires.includes(field))
      .map(({ name }) => name);
    if (names.length === 0 || heldIdentifiers.includes(field)) return [];
    return `${LIST.format(names)} ${names.length === 1 ? 'needs' : 'need'} ${REQUIREMENTS[field]}`;
  });
}

/** What is left out for want of an SSN, and what that takes off each package. */
function droppedNotes(basket: Basket): string[] {
  const reductions = basket
    .filter((item) => isPackageDue(basket, item))
    .map((item) => [item.offer, item.offer.priceCents - packageCents(basket, item)] as const)
    .filter(([, cents]) => cents > 0)
    .map(([{ name }, cents]) => `${name} therefore costs ${formatMoney(toDollars(cents))} less.`);
  const names = basket.filter(isDropping).map(({ offer }) => offer.name);
  if (names.length === 0) return [];
  const what = `${LIST.format(names)} ${names.length === 1 ? 'is' : 'are'}`;
  return [
    [`${what} left out and not charged, since this person has no SSN.`, ...reductions].join(' '),
  ];
}

const nothingLeftProblems = (basket: Basket): string[] =>
  basket.some(isDropping) && basket.every((item) => draftsToSend(item).length === 0)
    ? ['Every search here needs an SSN, and this person has none. Add another service']
    : [];

/** An older draft can name a planning region or a military region, and neither has a court. */
function placeProblems(basket: Basket): string[] {
  const keys = basket.flatMap(draftsToSend).flatMap(({ jurisdiction }) => jurisdiction ?? []);
  return [...new Set(keys)].flatMap((key) => {
    const { state, county } = placeOfKey(key);
    const isStale = state === 'CT' && key !== jurisdictionKey(state, county);
    if (isStale) return `${placeName(key)} is not a judicial district. Change its order`;
    return isMilitaryState(state) ? `${placeName(key)} has no records. Change its order` : [];
  });
}

/** The release gate matches records against the names of the profile and its traces, so no other may be searched. */
async function nameProblems(ctx: Context, profileId: number, basket: Basket): Promise<string[]> {
  const drafts = basket.flatMap(({ orders }) => orders.filter(isDraft));
  if (!drafts.some(({ sealedAlias }) => sealedAlias)) return [];
  const cipher = await profileCipher(ctx, profileId);
  const aliases = await searchableNames(ctx, profileId);
  const problems = drafts
    .flatMap((order) => openAlias(cipher, order) ?? [])
    .map(fullName)
    .filter((name) => !findName(aliases, name))
    .map((name) =>
      seesOtherNames(ctx)
        ? `${name} is no longer a name on this profile. Change or delete its orders`
        : 'An order that you may not see needs changing. Ask your administrator',
    );
  return [...new Set(problems)];
}

async function possibleCharges({ db }: Context, basket: Basket): Promise<PossibleCharges> {
  const cents = await confirmationCents(db, basket);
  const limit = await quotedTraceLimit(db, basket);
  return [
    cents > 0 && {
      name: 'Confirmation at the court',
      cost: toDollars(cents),
      terms:
        'For each county that the database points to and that no other order covers, plus any court fee',
    },
    limit !== null && {
      name: 'Counties and names from the address trace',
      cost: toDollars(limit),
      terms:
        "At most this in all, with court fees, as your administrator approved. The package's unused orders come first",
    },
  ].filter((charge) => charge !== false);
}

/** What transmitting the draft orders would cost now. */
export async function quoteFor(ctx: Context, profile: ProfileRow, basket: Basket): Promise<Quote> {
  const charges = chargesOf(ctx, basket);
  const awaited = await awaitingTrace(ctx.db, basket);
  const lines = [...new Set(charges.map(({ name }) => name))].map((name) => {
    const amounts = charges.filter((charge) => charge.name === name).map(({ cents }) => cents);
    return { name, quantity: amounts.length, cost: toDollars(sum(amounts)) };
  });
  return {
    lines,
    total: toDollars(sum(charges.map(({ cents }) => cents))),
    possibleCharges: await possibleCharges(ctx, basket),
    emptyServices: basket
      .filter(({ offer, orders }) => offer.type !== 'Package' && orders.length === 0)
      .filter((item) => !isDropped(item) && !awaited.includes(item))
      .map(({ offer }) => offer.name),
    features: [
      ...new Set(
        basket.flatMap(({ offer, orders }) => (orders.some(isDraft) ? (offer.feature ?? []) : [])),
      ),
    ],
    notes: droppedNotes(basket),
    problems: [
      ...(lacksName(profile) ? ['The last name is an email address. Enter the real one'] : []),
      ...nothingLeftProblems(basket),
      ...placeProblems(basket),
      ...withdrawnProblems(basket),
      ...identifierProblems(basket, profile),
      ...(await nameProblems(ctx, profile.id, basket)),
    ],
  };
}
