import type { DisputeFile, ItemChange } from '../../../contract/compliance/disputes/disputes.ts';
import { mentionsNonNegative } from '../../../contract/orders/checks/drug-text.ts';
import { entryProblems } from '../../../contract/orders/checks/entry.ts';
import type { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { requireOrder } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import { correctCase, correctResult, settleReport } from '../../screening/release-gate/index.ts';
import { reportItemsOf } from '../../screening/report/index.ts';
import { loadOrderContext, recordFault } from '../../screening/work-queue/index.ts';
import type { Case } from './queries.ts';

async function applyChange(
  ctx: Context,
  { dispute, profile }: Case,
  { record, orderId, serviceName, outcome }: ReportItem,
  change: Exclude<ItemChange, { action: 'Keep' }>,
): Promise<void> {
  const work = await loadOrderContext(ctx, await requireOrder(ctx.db, orderId));
  if (
    work.kind === 'AddressTrace' &&
    change.action === 'CorrectResult' &&
    change.outcome === 'Finding'
  )
    throw invalidField('changes', `${serviceName} is never a finding. Choose another outcome`);
  if (
    work.kind === 'Drug' &&
    change.action === 'CorrectResult' &&
    outcome !== 'Finding' &&
    (change.outcome === 'Finding' || mentionsNonNegative(change.summary))
  )
    throw invalidField(
      'changes',
      'Only a medical review officer can report what a laboratory found. Amend the order instead',
    );
  if (work.resultKind === 'Verification' && change.action !== 'CorrectRecord')
    return correctResult(
      ctx,
      work,
      dispute.id,
      change.action === 'Delete'
        ? undefined
        : { outcome: change.outcome, summary: change.summary, items: [] },
    );
  if (!record || change.action === 'CorrectResult')
    throw invalidField('changes', `This change does not fit the result of ${serviceName}`);

  const corrected = change.action === 'Delete' ? null : change.record;
  if (corrected) {
    const entry = { outcome: 'Finding' as const, summary: null, items: [], records: [corrected] };
    const [problem] = Object.values(entryProblems('Records', entry, ctx.now.slice(0, 10))).flat();
    if (problem) throw invalidField('changes', problem);
  }
  return correctCase(ctx, profile, { disputeId: dispute.id, orderId, record, corrected });
}

/** Makes the changes and decides the report again: a conviction that proves a dismissal may be withheld. */
export async function applyChanges(
  ctx: Context,
  current: Case,
  changes: readonly ItemChange[],
): Promise<DisputeFile['changes']> {
  const reported = await reportItemsOf(ctx, current.profile);
  const made: DisputeFile['changes'] = [];
  for (const change of changes) {
    const item = reported.find(({ key }) => key === change.key);
    if (!item || made.some((earlier) => earlier.item === item))
      throw invalidField('changes', 'Name each item once, as it stands on the report');
    if (change.action === 'Keep') continue;
    await applyChange(ctx, current, item, change);
    await recordFault(ctx, item.orderId, 'Corrected');
    made.push({ item, action: change.action === 'Delete' ? 'Delete' : 'Correct' });
  }
  if (made.length > 0) await settleReport(ctx, current.profile, 'Dispute');
  return made;
}
