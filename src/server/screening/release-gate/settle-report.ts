import { isDeepStrictEqual } from 'node:util';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import {
  completeOrder,
  completeProfile,
  type DecidedResult,
  followTrace,
  insertResult,
  isOpen,
  recordProgress,
  replaceResult,
  type Result,
  resultsOf,
  setOrderStatus,
} from '../../orders/orders/index.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { changeStatus, type ProfileRow, requireProfile } from '../../profiles/profiles/index.ts';
import { applyPolicy, hasHadPolicy } from '../policies/index.ts';
import { issuedReports } from '../report/index.ts';
import { confirmLeads } from './confirmations.ts';
import { decideReport, type ReportDecision } from './decide/decide-report.ts';
import { isSameCase } from './decide/same-case.ts';
import { changesBetween } from './differences.ts';
import { issueReport } from './issue-report.ts';
import { carryStatements } from './person-statements.ts';
import { giveNotice } from './public-record-notice.ts';
import { SealedDecision } from './records.ts';
import { loadReportFile, type PlacedOrder, type ReportFile } from './report-file.ts';

/**
 * A dispute always reissues the report and tells the customer itself. Monitoring adds to a report.
 * Another job place reissues it too, because a version names the places whose rules it applies.
 */
type Cause = 'Dispute' | 'JobPlace' | 'Monitoring';

const wordsOf = ({ outcome, summary, items, records, details }: Result): Result => ({
  details,
  outcome,
  summary,
  items,
  records,
});

/** The firm's screens show these, so that they explain the report as it was decided. */
async function keepDecisions(
  ctx: Context,
  file: ReportFile,
  { decisions }: ReportDecision,
): Promise<void> {
  for (const { id, sealedDecision } of file.rows) {
    const decision = decisions.get(id);
    const kept = sealedDecision && file.cipher.open(SealedDecision, sealedDecision);
    if (!decision || isDeepStrictEqual(kept, decision)) continue;
    await ctx.db
      .updateTable('foundRecords')
      .set({ sealedDecision: file.cipher.seal(SealedDecision, decision) })
      .where('id', '=', id)
      .execute();
  }
}

async function markReview(
  ctx: Context,
  profile: ProfileRef,
  order: PlacedOrder,
  awaitsReview: boolean,
): Promise<void> {
  if (order.awaitsReview === awaitsReview) return;
  await ctx.db
    .updateTable('orderEntries')
    .set({ awaitsReview })
    .where('orderId', '=', order.id)
    .execute();
  if (!awaitsReview) return;
  if (isOpen(order)) await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
  await ctx.audit('order.sent-to-review', {
    profile,
    audience: 'Firm',
    details: { orderId: order.id },
  });
}

async function markCourt(ctx: Context, order: PlacedOrder, awaitsCourt: boolean): Promise<void> {
  if (order.awaitsCourt === awaitsCourt) return;
  await ctx.db
    .updateTable('orderEntries')
    .set({ awaitsCourt })
    .where('orderId', '=', order.id)
    .execute();
  if (awaitsCourt) await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
}

const isAwaitingCourt = (order: PlacedOrder, { leads, results }: ReportDecision): boolean =>
  isOpen(order) && !results.has(order.id) && leads.some(({ copy }) => copy.orderId === order.id);

/** What the customer is to have. An open order that waits for review has no result yet. */
function releasable(
  { orders }: ReportFile,
  { results }: ReportDecision,
): Map<number, DecidedResult> {
  return new Map(
    [...results].filter(([id, { outcome }]) =>
      orders.some(
        (order) =>
          order.id === id &&
          order.status !== ORDER_STATUS.Cancelled &&
          !(isOpen(order) && outcome === 'InReview'),
      ),
    ),
  );
}

