import { concludeEntry, NewEntry } from '../../../contract/orders/checks/entry.ts';
import { DelayReason } from '../../../contract/orders/orders/order-notes.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { CAUTIONS, ResearchResult } from '../../../contract/screening/outside-research/research.ts';
import { profileOfOrder, setOrderStatus } from '../../orders/orders/index.ts';
import type { Actor, Caller, Context, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { withoutSsns } from '../../platform/log.ts';
import { conflict, invalid, invalidField, reasonsOf, Refusal } from '../../platform/problems.ts';
import { anonymously } from '../drug-tests/index.ts';
import {
  delayVendorOrder,
  endVendorOrder,
  loadOrderContext,
  openVendorOrder,
  recordWork,
  requireNearDate,
  SealedNote,
  SealedReply,
  type Slip,
  storeSlip,
  submitEntry,
  type VendorOrderRow,
} from '../work-queue/index.ts';
import { type Assigned, assignedOrders, NOT_LISTED } from './assigned.ts';

// What an outside researcher hands in. It takes the same path as any supplier's message.

export type Answer =
  | { readonly is: 'Result'; readonly result: ResearchResult }
  | { readonly is: 'Delay'; readonly delayReason: DelayReason; readonly expectedOn: string }
  | { readonly is: 'HandBack'; readonly reason: string };

const ACTIONS = {
  Result: 'order.answered-by-researcher',
  Delay: 'order.delayed-by-researcher',
  HandBack: 'order.handed-back',
} as const;

const entryOf = ({ outcome, records, details }: ResearchResult): NewEntry => ({
  outcome,
  records,
  summary: null,
  items: [],
  details: { kind: 'Court', ...details, namesSearched: [] },
});

/** Checks an answer by the slip alone, so that a preview finds what handing it in would. */
export function requireSoundAnswer(now: string, order: Assigned, answer: Answer): void {
  if (answer.is === 'Delay') {
    requireNearDate(now, answer.expectedOn, 'expectedOn');
    if (answer.expectedOn < order.dueOn)
      throw invalidField('expectedOn', 'Give a date after the one on which it is due now');
  }
  if (answer.is !== 'Result') return;
  const { result } = answer;
  const request = {
    fields: {},
    name: order.searchedName,
    birthDate: order.birthDate,
    today: now.slice(0, 10),
  };
  const { problems } = concludeEntry('Court', entryOf(result), request);
  if (problems) throw invalid(problems);
  // A third identifier releases a record unreviewed, so it must be one that they could compare.
  const unfounded = result.records.findIndex(({ matchedOn }) =>
    matchedOn.some((identifier) => identifier !== 'Ssn' || !order.ssnLastFour),
  );
  if (unfounded >= 0)
    throw invalidField(
      `records.${unfounded}.matchedOn`,
      'You were not given this identifier. Put what the record shows in your note',
    );
  // The note sends the result to a reviewer, so no one person can make a known case disappear.
  if (result.outcome !== 'Clear' || result.researcherNote) return;
  if ((result.details.yearsSearched ?? order.years) < order.years)
    throw invalidField('researcherNote', `Say why you searched fewer than ${order.years} years`);
  if (order.leads.length + order.supplierLeads.length > 0)
    throw invalidField('researcherNote', 'Say what the court showed for each lead');
  if (order.earlier?.outcome === 'Finding')
    throw invalidField(
      'researcherNote',
      'Say why the record that you reported is not this person’s',
    );
}

async function enter(
  ctx: Context,
  attempt: VendorOrderRow,
  slip: Slip,
  result: ResearchResult,
): Promise<void> {
  const { order } = attempt;
  const work = await loadOrderContext(ctx, order);
  const { cipher } = work;
  await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
  await submitEntry(ctx, work, entryOf(result), result.researcherNote);
  await recordWork(ctx, order, {
    sealedNote: result.researcherNote ? cipher.seal(SealedNote, result.researcherNote) : null,
  });
  await storeSlip(ctx, cipher, attempt.id, { ...slip, earlier: result });
  await endVendorOrder(ctx, order, 'Answered');
}

async function handBack(
  ctx: Context,
  { id, order }: VendorOrderRow,
  reason: string,
): Promise<void> {
  const cipher = await profileCipher(ctx, order.profileId);
  await ctx.db
    .updateTable('vendorOrders')
    .set({ sealedReply: cipher.seal(SealedReply, { note: withoutSsns(reason), leads: [] }) })
    .where('id', '=', id)
    .execute();
  await endVendorOrder(ctx, order, 'Failed');
}

/** Another supplier's order, a missing one and one that was just answered all get the same refusal. */
export async function handIn(
  ctx: UserContext,
  id: number,
  answerFor: (order: Assigned) => Answer,
): Promise<void> {
  const [order] = await assignedOrders(ctx, { id });
  if (!order) throw conflict(NOT_LISTED);
  const answer = answerFor(order);
  requireSoundAnswer(ctx.now, order, answer);
  // The release gate reads the whole report. Nothing that it reads is given back.
  await ctx.unconfined(async (firm) => {
    const attempt = await openVendorOrder(firm, order.orderId);
    if (attempt?.id !== id) throw conflict(NOT_LISTED);
    // A customer reads some of what follows, and must not learn who searches for the firm.
    const asSupplier = anonymously(firm);
    if (answer.is === 'Result') await enter(asSupplier, attempt, order, answer.result);
    else if (answer.is === 'HandBack') await handBack(asSupplier, attempt, answer.reason);
    else if (!(await delayVendorOrder(asSupplier, attempt, answer))) return;
    await firm.audit(ACTIONS[answer.is], {
      profile: profileOfOrder(attempt.order),
      audience: 'Firm',
      details: { orderId: order.orderId, vendorId: attempt.vendorId },
    });
  });
}

/** In a transaction of its own, so that one refusal undoes nothing for others. It gives the reason for one. */
export async function tryHandingIn(
  caller: Caller<Actor>,
  id: number,
  answerFor: (order: Assigned) => Answer,
): Promise<string | null> {
  try {
    await caller.transaction((ctx) => handIn(ctx, id, answerFor));
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return reasonsOf(error).join('. ');
  }
}

export function noRecord({ caution, years }: Assigned): Answer {
  if (caution) throw conflict(CAUTIONS[caution]);
  return {
    is: 'Result',
    result: {
      outcome: 'Clear',
      records: [],
      details: { court: null, yearsSearched: years },
      researcherNote: null,
    },
  };
}
