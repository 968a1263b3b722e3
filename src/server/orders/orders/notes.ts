import * as z from 'zod';
import {
  ContactAttempt,
  type DelayReason,
  type NoteKind,
  type OrderNote,
} from '../../../contract/orders/orders/order-notes.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { conflict } from '../../platform/problems.ts';
import { type Basket, isOpen, loadBasket, type OrderRow, profileOfOrder } from './basket.ts';
import { recordProgress } from './progress.ts';
import { FIRST_PROMISE } from './promise.ts';

const SealedText = sealable('order note', z.string());

const MAX_NOTES = 200;

const AUDIT_ACTIONS = {
  Attempt: 'order.attempt-logged',
  Contact: 'order.contact-attempted',
  Reply: 'order.replied',
} as const;

const EVENTS = { Delay: 'order.delayed', Request: 'order.information-requested' } as const;

export async function notesOf(ctx: Context, order: OrderRow): Promise<OrderNote[]> {
  const rows = await ctx.db
    .selectFrom('orderNotes')
    .selectAll()
    .select(nameOfUser('orderNotes.authorId').as('author'))
    .where('orderId', '=', order.id)
    .orderBy('id', 'desc')
    .execute();
  const cipher = await profileCipher(ctx, order.profileId);
  return rows.map((note) => ({
    ...note,
    contact: note.method &&
      note.party &&
      note.result && {
        method: note.method,
        party: note.party,
        result: note.result,
        nextOn: note.nextOn,
      },
    isFromApplicant: note.kind === 'Reply' && note.authorId === null,
    text: note.sealedText && cipher.open(SealedText, note.sealedText),
    author: note.kind === 'Reply' || ctx.scope.audience === 'Firm' ? note.author : null,
  }));
}

/** The open orders with a request for information that has had no reply. */
export async function questionedOrderIds({ db }: Context, basket: Basket): Promise<number[]> {
  const open = basket.flatMap(({ orders }) => orders.filter(isOpen));
  const latest = await db
    .selectFrom('orderNotes')
    .distinctOn('orderId')
    .select(['orderId', 'kind'])
    .where('orderId', '=', anyOf(open.map(({ id }) => id)))
    .where('kind', 'in', ['Request', 'Reply'])
    .orderBy('orderId')
    .orderBy('id', 'desc')
    .execute();
  return latest.filter(({ kind }) => kind === 'Request').map(({ orderId }) => orderId);
}

export async function setAlert(
  ctx: Context,
  profile: ProfileRef,
  serviceId: number,
  hasAlert: boolean,
): Promise<void> {
  await ctx.db
    .updateTable('orderedServices')
    .set({ hasAlert })
    .where('id', '=', serviceId)
    .execute();
  await recordProgress(ctx, profile);
}

/** Removes the alert of the order's service, unless another of its orders still waits for a reply. */
export async function dropSpentAlert(ctx: Context, order: OrderRow, basket: Basket): Promise<void> {
  const alerted = basket.filter(({ id, hasAlert }) => hasAlert && id === order.orderedServiceId);
  if (alerted.length > 0 && (await questionedOrderIds(ctx, alerted)).length === 0)
    await setAlert(ctx, profileOfOrder(order), order.orderedServiceId, false);
}

export type NewNote =
  | { kind: Exclude<NoteKind, 'Delay' | 'Contact'>; text: string; isForApplicant?: boolean }
  | ({ kind: 'Contact' } & ContactAttempt)
  | { kind: 'Delay'; delayReason: DelayReason; expectedOn: string };

export const NO_CONTACT_ALLOWED =
  'The applicant forbids contact with this employer. Ask for documents instead';

/** A delay moves the order's date, a request raises its service's alert, and the last reply removes it. */
export async function addNote(ctx: Context, order: OrderRow, note: NewNote): Promise<void> {
  if (!isOpen(order)) throw conflict('This order is not open');
  // A full order must still be able to pass to its next supplier, which moves its date.
  const isCounted = note.kind !== 'Delay' || ctx.actor !== null;
  if (isCounted && (await notesOf(ctx, order)).length >= MAX_NOTES)
    throw conflict(`An order can have at most ${MAX_NOTES} notes`);
  if ((note.kind === 'Attempt' || note.kind === 'Contact') && order.forbidsContact)
    throw conflict(NO_CONTACT_ALLOWED);
  const { id: orderId, customerId, profileId } = order;
  const profile = profileOfOrder(order);
  const shared = 'text' in note && note.isForApplicant ? 'Applicant' : 'Customer';
  const audience = note.kind === 'Attempt' ? 'Firm' : shared;
  const content =
    note.kind === 'Delay' || note.kind === 'Contact'
      ? note
      : {
          kind: note.kind,
          sealedText: (await profileCipher(ctx, profileId)).seal(SealedText, note.text),
        };
  const { id: noteId } = await ctx.db
    .insertInto('orderNotes')
    .values({
      ...content,
      customerId,
      profileId,
      orderId,
      audience,
      authorId: ctx.actor?.id ?? null,
      createdAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (note.kind === 'Delay' || note.kind === 'Request')
    await ctx.publish(EVENTS[note.kind], { profile, audience, details: { orderId, noteId } });
  else await ctx.audit(AUDIT_ACTIONS[note.kind], { profile, audience, details: { orderId } });
  if (note.kind === 'Request' && audience === 'Applicant')
    await ctx.emit('applicant.asked', { profileId });

  if (note.kind === 'Delay') {
    const { delayReason, expectedOn } = note;
    await ctx.db
      .updateTable('orders')
      .set({ delayReason, expectedOn, promisedOn: FIRST_PROMISE })
      .where('id', '=', orderId)
      .execute();
    await recordProgress(ctx, profile);
  } else if (note.kind === 'Request') {
    await setAlert(ctx, profile, order.orderedServiceId, true);
  } else if (note.kind === 'Reply') {
    await dropSpentAlert(ctx, order, await loadBasket(ctx.db, profile));
  }
}
