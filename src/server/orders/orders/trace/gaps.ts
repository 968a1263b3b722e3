import * as z from 'zod';
import { ORDER_STATUS } from '../../../../contract/orders/orders/order-status.ts';
import { fullName } from '../../../../contract/profiles/profiles/names.ts';
import { placeName } from '../../../catalog/services/index.ts';
import type { Context, ProfileRef } from '../../../platform/context.ts';
import { Cipher, sealable } from '../../../platform/crypto/cipher.ts';
import { profileCipher } from '../../../platform/crypto/profile-keys.ts';
import { sortKey } from '../../../platform/fold.ts';
import { type Basket, isDraft, type OrderRow } from '../basket.ts';
import { seesOtherNames } from '../other-names.ts';
import { openAlias } from '../sealed.ts';

/** A search that a trace points to and that was not ordered. */
const Gap = z.object({
  serviceId: z.int(),
  serviceName: z.string(),
  jurisdiction: z.string().nullable(),
  /** Stands for a place whose county is not known. */
  town: z.string().nullable(),
  otherName: z.string().nullable(),
  isOverLimit: z.boolean(),
});
export type Gap = z.infer<typeof Gap>;

export const SealedGaps = sealable('trace gaps', z.array(Gap));

/** A report's gaps that none of its `orders` has since closed, as far as the user may see them. */
export function gapsIn(
  viewer: Pick<Context, 'actor'>,
  cipher: Cipher,
  basket: Basket,
  orders: readonly OrderRow[] = basket
    .flatMap((item) => item.orders)
    .filter((order) => !isDraft(order)),
): Gap[] {
  const isClosed = ({ serviceId, jurisdiction, town, otherName }: Gap): boolean =>
    orders.some((order) => {
      const alias = openAlias(cipher, order);
      const isThere = jurisdiction === null ? town === null : order.jurisdiction === jurisdiction;
      return (
        order.status !== ORDER_STATUS.Cancelled &&
        basket.find(({ id }) => id === order.orderedServiceId)?.serviceId === serviceId &&
        isThere &&
        sortKey(alias ? fullName(alias) : '') === sortKey(otherName ?? '')
      );
    });
  const gaps = orders
    .flatMap(({ sealedGaps }) => (sealedGaps ? cipher.open(SealedGaps, sealedGaps) : []))
    .filter((gap) => !isClosed(gap));
  // Whoever may not see other names still learns that a search is missing, but not under which.
  const shown = gaps.map((gap) =>
    gap.otherName && !seesOtherNames(viewer)
      ? { ...gap, serviceName: 'Other searches', jurisdiction: null, otherName: null }
      : gap,
  );
  return [...new Map(shown.map((gap) => [describeGap(gap), gap])).values()];
}

export const hasGaps = async (ctx: Context, { id }: ProfileRef, basket: Basket): Promise<boolean> =>
  basket.some(({ orders }) => orders.some(({ sealedGaps }) => sealedGaps)) &&
  gapsIn(ctx, await profileCipher(ctx, id), basket).length > 0;

export function describeGap({ serviceName, jurisdiction, town, otherName }: Gap): string {
  const place = jurisdiction ? placeName(jurisdiction) : town;
  return [serviceName, place && `in ${place}`, otherName && `as ${otherName}`]
    .filter(Boolean)
    .join(' ');
}
