import { sql } from 'kysely';
import type { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { prepareWrite, written } from '../../platform/db/prepared.ts';
import { currentSubject, type ProfileRow } from '../../profiles/profiles/index.ts';
import { confirmationCents } from './automatic-orders.ts';
import { type Basket, type BasketItem, draftsToSend, isDraft, isDropping } from './basket.ts';
import { freezeFee } from './fees.ts';
import { isPackageDue, orderCents, packageCents } from './prices.ts';
import { SealedSubject } from './sealed.ts';
import { quotedTraceLimit } from './trace/limit.ts';
import { expectedDaysOf } from './turnaround.ts';

export interface Certification {
  readonly certifiedText: string;
  readonly permissiblePurpose: PermissiblePurpose;
  readonly wantsCopy: boolean;
  readonly timeZone: string;
}

/** The package was not charged for it, so it does not cover an order that is added later. */
async function drop(
  ctx: Context,
  profile: ProfileRow,
  item: BasketItem,
  droppedIn: number,
): Promise<void> {
  const draftIds = item.orders.filter(isDraft).map(({ id }) => id);
  const includedOrders = Math.min(item.includedOrders, item.orders.length - draftIds.length);
  await ctx.db.deleteFrom('orders').where('id', 'in', draftIds).execute();
  await ctx.db
    .updateTable('orderedServices')
    .set({ droppedIn, includedOrders })
    .where('id', '=', item.id)
    .execute();
  const { serviceNumber } = item.offer;
  await ctx.audit('service.dropped', { profile, details: { serviceNumber } });
}

const openOrders = prepareWrite<
  [profileId: number, transmissionId: number, now: string, terms: string]
>()((db, profileId, transmissionId, now, terms) =>
  written(
    db,
    sql`update orders set status = ${sql.lit(ORDER_STATUS.New)}, transmission_id = ${transmissionId},
        transmitted_at = ${now}, price_cents = terms.cents, expected_on = terms.day
      from json_to_recordset(${terms}) as terms (id integer, cents integer, day date)
      where orders.profile_id = ${profileId} and orders.id = terms.id`,
  ),
);

/** Records the certification and the subject as they stand, freezes prices, and opens the drafts. */
export async function transmitOrders(
  ctx: UserContext,
  profile: ProfileRow,
  basket: Basket,
  { timeZone, ...certification }: Certification,
): Promise<void> {
  const { db, now } = ctx;
  const sent = basket.flatMap((item) =>
    draftsToSend(item).map((order) => ({
      ...order,
      offer: item.offer,
      priceCents: orderCents(item, order),
    })),
  );
  const cipher = await profileCipher(ctx, profile.id);
  const [subject, days] = await Promise.all([
    currentSubject(ctx, profile, cipher),
    expectedDaysOf(ctx, sent),
  ]);
  const transmission = await db
    .insertInto('transmissions')
    .values({
      ...certification,
      customerId: profile.customerId,
      profileId: profile.id,
      confirmationCents: await confirmationCents(db, basket),
      traceLimitCents: await quotedTraceLimit(db, basket),
      certifiedBy: ctx.actor.id,
      certifiedAt: now,
      ipAddress: ctx.client.ip,
      sealedSubject: cipher.seal(SealedSubject, subject),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const terms = sent.map(({ id, priceCents }, place) => ({
    id,
    cents: priceCents,
    day: addBusinessDays(dayOf(now, timeZone), days[place] ?? 0),
  }));
  await openOrders(db, profile.id, transmission.id, now, JSON.stringify(terms));

  for (const item of basket) {
    if (isPackageDue(basket, item)) {
      const priceCents = packageCents(basket, item);
      await db
        .updateTable('orderedServices')
        .set({ priceCents })
        .where('id', '=', item.id)
        .execute();
    }
    if (isDropping(item)) await drop(ctx, profile, item, transmission.id);
    for (const order of draftsToSend(item)) {
      if (order.listedFee) await freezeFee(ctx, order, order.listedFee, ctx.actor.id);
      await ctx.emit('order.transmitted', { orderId: order.id, profileId: profile.id });
    }
  }
}
