import { dayOf } from '../../../contract/dates.ts';
import {
  addWorkNote,
  delayOrder,
  listOrderNotes,
  replyToOrder,
} from '../../../contract/order-notes.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { invalidField } from '../../platform/problems.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireOrder } from './basket.ts';
import { requireOrderToChange } from './complete-order.ts';
import { addNote, notesOf } from './notes.ts';
import { requireVisibleOrder } from './other-names.ts';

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

  handle(addWorkNote, async (ctx, { params, body }) => {
    await addNote(ctx, await requireOrderToChange(ctx.db, params.id), body);
  }),

  handle(delayOrder, async (ctx, { params, body }) => {
    const order = await requireOrderToChange(ctx.db, params.id);
    const { timeZone } = await requireCustomer(ctx.db, order.customerId);
    if (body.expectedOn <= (order.expectedOn ?? '') || body.expectedOn < dayOf(ctx.now, timeZone)) {
      throw invalidField('expectedOn', 'Give a date after the present one, and not in the past');
    }
    await addNote(ctx, order, { kind: 'Delay', ...body });
  }),
];
