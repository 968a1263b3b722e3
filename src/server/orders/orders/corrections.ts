import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { lettersIn } from '../../platform/fold.ts';
import { currentSubject, type ProfileRow, type Subject } from '../../profiles/profiles/index.ts';
import { type BasketItem, type BasketOrder, isOpen, loadBasket, type OrderRow } from './basket.ts';
import { recordProgress } from './progress.ts';
import { SealedReason, SealedSubject } from './sealed.ts';
import { transmittedSubject } from './certified-subject.ts';
import { expectedDays } from './turnaround.ts';

type Details = Pick<Subject, 'name' | 'isBusiness' | 'primaryName'> & {
  readonly identifiers: Pick<Subject['identifiers'], 'ssn' | 'birthDate'>;
};

/** What makes an earlier search one of someone else. A middle name or an added identifier does not. */
export function changedDetails(earlier: Details, later: Details): ('name' | 'ssn' | 'birthDate')[] {
  const nameOf = ({ isBusiness, name, primaryName: { firstName, lastName } }: Details): string =>
    lettersIn(isBusiness ? name : `${firstName ?? ''} ${lastName ?? ''}`);
  const identifiers = (['ssn', 'birthDate'] as const).filter(
    (field) =>
      earlier.identifiers[field] !== null &&
      earlier.identifiers[field] !== later.identifiers[field],
  );
  return nameOf(earlier) === nameOf(later) ? identifiers : ['name', ...identifiers];
}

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

/**
 * A caution for each transmission whose details have since changed, so that its results do not
 * pass as current.
 */
export async function cautionsOf(
  ctx: Context,
  profileId: number,
  orders: readonly OrderRow[],
): Promise<Map<number | null, string | null>> {
  const ids = new Set(orders.flatMap(({ transmissionId }) => transmissionId ?? []));
  const cautions = new Map<number | null, string | null>();
  if (ids.size < 2) return cautions;
  const latest = await transmittedSubject(ctx, profileId, Math.max(...ids));
  for (const id of ids)
    cautions.set(id, differenceOf(await transmittedSubject(ctx, profileId, id), latest));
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
 * Snapshots a corrected profile under its latest certification. If the name, SSN or birth date
 * changed, open orders move to the new snapshot, and finished ones are repeated at no charge,
 * and it gives true.
 */
export async function retransmit(
  ctx: UserContext,
  profile: ProfileRow,
  reason: string,
): Promise<boolean> {
  const { db } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
  const { id: _, ...certification } = await db
    .selectFrom('transmissions')
    .selectAll()
    .where('profileId', '=', profile.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const earlier = cipher.open(SealedSubject, certification.sealedSubject);
  const subject = await currentSubject(ctx, profile, cipher);
  const placed: { item: BasketItem; order: BasketOrder }[] = [];
  for (const item of differenceOf(earlier, subject) ? await loadBasket(db, profile) : []) {
    for (const order of item.orders.filter(({ transmissionId }) => transmissionId !== null)) {
      const searchedAs = await transmittedSubject(ctx, profile.id, order.transmissionId);
      if (!differenceOf(searchedAs, earlier)) placed.push({ item, order });
    }
  }

  const { id: transmissionId } = await db
    .insertInto('transmissions')
    .values({
      ...certification,
      sealedSubject: cipher.seal(SealedSubject, subject),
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
      // A specimen was given by the person, whatever their name was spelled like.
      continue;
    }
    await ctx.emit('order.transmitted', { orderId, profileId: profile.id });
  }
  await recordProgress(ctx, profile);
  return placed.length > 0;
}
