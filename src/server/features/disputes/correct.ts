import type { DisputeFile, ItemChange } from '../../../contract/disputes.ts';
import { entryProblems } from '../../../contract/fulfilment.ts';
import type { FoundRecord, ReportedRecord } from '../../../contract/records.ts';
import type { ReportItem } from '../../../contract/report-items.ts';
import type { Context } from '../../platform/context.ts';
import { found, invalidField } from '../../platform/problems.ts';
import {
  keyOfRecord,
  type Matter,
  rememberCorrection,
  reportItemsOf,
  resultOfSearch,
  ruleOn,
} from '../findings/index.ts';
import { matterOf } from '../fulfilment/index.ts';
import { replaceResult, requireOrder, type Result, resultsOf } from '../orders/index.ts';
import type { Case } from './queries.ts';

const UNVERIFIED: Result = {
  outcome: 'UnableToVerify',
  summary: 'No verified result can be reported.',
  records: [],
  items: [],
};

/** A corrected record passes the gate again: a dismissal, for one, may not be reportable. */
async function throughGate(
  ctx: Context,
  matter: Matter,
  record: FoundRecord,
): Promise<ReportedRecord[]> {
  const entry = { outcome: 'Finding' as const, summary: null, items: [], records: [record] };
  const [problem] = Object.values(entryProblems('Records', entry, ctx.now.slice(0, 10))).flat();
  if (problem) throw invalidField('changes', problem);
  return (await ruleOn(ctx, matter, entry)).flatMap(({ reportable }) => reportable ?? []);
}

async function correctedResult(
  ctx: Context,
  { dispute }: Case,
  matter: Matter,
  item: ReportItem,
  change: Exclude<ItemChange, { action: 'Keep' }>,
): Promise<Result> {
  const { record, serviceName } = item;
  const { order, cipher, subject, resultKind } = matter;
  if (resultKind === 'Verification' && change.action !== 'CorrectRecord')
    return change.action === 'Delete'
      ? UNVERIFIED
      : { ...UNVERIFIED, outcome: change.outcome, summary: change.summary };
  if (!record || change.action === 'CorrectResult')
    throw invalidField('changes', `This change does not fit the result of ${serviceName}`);

  const corrected = change.action === 'Delete' ? null : change.record;
  const { id: disputeId, customerId } = dispute;
  await rememberCorrection(ctx, {
    customerId,
    disputeId,
    subject,
    record,
    charges: corrected?.charges ?? null,
  });
  const replacement = corrected ? await throughGate(ctx, matter, corrected) : [];
  const { records, items } = found(
    (await resultsOf(ctx.db, order.profileId, cipher)).get(order.id),
    'Result',
  );
  const kept = records.flatMap((other) =>
    keyOfRecord(order.id, other) === item.key ? replacement : other,
  );
  // A list check's items name the edition that was searched.
  return { ...resultOfSearch(kept), items };
}

/** Changes the current results. Issued versions keep what they said. */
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
    const matter = await matterOf(ctx, await requireOrder(ctx.db, item.orderId));
    await replaceResult(
      ctx,
      matter.order,
      await correctedResult(ctx, current, matter, item, change),
    );
    made.push({ item, action: change.action === 'Delete' ? 'Delete' : 'Correct' });
  }
  return made;
}
