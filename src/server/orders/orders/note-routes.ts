import {
  addWorkNote,
  delayOrder,
  listOrderNotes,
  listWorkNotes,
  replyToOrder,
} from '../../../contract/orders/orders/order-notes.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { after } from '../../platform/clock.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { type OrderRow, requireOrder } from './basket.ts';
import { requireOrderToChange } from './complete-order.ts';
import { addNote, notesOf } from './notes.ts';
import { requireVisibleOrder } from './other-names.ts';

/** An order that is already delayed can also be brought forward, which mends a mistyped date. */
function obstacleToDelay(order: OrderRow, day: string, today: string): string | null {
  if (day < today) return 'This date is in the past';
  if (day > after(`${today}T00:00:00Z`, { days: 365 })) return 'Give a date within a year';
  if (day === order.expectedOn) return 'The order is already expected on this date';
  const isEarlier = day < (order.expectedOn ?? '');
  return isEarlier && !order.delayReason ? 'Give a date after the present one' : null;
}

export const noteRoutes: Route[] = [
  handle(listOrderNotes, async (ctx, { params }) => {
    const order = ctx.actor.permissions.includes('Operations.Fulfil')
      ? await requireOrder(ctx.db, params.id)
      : await requireVisibleOrder(ctx, params.id);
    return { items: await notesOf(ctx, order) };
  }),

  handle(replyToOrder, async (ctx, { params, body }) => {
    await requireVisibleOrder(ctx, params.id);
    await addNote(ctx, await requireOrderToChange(ctx.db, params.id), { kind: 'Reply', ...body });
  }),

  handle(listWorkNotes, async (ctx, { params }) => ({
    items: await notesOf(ctx, await requireOrder(ctx.db, params.id)),
  })),

  handle(addWorkNote, async (ctx, { params, body }) => {
    await addNote(ctx, await requireOrderToChange(ctx.db, params.id), body);
  }),

  handle(delayOrder, async (ctx, { params, body }) => {
    const order = await requireOrderToChange(ctx.db, params.id);
    const { timeZone } = await requireCustomer(ctx.db, order.customerId);
    const obstacle = obstacleToDelay(order, body.expectedOn, dayOf(ctx.now, timeZone));
    if (obstacle) throw invalidField('expectedOn', obstacle);
    await addNote(ctx, order, { kind: 'Delay', ...body });
  }),
];
