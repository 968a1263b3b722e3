import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import type { approveResult } from '../../../contract/screening/work-queue/review.ts';
import { profileOfOrder, requireFeesAnswered, setOrderStatus } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import {
  answerQuestions,
  answerRepetition,
  correctionInDoubt,
  loadReportFile,
  questionsOn,
  secondLookAt,
  setEntryState,
  settleReport,
} from '../release-gate/index.ts';
import { recordFault } from './answers.ts';
import { loadOrderContext, SealedReviewNote } from './order-context.ts';
import { returnToResearcher } from './slip.ts';
import { recordWork } from './submit.ts';
import { requireWork } from './work.ts';

type Approval = CheckedRequest<typeof approveResult>['body'];

const workOn = (
  { db }: UserContext,
  id: number,
): Promise<{ enteredBy: number | null; assigneeId: number | null } | undefined> =>
  db
    .selectFrom('orderWork')
    .select(['enteredBy', 'assigneeId'])
    .where('orderId', '=', id)
    .executeTakeFirst();

/** A reviewer settles only what the release gate left open. A withheld record stays withheld. */
export async function approve(ctx: UserContext, id: number, approval: Approval): Promise<void> {
  const order = await requireWork(ctx, id, 'Review');
  await requireFeesAnswered(ctx, order);
  const profile = profileOfOrder(order);
  const file = await loadReportFile(ctx, profile);
  const asked = questionsOn(file, id);
  const correction = correctionInDoubt(file, id);
  const search = file.input.searches.find(({ orderId }) => orderId === id);
  const needsAnother =
    asked.length > 0 || correction || (search?.isWaiting && secondLookAt(search));
  if (needsAnother && (await workOn(ctx, id))?.enteredBy === ctx.actor.id)
    throw conflict('You entered this result, so a second person must review it');
  const needsNote = await answerQuestions(ctx, file, asked, approval);
  if (correction) await answerRepetition(ctx, file, id, correction, approval.repeatsDispute);
  if ((needsNote || correction) && !approval.note)
    throw invalidField('note', 'Say how you confirmed this');

  const sealedReviewNote = approval.note ? file.cipher.seal(SealedReviewNote, approval.note) : null;
  await recordWork(ctx, order, { reviewedBy: ctx.actor.id, sealedReviewNote });
  await ctx.audit('order.reviewed', { profile, audience: 'Firm', details: { orderId: id } });
  await setEntryState(ctx, id, 'Accepted');
  await settleReport(ctx, profile);
}

/** Back to its researcher, inside the firm or outside, or to the queue if a system gave the result. */
export async function sendBack(ctx: UserContext, id: number, note: string): Promise<void> {
  const { order, cipher } = await loadOrderContext(ctx, await requireWork(ctx, id, 'Review'));
  if (order.completedAt) throw conflict('This order is finished. Amend its result instead');
  const sealedReviewNote = cipher.seal(SealedReviewNote, note);
  await recordWork(ctx, order, { reviewedBy: ctx.actor.id, sealedReviewNote });
  await setEntryState(ctx, id, 'SentBack');
  await recordFault(ctx, id, 'SentBack');
  const isWithSomeone =
    (await workOn(ctx, id))?.assigneeId ?? (await returnToResearcher(ctx, { order, cipher }, note));
  if (!isWithSomeone) await setOrderStatus(ctx.db, order, ORDER_STATUS.New);
  const profile = profileOfOrder(order);
  await ctx.audit('order.sent-back', { profile, audience: 'Firm', details: { orderId: id } });
  await settleReport(ctx, profile);
}
