import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import type { decideListReview } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { profileOfOrder } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { type ListResult, raiseAlerts } from './monitoring-alert.ts';
import { entryOn, releaseListCheck, UNSCREENABLE } from './result.ts';
import { partsOfReview, partyOf, requireReview, type ReviewPart } from './review-parts.ts';
import { SealedMatches } from './reviews.ts';

type Decision = CheckedRequest<typeof decideListReview>['body'];

const ONCE_EACH = 'Say once of each entry whether it is the subject';

/** Each party's answer. It holds for every list that carries the party. */
function answersByParty(parts: ReviewPart[], { answers, note }: Decision): Map<string, boolean> {
  const given = new Map<string, boolean>();
  for (const { key, isSubject } of answers) {
    const parties = parts.flatMap((part) =>
      part.raised.matches.filter((match) => match.key === key).map((match) => partyOf(part, match)),
    );
    if (parties.length === 0)
      throw conflict('The possible matches have changed. Look at them again', 'StaleVersion');
    if (parties.some((party) => given.has(party))) throw invalidField('answers', ONCE_EACH);
    for (const party of parties) given.set(party, isSubject);
  }
  if (!note && answers.some(({ isSubject }) => isSubject))
    throw invalidField('note', 'Say how you confirmed the identity');
  return given;
}

/** A list whose matches arrived after the reviewer opened the page has no answers, and stays in review. */
function answeredParts(parts: ReviewPart[], given: Map<string, boolean>): ReviewPart[] {
  const partiesOf = (part: ReviewPart): string[] =>
    part.raised.matches.map((match) => partyOf(part, match));
  const answered = parts.filter((part) => partiesOf(part).every((party) => given.has(party)));
  const used = new Set(answered.flatMap(partiesOf));
  if (answered.length === 0 || used.size < given.size) throw invalidField('answers', ONCE_EACH);
  return answered;
}

/** Decides a subject's open matches on every list at once. Gives the id of the decided review. */
export async function decide(ctx: UserContext, id: number, decision: Decision): Promise<number> {
  await requireProfileToChange(ctx.db, (await requireReview(ctx.db, id)).profileId);
  const review = await requireReview(ctx.db, id);
  const all = await partsOfReview(ctx, review);
  const ready = all.filter(({ obstacle }) => !obstacle);
  if (ready.length === 0) throw conflict(all[0]?.obstacle ?? '');
  const given = answersByParty(ready, decision);
  const parts = answeredParts(ready, given);
  const decidedWith = Math.min(...parts.map(({ row }) => row.id));
  const today = await firmToday(ctx);

  const results: ListResult[] = [];
  for (const part of parts) {
    const { row, work, edition, raised } = part;
    const matches = raised.matches.map((match) => ({
      ...match,
      isSubject: given.get(partyOf(part, match)) === true,
    }));
    const sealedMatches = work.cipher.seal(SealedMatches, {
      ...raised,
      matches,
      note: decision.note,
    });
    await ctx.db
      .updateTable('listReviews')
      .set({ sealedMatches, decidedWith, decidedAt: ctx.now, decidedBy: ctx.actor.id })
      .where('id', '=', row.id)
      .execute();
    await ctx.audit('list-match.decided', {
      profile: profileOfOrder(work.order),
      audience: 'Firm',
      details: { reviewId: row.id },
    });
    // A listing can end while it waits for review.
    const current = matches.filter(({ endsOn }) => !endsOn || endsOn >= today);
    results.push({ work, entry: matches.length > 0 ? entryOn(edition, current) : UNSCREENABLE });
  }

  // The customer's timeline must not show a reviewer's hand in a result that is clear.
  const portal = { ...ctx, actor: null, client: { ip: null, host: null } };
  if (review.isMonitoring) await raiseAlerts(portal, review, results);
  else for (const { work, entry } of results) await releaseListCheck(portal, work, entry);
  return decidedWith;
}
