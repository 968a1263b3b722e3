import {
  drugDetailsOf,
  DrugTest,
  isNonNegative,
  wordDrugTest,
} from '../../../contract/orders/checks/drug.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { OrderResult } from '../../../contract/orders/orders/orders.ts';
import {
  reportsIn,
  Ruling,
  rulingProblems,
  SplitState,
} from '../../../contract/screening/medical-review/rules.ts';
import {
  isOpen,
  type OrderRow,
  profileOfOrder,
  requireFeesAnswered,
  resultsOf,
} from '../../orders/orders/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, invalid, invalidField } from '../../platform/problems.ts';
import { anonymously, eventsOf, fileEvent, type Review } from '../drug-tests/index.ts';
import { settleReport, storeOutcome } from '../release-gate/index.ts';
import {
  creditLateAnswer,
  endVendorOrder,
  loadOrderContext,
  recordWork,
} from '../work-queue/index.ts';
import { tellOfVerdict } from './letters.ts';
import { requireReviewToChange } from './queries.ts';

/** Puts a verified result on the report, in a way that no other result can be told from. */
export async function release(ctx: Context, order: OrderRow, details: DrugTest): Promise<void> {
  const unnamed = anonymously(ctx);
  // An amendment that was proposed earlier could otherwise be approved over the verdict.
  await ctx.db
    .updateTable('amendments')
    .set({ isApproved: false, decidedAt: ctx.now })
    .where('orderId', '=', order.id)
    .where('decidedAt', 'is', null)
    .execute();
  await endVendorOrder(unnamed, order, 'Answered');
  await storeOutcome(unnamed, await loadOrderContext(ctx, order), wordDrugTest(details));
  await settleReport(unnamed, profileOfOrder(order));
}

export const shownResultOf = async (
  ctx: Context,
  order: OrderRow,
): Promise<OrderResult | undefined> =>
  (await resultsOf(ctx.db, order.profileId, await profileCipher(ctx, order.profileId))).get(
    order.id,
  );

/** The right to a test of the split specimen goes with the latest verdict, and so does an open request. */
async function moveSplitRight(
  { db }: Context,
  { id, orderId }: Review,
  isAdverse: boolean,
): Promise<void> {
  const reviews = db.updateTable('medicalReviews');
  const ended = (split: SplitState): Promise<unknown[]> =>
    reviews
      .set({ split: null })
      .where((row) => row.and({ orderId, split }))
      .returning('id')
      .execute();
  await ended('Offered');
  const split = (await ended('Requested')).length > 0 ? 'Requested' : 'Offered';
  if (isAdverse) await reviews.set({ split }).where('id', '=', id).execute();
}

export async function verifyResult(ctx: UserContext, id: number, ruling: Ruling): Promise<void> {
  const { review, order } = await requireReviewToChange(ctx, id);
  if (review.closedAt) throw conflict('This result has been verified');
  const { verdict, substances, collectedOn, note } = ruling;
  const events = await eventsOf(ctx, review);
  const problems = rulingProblems(ruling, events);
  if (Object.keys(problems).length > 0) throw invalid(problems);
  if ((collectedOn ?? '') > ctx.now.slice(0, 10))
    throw invalidField('collectedOn', 'This date is in the future');
  await fileEvent(ctx, review, { type: 'Verdict', verdict, substances, note });
  await ctx.db
    .updateTable('medicalReviews')
    .set({ closedAt: ctx.now })
    .where('id', '=', id)
    .execute();
  if (verdict === 'SetAside') return;

  if (order.status === ORDER_STATUS.Cancelled)
    throw invalidField(
      'verdict',
      'The order was canceled, so nothing can be reported. Set this aside',
    );
  if (isOpen(order)) await requireFeesAnswered(ctx, order);
  const shown = await shownResultOf(ctx, order);
  // A reissued report that says "negative" again would tell that something had been questioned.
  if (shown?.outcome === 'Clear' && verdict === (drugDetailsOf(shown)?.result ?? 'Negative'))
    return;
  const details: DrugTest = {
    kind: 'Drug',
    result: verdict,
    substances,
    collectedOn: verdict === 'NoShow' ? null : collectedOn,
  };
  const enteredBy = reportsIn(events).at(-1)?.authorId;
  if (isOpen(order)) await recordWork(ctx, order, { enteredBy: enteredBy ?? null });
  if (isOpen(order) && enteredBy === null) await creditLateAnswer(ctx, order);
  await release(ctx, order, details);
  await moveSplitRight(ctx, review, isNonNegative(verdict));
  await tellOfVerdict(anonymously(ctx), order, details);
}
