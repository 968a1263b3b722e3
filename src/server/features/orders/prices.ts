import { toDollars } from '../../../contract/fields.ts';
import type { Quote } from '../../../contract/orders.ts';
import type { Requirement } from '../../../contract/catalogue.ts';
import { type Basket, type BasketItem, type BasketOrder, isDraft, partsOf } from './basket.ts';

const REQUIREMENTS: Record<Requirement, string> = { birthDate: 'a date of birth', ssn: 'an SSN' };

const sum = (amounts: readonly number[]): number =>
  amounts.reduce((total, cents) => total + cents, 0);

/** Frozen once transmitted. Until then: nothing if its package covers it, else today's price. */
export function orderCents(item: BasketItem, order: BasketOrder): number {
  if (order.priceCents !== null) return order.priceCents;
  return item.orders.indexOf(order) < item.includedOrders ? 0 : item.offer.priceCents;
}

/** A package is charged once, on the first transmit that has an order for any of its services. */
export function isPackageDue(basket: Basket, item: BasketItem): boolean {
  const hasDraftOrder = partsOf(basket, item).some(({ orders }) => orders.some(isDraft));
  return item.priceCents === null && hasDraftOrder;
}

/** What an item costs in all: a package's own price, and every order in it. */
export function itemCents(basket: Basket, item: BasketItem): number {
  const own = item.offer.type === 'Package' ? (item.priceCents ?? item.offer.priceCents) : 0;
  const orders = item.orders.map((order) => orderCents(item, order));
  return own + sum(orders) + sum(partsOf(basket, item).map((part) => itemCents(basket, part)));
}

function chargesOf(basket: Basket, item: BasketItem): number[] {
  if (isPackageDue(basket, item)) return [item.offer.priceCents];
  const prices = item.orders.filter(isDraft).map((order) => orderCents(item, order));
  return item.parentId === null ? prices : prices.filter((cents) => cents > 0);
}

function problemsOf(item: BasketItem, heldIdentifiers: readonly string[]): string[] {
  const { name, requires, isOffered } = item.offer;
  const isWithdrawn = item.parentId === null && item.priceCents === null && !isOffered;
  if (isWithdrawn && item.orders.every(isDraft)) return [`${name} is no longer offered. Remove it`];
  if (!item.orders.some(isDraft)) return [];
  const lacking = requires.filter((field) => !heldIdentifiers.includes(field));
  return lacking.map((field) => `${name} needs ${REQUIREMENTS[field]}`);
}

/** What transmitting the draft orders would cost now. */
export function quoteFor(basket: Basket, heldIdentifiers: readonly string[]): Quote {
  const charged = basket
    .map((item) => ({ name: item.offer.name, charges: chargesOf(basket, item) }))
    .filter(({ charges }) => charges.length > 0);
  return {
    lines: charged.map(({ name, charges }) => ({
      name,
      quantity: charges.length,
      cost: toDollars(sum(charges)),
    })),
    total: toDollars(sum(charged.flatMap(({ charges }) => charges))),
    emptyServices: basket
      .filter(({ offer, orders }) => offer.type !== 'Package' && orders.length === 0)
      .map(({ offer }) => offer.name),
    problems: basket.flatMap((item) => problemsOf(item, heldIdentifiers)),
  };
}