/** A running profile is in review while reviewers have all that is left. Gives true if nothing is. */
async function moveProfile(
  ctx: Context,
  profile: ProfileRow,
  file: ReportFile,
  decision: ReportDecision,
): Promise<boolean> {
  const { results } = decision;
  if (profile.status !== 'InProgress' && profile.status !== 'InReview') return false;
  const isInReview = ({ id }: PlacedOrder): boolean => results.get(id)?.outcome === 'InReview';
  const left = file.orders.filter(
    (order) => isInReview(order) || (isOpen(order) && !results.has(order.id)),
  );
  const isWithReviewers =
    left.some(isInReview) &&
    left.every((order) => isInReview(order) || isAwaitingCourt(order, decision));
  const status = isWithReviewers ? 'InReview' : 'InProgress';
  if (left.length === 0) await completeProfile(ctx, profile);
  else if (profile.status !== status)
    await changeStatus(ctx, profile.id, status === 'InReview' ? 'AwaitReview' : 'Resume');
  return left.length === 0;
}

async function settle(ctx: Context, ref: ProfileRef, cause: Cause | undefined): Promise<void> {
  const [profile, file, before] = await Promise.all([
    requireProfile(ctx.db, ref.id),
    loadReportFile(ctx, ref),
    profileCipher(ctx, ref.id).then((cipher) => resultsOf(ctx.db, ref.id, cipher)),
  ]);
  const decision = decideReport(file.input);
  const after = releasable(file, decision);
  // Further orders are opened before any result is released, so that the profile cannot finish without them.
  for (const order of file.orders.filter(({ offer }) => offer.kind === 'AddressTrace')) {
    const [was, is] = [before.get(order.id), after.get(order.id)];
    const isNews = is && !(was && isDeepStrictEqual(was.details, is.details));
    if (isNews && (await followTrace(ctx, profile, order, is))) return settle(ctx, ref, cause);
  }
  if (await confirmLeads(ctx, file, decision.leads)) return settle(ctx, ref, cause);
  const changes = changesBetween(before, after);
  const told = [...before.values()].flatMap(({ records }) => records);

  await keepDecisions(ctx, file, decision);
  for (const order of file.orders) {
    const isInReview = decision.results.get(order.id)?.outcome === 'InReview';
    await markReview(ctx, profile, order, isInReview && order.status !== ORDER_STATUS.Cancelled);
    await markCourt(ctx, order, isAwaitingCourt(order, decision));
    const [was, is] = [before.get(order.id), after.get(order.id)];
    if (!is || (was && isDeepStrictEqual(wordsOf(was), wordsOf(is)))) continue;
    const isCorrection = changes.some(({ orderId }) => orderId === order.id);
    if (was) await replaceResult(ctx, order, is, isCorrection);
    else await (isOpen(order) ? completeOrder : insertResult)(ctx, order, is);
    if (is.records.some((record) => !told.some((one) => isSameCase(one, record))))
      await giveNotice(ctx, order);
  }

  if ([...after.values()].some(({ outcome }) => outcome !== 'Clear'))
    await carryStatements(ctx, file);

  const hasFinished = await moveProfile(ctx, profile, file, decision);
  if (!hasFinished && file.orders.some((order) => isOpen(order) && after.has(order.id)))
    await recordProgress(ctx, profile);
  if (!hasFinished && changes.length === 0 && !cause) return;
  const [[latest], released] = await Promise.all([
    issuedReports(ctx.db, profile.id, file.cipher),
    resultsOf(ctx.db, profile.id, file.cipher),
  ]);
  if (
    latest &&
    (cause === 'Dispute' ||
      cause === 'JobPlace' ||
      changesBetween(latest.results, after).length > 0)
  )
    await issueReport(ctx, file, released, 'Corrected');
  else if (hasFinished) await issueReport(ctx, file, released, 'Completed');
  else if (cause === 'Monitoring' && profile.completedAt)
    await issueReport(ctx, file, released, 'Monitoring');

  if (changes.length === 0) return;
  await ctx.db.deleteFrom('outdatedReports').where('profileId', '=', profile.id).execute();
  if (cause === 'Dispute') return;
  await ctx.publish('report.corrected', { profile });
}

/**
 * Decides the whole report again, and brings orders, results, status and versions into line with
 * that. Call it, holding the profile, after an entry, an answer, the subject or a correction changes.
 */
export const settleReport = (ctx: Context, profile: ProfileRef, cause?: Cause): Promise<void> =>
  ctx.unconfined(async (firm) => {
    const [isJudged] = await Promise.all([
      hasHadPolicy(firm.db, profile.customerId),
      settle(firm, profile, cause),
    ]);
    if (isJudged) await applyPolicy(firm, profile);
  });
