import * as z from 'zod';
import { ResultEntry } from '../../../contract/fulfilment.ts';
import { Decision } from '../../../contract/records.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { found } from '../../platform/problems.ts';
import type { Matter } from '../findings/index.ts';
import { type OrderRow, transmittedSubject } from '../orders/index.ts';

export const SealedNote = sealable('researcher note', z.string());
export const SealedReviewNote = sealable('review note', z.string());

/** `decisions` are kept from the release on; until then the gate is asked afresh each time. */
export const SealedEntry = sealable(
  'result entry',
  z.object({ entry: ResultEntry, decisions: z.array(Decision).nullable() }),
);

export async function matterOf(
  ctx: Context,
  order: OrderRow,
): Promise<Matter & { serviceName: string; vendor: string | null }> {
  const transmissionId = found(order.transmissionId ?? undefined, 'Order');
  const cipher = await profileCipher(ctx, order.profileId);
  const service = await ctx.db
    .selectFrom('orderedServices')
    .innerJoin('services', 'services.id', 'serviceId')
    .select(['name as serviceName', 'vendor', 'resultKind'])
    .where('orderedServices.id', '=', order.orderedServiceId)
    .executeTakeFirstOrThrow();
  return {
    ...service,
    order,
    cipher,
    subject: await transmittedSubject(ctx, cipher, transmissionId),
  };
}
