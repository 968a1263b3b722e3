import type { Insertable } from 'kysely';
import {
  concludeEntry,
  lacksCorroboration,
  NewEntry,
  ResultEntry,
} from '../../../contract/orders/checks/entry.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { reviewSamplePercent } from '../../catalog/legal-rules/index.ts';
import {
  openAlias,
  openFields,
  type OrderRow,
  profileOfOrder,
  requireFeesAnswered,
  setOrderStatus,
} from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import type { OrderWork } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import { invalid, invalidField } from '../../platform/problems.ts';
import {
  anonymously,
  isForOfficer,
  requireFairEnding,
  sendToOfficer,
} from '../drug-tests/index.ts';
import {
  secondLookAt,
  settleReport,
  siftTrace,
  storeEntry,
  textOfTrace,
  withoutTraceText,
} from '../release-gate/index.ts';
import { recordAnswer } from './answers.ts';
import { type OrderContext, SealedNote } from './order-context.ts';
import { requireRoomFor } from './room.ts';
import { orderFileOf } from './order-file.ts';
import { hasKnownCase } from './vendor-order.ts';

type WorkChange = Omit<Insertable<OrderWork>, 'customerId' | 'orderId'>;

export async function recordWork(
  { db }: Context,
  order: Pick<OrderRow, 'id' | 'customerId'>,
  change: WorkChange,
): Promise<void> {
  await writeAhead(
    db,
    db
      .insertInto('orderWork')
      .values({ customerId: order.customerId, orderId: order.id, ...change })
      .onConflict((clash) => clash.column('orderId').doUpdateSet(change)),
  );
}

/**
 * Some searches are held whatever they found, so that a wait tells a customer nothing.
 * The keyed hash makes the choice one that they cannot work out.
 */
export async function isSampled(ctx: Context, orderId: number): Promise<boolean> {
  const draw = ctx.keys.lookupHash('review sample', String(orderId)).readUInt32BE() % 100;
  return draw < (await reviewSamplePercent(ctx.db));
}

/** What an entry amounts to, by the rules of its order's kind. */
export function requireSoundEntry(
  ctx: Context,
  { kind, order, cipher, subject }: OrderContext,
  given: NewEntry,
): ResultEntry {
  const alias = openAlias(cipher, order);
  const request = {
    fields: Object.fromEntries(openFields(cipher, order).map(({ name, value }) => [name, value])),
    name: alias ? fullName(alias) : subject.name,
    birthDate: subject.identifiers.birthDate,
    today: ctx.now.slice(0, 10),
  };
  function conclude(details: NewEntry['details']): ResultEntry {
    const { entry, problems } = concludeEntry(kind, { ...given, details }, request);
    if (problems) throw invalid(problems);
    return entry;
  }
  // A trace is checked whole first, so that each problem names its row as that was entered.
  const whole = conclude(given.details);
  return given.details?.kind === 'AddressTrace'
    ? conclude(siftTrace(given.details, subject))
    : whole;
}

/** Refuses adverse word from an interview that nobody vouches for, and records what was said. */
export async function requireCorroboration(
  ctx: Context,
  { order, feature }: OrderContext,
  entry: ResultEntry,
): Promise<void> {
  if (lacksCorroboration(feature, entry))
    throw invalidField('corroboration', 'Say how this was confirmed');
  if (feature !== 'Interview' || entry.outcome !== 'Finding') return;
  await ctx.audit('order.interview-corroborated', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: order.id, corroboration: entry.corroboration ?? '' },
  });
}

/**
 * The one way in for a researcher's or a vendor's result, which `settleEntries` must follow. It gives
 * false for one that went to the medical review officer, which must leave no trace.
 */
export async function enterResult(
  ctx: Context,
  work: OrderContext,
  given: NewEntry,
  note: string | null = null,
): Promise<boolean> {
  const { order, kind: check, resultKind, subject: searchedAs } = work;
  const isUnread = check === 'AddressTrace' && !given.details && !ctx.actor;
  const sound = requireSoundEntry(ctx, work, given);
  const entry = isUnread ? withoutTraceText(sound) : sound;
  await requireRoomFor(ctx, work, entry);
  if (ctx.actor) await requireFeesAnswered(ctx, order);
  if (ctx.actor) await requireFairEnding(ctx, order, given);
  if (await isForOfficer(ctx, work, given, { note, isSampled: () => isSampled(ctx, order.id) })) {
    await sendToOfficer(ctx, order, given, note);
    return false;
  }
  // A vendor cannot be asked, so its unconfirmed finding goes to the firm's queue to be completed.
  const isUnconfirmed = !ctx.actor && lacksCorroboration(work.feature, entry);
  if (!isUnconfirmed) await requireCorroboration(ctx, work, entry);
  const [{ enteredBy }] = await Promise.all([
    orderFileOf(ctx.db, order.id),
    recordAnswer(ctx, work, entry),
  ]);
  if (ctx.actor ?? enteredBy) await recordWork(ctx, order, { enteredBy: ctx.actor?.id ?? null });
  // A trace's text is not reported, but the firm may want to follow it up.
  if (isUnread && entry.summary !== given.summary)
    await recordWork(ctx, order, { sealedNote: work.cipher.seal(SealedNote, textOfTrace(given)) });

  // A vendor may not send its result twice, so one that a fee holds up is kept in review.
  const isHeld =
    secondLookAt({
      check,
      searchedAs,
      state: null,
      entry: { ...entry, summary: entry.summary ?? '' },
    }) !== null ||
    (!ctx.actor && (await orderFileOf(ctx.db, order.id)).hasUnansweredFee) ||
    // Nobody would read an outside researcher's note if its result went straight out.
    (!ctx.actor && note !== null) ||
    (resultKind === 'Records' &&
      ((await isSampled(ctx, order.id)) ||
        // A supplier may not have been shown the case, and its word alone must not make one vanish.
        (!ctx.actor &&
          entry.outcome !== 'Finding' &&
          (await hasKnownCase(ctx, order, work.cipher)))));
  const state = isHeld ? 'NeedsApproval' : 'Accepted';
  await storeEntry(ctx, work, entry, {
    source: ctx.actor ? 'Researcher' : 'Vendor',
    state: isUnconfirmed ? 'SentBack' : state,
  });
  if (isUnconfirmed) await setOrderStatus(ctx.db, order, ORDER_STATUS.New);
  return true;
}

/** Takes what was entered through the release gate, once for each profile, and then out or to review. */
export async function settleEntries(ctx: Context, entered: readonly OrderContext[]): Promise<void> {
  const profiles = new Map(entered.map(({ order }) => [order.profileId, profileOfOrder(order)]));
  const by = entered.some(({ kind }) => kind === 'Drug') ? anonymously(ctx) : ctx;
  for (const profile of profiles.values()) await settleReport(by, profile);
}

/** Both steps for a single result. */
export async function submitEntry(
  ctx: Context,
  work: OrderContext,
  given: NewEntry,
  note: string | null = null,
): Promise<boolean> {
  const isEntered = await enterResult(ctx, work, given, note);
  if (isEntered) await settleEntries(ctx, [work]);
  return isEntered;
}
