import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { addFollowUp, type OrderRow, setAlert } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';
import { areAllDeleted, settleReport, storeEntry } from '../release-gate/index.ts';
import type { OrderContext } from '../work-queue/index.ts';
import type { ReviewRow } from './reviews.ts';

export interface ListResult {
  readonly work: OrderContext;
  readonly entry: ResultEntry;
}

/**
 * A confirmed hit joins the report as a further order of the list's service. So the applicant is
 * told of it and can dispute it, and adverse action can rest on it, as with any other finding.
 * Hits on several lists make one new version of the report.
 */
export async function raiseAlerts(
  ctx: Context,
  { profileId, transmissionId }: ReviewRow,
  results: readonly ListResult[],
): Promise<void> {
  const profile = await requireProfile(ctx.db, profileId);
  const hits: ListResult[] = [];
  for (const result of results.filter(({ entry }) => entry.records.length > 0))
    if (!(await areAllDeleted(ctx, profile, result.entry.records))) hits.push(result);
  if (hits.length === 0) return;
  if (profile.status === 'Cancelled') throw conflict('This profile has been canceled');
  const { approvedAt, shortName } = await requireCustomer(ctx.db, profile.customerId);
  if (!approvedAt) throw conflict(`${shortName} is no longer approved to receive reports`);

  const orders: OrderRow[] = [];
  for (const { work, entry } of hits) {
    const items = [{ label: 'Found by', stated: null, reported: 'Monitoring' }, ...entry.items];
    const details = entry.details && { ...entry.details, isFromMonitoring: true };
    const order = await addFollowUp(ctx, profile, { ...work.order, transmissionId });
    await storeEntry(ctx, { ...work, order }, { ...entry, items, details }, { source: 'List' });
    orders.push(order);
  }
  await settleReport(ctx, profile, 'Monitoring');
  for (const { id: orderId, orderedServiceId } of orders) {
    await setAlert(ctx, profile, orderedServiceId, true);
    await ctx.publish('monitoring.alert-raised', { profile, details: { orderId } });
  }
}
