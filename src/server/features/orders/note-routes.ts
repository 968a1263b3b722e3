import { dayOf } from '../../../contract/dates.ts';
import {
  addWorkNote,
  delayOrder,
  listOrderNotes,
  removeServiceAlert,
  replyToOrder,
} from '../../../contract/order-notes.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found, invalidField } from '../../platform/problems.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireAction, requireProfileToChange } from '../profiles/index.ts';
import { loadBasket, requireOrder } from './basket.ts';
import { requireOrderToChange } from './complete-order.ts';
import { addNote, notesOf, setAlert } from './notes.ts';

export const noteRoutes: Route[] = [
  handle(listOrderNotes, async (ctx, { params }) => ({
    items: await notesOf(ctx, await requireOrder(ctx.db, params.id)),
  })),

  handle(replyToOrder, async (ctx, { params, body }) => {
    await addNote(ctx, await requireOrderToChange(ctx.db, params.id), { kind: 'Reply', ...body });
  }),

  handle(removeServiceAlert, async (ctx, { params }) => {
    const profile = await requireProfileToChange(ctx.db, params.id);
    requireAction('Comment', profile, ctx);
    const basket = await loadBasket(ctx.db, profile);
    const { id, hasAlert, offer } = found(
      basket.find((item) => item.id === params.serviceId),
      'Service',
    );
    if (!hasAlert) return;
    await setAlert(ctx, profile, id, false);
    await ctx.audit('service.alert-removed', {
      profile,
      details: { serviceNumber: offer.serviceNumber },
    });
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
