import type { CheckedRequest } from '../../../contract/endpoint.ts';
import type { approveResult } from '../../../contract/fulfilment.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { ruleOn, type Ruling } from '../findings/index.ts';
import { profileOfOrder, setOrderStatus } from '../orders/index.ts';
import { matterOf, SealedEntry, SealedReviewNote } from './matter.ts';
import { recordWork, releaseEntry, settleProfileStatus } from './submit.ts';
import { requireWork } from './work.ts';

type Approval = CheckedRequest<typeof approveResult>['body'];

/** A reviewer settles only what the gate left open. A withheld record stays withheld. */
function settle(ruling: Ruling, place: number, { identities }: Approval): Ruling {
  if (ruling.verdict !== 'NeedsReview') return ruling;
  const answer = identities.find(({ record }) => record === place);
  if (!answer) throw invalidField('identities', `Say whether record ${place + 1} is the subject's`);
  const text = `A second person found that the record ${answer.isSubject ? 'is' : 'is not'} the subject's`;
  return {
    ...ruling,
    verdict: answer.isSubject ? 'Released' : 'Withheld',
    reasons: [...ruling.reasons, { text, citation: null }],
  };
}

export async function approve(ctx: UserContext, id: number, approval: Approval): Promise<void> {
  const matter = await matterOf(ctx, await requireWork(ctx, id, 'Review'));
  const { order, cipher } = matter;
  const { sealedEntry, enteredBy } = await ctx.db
    .selectFrom('orderWork')
    .select(['sealedEntry', 'enteredBy'])
    .where('orderId', '=', id)
    .$narrowType<{ sealedEntry: Buffer }>()
    .executeTakeFirstOrThrow();
  const { entry } = cipher.open(SealedEntry, sealedEntry);
  const rulings = await ruleOn(ctx, matter, entry);

  const inQuestion = rulings.flatMap(({ verdict }, place) =>
    verdict === 'NeedsReview' ? place : [],
  );
  if (inQuestion.length > 0 && enteredBy === ctx.actor.id) {
    throw conflict('You entered this result, so a second person must review it');
  }
  const settled = rulings.map((ruling, place) => settle(ruling, place, approval));
  const confirms = inQuestion.some((place) => settled[place]?.verdict === 'Released');
  if (confirms && !approval.note) throw invalidField('note', 'Say how you confirmed the identity');

  const sealedReviewNote = approval.note ? cipher.seal(SealedReviewNote, approval.note) : null;
  await recordWork(ctx, order, { reviewedBy: ctx.actor.id, sealedReviewNote });
  await ctx.audit('order.reviewed', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: id },
  });
  await releaseEntry(ctx, matter, entry, settled);
}

/** Back to its researcher, or to the queue if a vendor gave the result. */
export async function sendBack(ctx: UserContext, id: number, note: string): Promise<void> {
  const { order, cipher } = await matterOf(ctx, await requireWork(ctx, id, 'Review'));
  const sealedReviewNote = cipher.seal(SealedReviewNote, note);
  await recordWork(ctx, order, { awaitsReview: false, reviewedBy: ctx.actor.id, sealedReviewNote });
  const { assigneeId } = await ctx.db
    .selectFrom('orderWork')
    .select('assigneeId')
    .where('orderId', '=', id)
    .executeTakeFirstOrThrow();
  if (assigneeId === null) await setOrderStatus(ctx.db, order, ORDER_STATUS.New);
  await ctx.audit('order.sent-back', {
    profile: profileOfOrder(order),
    audience: 'Firm',
    details: { orderId: id },
  });
  await settleProfileStatus(ctx, order.profileId);
}
