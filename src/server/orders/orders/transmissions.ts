import type { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { writeAhead } from '../../platform/db/transactions.ts';
import { currentSubject, type ProfileRow } from '../../profiles/profiles/index.ts';
import { confirmationCents } from './automatic-orders.ts';
import { type Basket, type BasketItem, draftsToSend, isDraft, isDropping } from './basket.ts';
import { freezeFee } from './fees.ts';
import { isPackageDue, orderCents, packageCents } from './prices.ts';
import { SealedSubject } from './sealed.ts';
import { quotedTraceLimit } from './trace/limit.ts';
import { expectedDays } from './turnaround.ts';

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

/** Records the certification and the subject as they stand, freezes prices, and opens the drafts. */
export async function transmitOrders(
  ctx: UserContext,
  profile: ProfileRow,
  basket: Basket,
  { timeZone, ...certification }: Certification,
): Promise<void> {
  const { db, now } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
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
      sealedSubject: cipher.seal(SealedSubject, await currentSubject(ctx, profile, cipher)),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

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
      const days = await expectedDays(ctx, item.offer, order.jurisdiction);
      await writeAhead(
        db,
        db
          .updateTable('orders')
          .set({
            status: ORDER_STATUS.New,
            transmissionId: transmission.id,
            transmittedAt: now,
            priceCents: orderCents(item, order),
            expectedOn: addBusinessDays(dayOf(now, timeZone), days),
          })
          .where('id', '=', order.id),
      );
      if (order.listedFee) await freezeFee(ctx, order, order.listedFee, ctx.actor.id);
      await ctx.emit('order.transmitted', { orderId: order.id, profileId: profile.id });
    }
  }
}
