import type { Requirement } from '../../../contract/catalogue.ts';
import { toDollars } from '../../../contract/fields.ts';
import type { Quote } from '../../../contract/orders.ts';
import { fullName } from '../../../contract/profiles/names.ts';
import { findState } from '../../../contract/states.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { placeOfKey } from '../catalogue/index.ts';
import { aliasesOf, type ProfileRow } from '../profiles/index.ts';
import { type Basket, type BasketItem, type BasketOrder, isDraft } from './basket.ts';
import { findName, seesOrder, seesOtherNames } from './other-names.ts';
import { isPackageDue, orderCents, sum } from './prices.ts';
import { openAlias } from './sealed.ts';

const REQUIREMENTS: Record<Requirement, string> = { birthDate: 'a date of birth', ssn: 'an SSN' };

interface Charge {
  readonly name: string;
  readonly cents: number;
}

export function placeName(jurisdiction: string): string {
  const { state, county } = placeOfKey(jurisdiction);
  return [county, findState(state)?.name ?? state].filter(Boolean).join(', ');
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
        ? { name: item.offer.name, cents: item.offer.priceCents }
        : item.orders
            .filter((order) => isDraft(order) && seesOrder(ctx, order) === isSeen)
            .flatMap((order) => orderCharges(item, order)),
    );
  const cents = sum(drafts(false).map((charge) => charge.cents));
  return [...drafts(true), ...(cents > 0 ? [{ name: 'Other searches', cents }] : [])];
}

function problemsOf(item: BasketItem, heldIdentifiers: readonly string[]): string[] {
  const { name, requires, isOffered } = item.offer;
  const isWithdrawn = item.parentId === null && item.priceCents === null && !isOffered;
  if (isWithdrawn && item.orders.every(isDraft)) return [`${name} is no longer offered. Remove it`];
  if (!item.orders.some(isDraft)) return [];
  const lacking = requires.filter((field) => !heldIdentifiers.includes(field));
  return lacking.map((field) => `${name} needs ${REQUIREMENTS[field]}`);
}

/** The release gate matches records against the profile's names, so no other may be searched. */
async function nameProblems(ctx: Context, profileId: number, basket: Basket): Promise<string[]> {
  const drafts = basket.flatMap(({ orders }) => orders.filter(isDraft));
  if (!drafts.some(({ sealedAlias }) => sealedAlias)) return [];
  const cipher = await profileCipher(ctx, profileId);
  const aliases = await aliasesOf(ctx.db, profileId);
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

/** What transmitting the draft orders would cost now. */
export async function quoteFor(ctx: Context, profile: ProfileRow, basket: Basket): Promise<Quote> {
  const charges = chargesOf(ctx, basket);
  const lines = [...new Set(charges.map(({ name }) => name))].map((name) => {
    const amounts = charges.filter((charge) => charge.name === name).map(({ cents }) => cents);
    return { name, quantity: amounts.length, cost: toDollars(sum(amounts)) };
  });
  return {
    lines,
    total: toDollars(sum(charges.map(({ cents }) => cents))),
    emptyServices: basket
      .filter(({ offer, orders }) => offer.type !== 'Package' && orders.length === 0)
      .map(({ offer }) => offer.name),
    problems: [
      ...basket.flatMap((item) => problemsOf(item, profile.heldIdentifiers)),
      ...(await nameProblems(ctx, profile.id, basket)),
    ],
  };
}
