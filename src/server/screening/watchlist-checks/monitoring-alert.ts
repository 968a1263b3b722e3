import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { addFollowUp, setAlert } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';
import { areAllDeleted, settleReport, storeEntry } from '../release-gate/index.ts';
import type { OrderContext } from '../work-queue/index.ts';

/**
 * A confirmed hit joins the report as a further order of the list's service. So the applicant is
 * told of it and can dispute it, and adverse action can rest on it, as with any other finding.
 */
export async function raiseAlert(
  ctx: Context,
  work: OrderContext,
  transmissionId: number,
  entry: ResultEntry,
): Promise<void> {
  const profile = await requireProfile(ctx.db, work.order.profileId);
  if (await areAllDeleted(ctx, profile, entry.records)) return;
  if (profile.status === 'Cancelled') throw conflict('This profile has been canceled');
  const { approvedAt, shortName } = await requireCustomer(ctx.db, profile.customerId);
  if (!approvedAt) throw conflict(`${shortName} is no longer approved to receive reports`);
  const items = [{ label: 'Found by', stated: null, reported: 'Monitoring' }, ...entry.items];
  const details = entry.details && { ...entry.details, isFromMonitoring: true };
  const order = await addFollowUp(ctx, profile, { ...work.order, transmissionId });
  await storeEntry(ctx, { ...work, order }, { ...entry, items, details }, { source: 'List' });
  await settleReport(ctx, profile, 'Monitoring');
  await setAlert(ctx, profile, order.orderedServiceId, true);
  await ctx.publish('monitoring.alert-raised', { profile, details: { orderId: order.id } });
}
