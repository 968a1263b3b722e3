import type { DisputeFile, Resolution } from '../../../contract/compliance/disputes/disputes.ts';
import type { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context } from '../../platform/context.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { reissueOtherReports, UNVERIFIED } from '../../screening/release-gate/index.ts';
import { currentItem, editionOf, reportItemsOf } from '../../screening/report/index.ts';
import { applyChanges } from './correct.ts';
import { tellOfOutcome } from './letters.ts';
import { type Case, casesOf, isOpenCase, recordDisputed, updateCase } from './queries.ts';

/** The law says "promptly" (FCRA §611(a)(5)(A)(ii) and §605B(b)). These days are the portal's policy. */
const BUSINESS_DAYS_TO_TELL_SOURCE = 2;

const SETTLED_ALREADY =
  'What you asked about has already been removed from the report, so nothing was left to check.';

/** The items that a dispute named, and that have since left the report for another reason. */
const goneFrom = (items: readonly ReportItem[], { file }: Case): ReportItem[] =>
  file.items.filter((item) => {
    const now = currentItem(items, item.key);
    if (item.record) return !now && !items.some(({ outcome }) => outcome === 'InReview');
    return item.summary !== UNVERIFIED.summary && now?.summary === UNVERIFIED.summary;
  });

async function close(
  ctx: Context,
  current: Case,
  findings: Pick<DisputeFile, 'changes' | 'explanation' | 'reachedIds'>,
  isSourceToBeTold: boolean,
): Promise<void> {
  const { dispute, file, profile } = current;
  const outcome = findings.changes.length > 0 ? 'Corrected' : 'Verified';
  const tellSourceOfOutcomeBy = isSourceToBeTold
    ? addBusinessDays(await firmToday(ctx), BUSINESS_DAYS_TO_TELL_SOURCE)
    : null;
  await updateCase(ctx, current, { outcome, closedAt: ctx.now, tellSourceOfOutcomeBy }, findings);
  await recordDisputed(ctx, profile);
  await ctx.publish(outcome === 'Corrected' ? 'dispute.corrected' : 'dispute.verified', {
    profile,
    details: { disputeId: dispute.id },
  });
  const { reportVersion } = await editionOf(ctx.db, profile.id);
  await tellOfOutcome(ctx, { file: { ...file, ...findings }, profile }, reportVersion);
}

const asDeleted = (item: ReportItem): DisputeFile['changes'][number] => ({
  item,
  action: 'Delete',
});

/** Closes the profile's other disputes of which every item has just been removed. */
async function closeSettled(ctx: Context, profile: ProfileRow): Promise<void> {
  const items = await reportItemsOf(ctx, profile);
  for (const other of (await casesOf(ctx, profile)).filter(isOpenCase)) {
    const gone = goneFrom(items, other);
    if (gone.length === 0 || gone.length < other.file.items.length) continue;
    const findings = { changes: gone.map(asDeleted), explanation: SETTLED_ALREADY, reachedIds: [] };
    await close(ctx, other, findings, other.file.kind === 'IdentityTheft');
  }
}

/** Closes an open dispute, reissues every report that it changes, and writes to the applicant. */
export async function resolve(ctx: Context, current: Case, resolution: Resolution): Promise<void> {
  const { dispute, file, profile } = current;
  const gone = goneFrom(await reportItemsOf(ctx, profile), current);
  const made = await applyChanges(ctx, current, resolution.changes);
  const reached = made.length > 0 ? await reissueOtherReports(ctx, profile, dispute.id) : [];
  const changes = [
    ...made,
    ...gone.filter(({ key }) => !made.some(({ item }) => item.key === key)).map(asDeleted),
  ];
  // A trafficking block is kept from the source, to whom the law owes no notice of it.
  await close(
    ctx,
    current,
    { changes, explanation: resolution.explanation, reachedIds: reached.map(({ id }) => id) },
    made.length > 0 && file.kind !== 'Trafficking',
  );
  for (const one of [profile, ...reached]) await closeSettled(ctx, one);
}
