import { fullName } from '../../../contract/profiles/profiles/names.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { reasonsOf, Refusal } from '../../platform/problems.ts';
import { type ProfileRow } from '../../profiles/profiles/index.ts';
import { addOrderTo, addServicesTo } from './add-services.ts';
import { type Basket, loadBasket } from './basket.ts';
import { visibleBasket } from './other-names.ts';
import { openAlias, openValues } from './sealed.ts';

/**
 * Gives a new draft the services of another profile, by the rules and prices of today. What those
 * rules now refuse is left out, and the reasons are returned. Those in `only` are ordered singly, out of their package.
 */
export async function copyServices(
  ctx: Context,
  original: ProfileRow,
  copy: ProfileRow,
  { withOrders, only }: { withOrders: boolean; only?: Basket },
): Promise<string[]> {
  const leftOut: string[] = [];
  // Both operations check before they write, so a refusal leaves nothing half done.
  const attempt = (name: string, work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push(`${name} was left out: ${reasonsOf(error).join('. ')}`);
    });

  const items = only ?? visibleBasket(ctx, await loadBasket(ctx.db, original));
  for (const { offer } of only ?? items.filter(({ parentId }) => parentId === null)) {
    await attempt(offer.name, addServicesTo(ctx, copy, [offer.serviceNumber]));
  }
  if (!withOrders) return leftOut;

  const cipher = await profileCipher(ctx, original.id);
  for (const { serviceId, offer, orders } of items) {
    const details = orders
      // A Simple service has brought its own order with it.
      .filter(({ sealedAlias }) => offer.fields.length > 0 || sealedAlias)
      .map((order) => {
        const alias = openAlias(cipher, order);
        const values = openValues(cipher, order).map(({ name, value }) => [name, value] as const);
        return { values, otherName: alias && fullName(alias) };
      });
    // A reopened profile can have run the same search twice.
    for (const { values, otherName } of new Map(
      details.map((one) => [JSON.stringify(one), one]),
    ).values()) {
      const item = (await loadBasket(ctx.db, copy)).find((one) => one.serviceId === serviceId);
      if (item)
        await attempt(
          `An order of ${offer.name}`,
          addOrderTo(ctx, copy, item, Object.fromEntries(values), otherName),
        );
    }
  }
  return leftOut;
}
