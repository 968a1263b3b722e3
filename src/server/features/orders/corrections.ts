import { dayOf } from '../../../contract/dates.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict } from '../../platform/problems.ts';
import { requireCustomer } from '../customers/index.ts';
import { currentSubject, type ProfileRow, type Subject } from '../profiles/index.ts';
import { type BasketItem, isOpen, loadBasket, type OrderRow } from './basket.ts';
import { recordProgress } from './progress.ts';
import { resultsOf } from './results.ts';
import { SealedReason, SealedSubject } from './sealed.ts';
import { transmittedSubject } from './transmissions.ts';
import { expectedDays } from './turnaround.ts';

/** How the subject that a search was run on differs from the one that the report names. */
function differenceOf(earlier: Subject, latest: Subject): string | null {
  const differs = (field: 'ssn' | 'birthDate'): boolean =>
    earlier.identifiers[field] !== latest.identifiers[field];
  const details = [
    earlier.name !== latest.name && `the name ${earlier.name}`,
    differs('ssn') && (earlier.identifiers.ssn ? 'another SSN' : 'no SSN'),
    differs('birthDate') &&
      (earlier.identifiers.birthDate ? 'another date of birth' : 'no date of birth'),
  ].filter(Boolean);
  return details.length > 0 ? `Searched with ${details.join(' and ')}` : null;
}

/** By transmission. An earlier result must not pass as one for details that were changed since. */
export async function cautionsOf(
  ctx: Context,
  cipher: Cipher,
  orders: readonly OrderRow[],
): Promise<Map<number | null, string | null>> {
  const ids = new Set(orders.flatMap(({ transmissionId }) => transmissionId ?? []));
  const cautions = new Map<number | null, string | null>();
  if (ids.size < 2) return cautions;
  const latest = await transmittedSubject(ctx, cipher, Math.max(...ids));
  for (const id of ids)
    cautions.set(id, differenceOf(await transmittedSubject(ctx, cipher, id), latest));
  return cautions;
}

async function repeat(
  ctx: Context,
  { offer }: BasketItem,
  order: OrderRow,
  transmissionId: number,
): Promise<number> {
  const { customerId, profileId, orderedServiceId, jurisdiction } = order;
  const { sealedFields, sealedAlias, forbidsContact } = order;
  const { timeZone } = await requireCustomer(ctx.db, customerId);
  const days = await expectedDays(ctx, offer, jurisdiction);
  const { id } = await ctx.db
    .insertInto('orders')
    .values({
      customerId,
      profileId,
      orderedServiceId,
      jurisdiction,
      sealedFields,
      sealedAlias,
      forbidsContact,
      transmissionId,
      status: ORDER_STATUS.New,
      priceCents: 0,
      createdAt: ctx.now,
      transmittedAt: ctx.now,
      expectedOn: addBusinessDays(dayOf(ctx.now, timeZone), days),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/**
 * Snapshots a corrected profile under its latest certification. Open orders move to the new
 * snapshot. Finished ones keep the old, and are repeated at no charge.
 */
export async function retransmit(
  ctx: UserContext,
  profile: ProfileRow,
  reason: string,
): Promise<void> {
  const { db } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
  const { id: earlierId, ...certification } = await db
    .selectFrom('transmissions')
    .selectAll()
    .where('profileId', '=', profile.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const placed = (await loadBasket(db, profile))
    .flatMap((item) => item.orders.map((order) => ({ item, order })))
    .filter(({ order }) => order.transmissionId === earlierId);

  // Such a record was matched to the old details, and only a dispute can take it off the report.
  const results = await resultsOf(db, profile.id, cipher);
  if (placed.some(({ order }) => results.get(order.id)?.records.length)) {
    throw conflict(
      'A record has been reported under these details. Have it checked in a dispute, and screen the corrected details on a copy',
    );
  }

  const { id: transmissionId } = await db
    .insertInto('transmissions')
    .values({
      ...certification,
      sealedSubject: cipher.seal(SealedSubject, await currentSubject(ctx, profile, cipher)),
      correctedBy: ctx.actor.id,
      correctedAt: ctx.now,
      sealedReason: cipher.seal(SealedReason, reason),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  for (const { item, order } of placed) {
    let orderId = order.id;
    if (isOpen(order)) {
      await db.updateTable('orders').set({ transmissionId }).where('id', '=', orderId).execute();
    } else if (order.outcome && item.offer.feature !== 'ClearMd') {
      orderId = await repeat(ctx, item, order, transmissionId);
    } else {
      // A specimen was given by the person, whatever their name was spelt like.
      continue;
    }
    await ctx.emit('order.transmitted', { orderId, profileId: profile.id });
  }
  await recordProgress(ctx, profile);
}
