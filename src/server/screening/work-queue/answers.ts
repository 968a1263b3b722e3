import { type Insertable, sql } from 'kysely';
import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import { businessDaysBetween } from '../../platform/business-days.ts';
import type { Context } from '../../platform/context.ts';
import { buildOnce } from '../../platform/db/prepared.ts';
import type { OrderAnswers } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import type { OrderContext } from './order-context.ts';
import { orderFileOf } from './order-file.ts';

// Who handed in each result, how soon, and whether it held. The scorecards are counted from these.

const insertAnswer = buildOnce<Insertable<OrderAnswers>>()((db, row) =>
  db.insertInto('orderAnswers').values(row),
);

/** The result is the signed-in user's, or else that of the supplier that has the order. */
export async function recordAnswer(
  ctx: Context,
  { order, resultKind }: OrderContext,
  { outcome }: Pick<ResultEntry, 'outcome'>,
): Promise<void> {
  const { db, now, actor } = ctx;
  const [{ timeZone }, file] = await Promise.all([
    requireFirm(db),
    actor ? undefined : orderFileOf(db, order.id),
  ]);
  const attempt = file?.attempts.find(({ isLatest }) => isLatest);
  if (!actor && !attempt) return;
  const today = dayOf(now, timeZone);
  const startedOn = dayOf(attempt?.startedAt ?? order.transmittedAt ?? now, timeZone);
  await writeAhead(
    db,
    insertAnswer(db, {
      customerId: order.customerId,
      orderId: order.id,
      vendorId: attempt?.vendorId,
      userId: actor?.id,
      givenAt: now,
      businessDays: businessDaysBetween(startedOn, today),
      isOnTime: today <= (attempt?.firstDueOn ?? order.promisedOn ?? order.expectedOn ?? today),
      isHit: resultKind === 'Records' ? outcome === 'Finding' : null,
    }),
  );
}

/** Marks the order's latest result. */
export async function recordFault(
  { db }: Context,
  orderId: number,
  fault: 'SentBack' | 'Corrected',
): Promise<void> {
  await db
    .updateTable('orderAnswers')
    .set({ fault })
    .where('id', '=', sql<number>`(select max(id) from order_answers where order_id = ${orderId})`)
    .execute();
}
