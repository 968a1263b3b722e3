import type { Context } from '../../../platform/context.ts';
import { conflict } from '../../../platform/problems.ts';
import { requireCustomer } from '../../customers/index.ts';
import { giveNotice, issueReport } from '../../findings/index.ts';
import { addFollowUp, type OrderRow, type Result } from '../../orders/index.ts';
import { requireProfile } from '../../profiles/index.ts';

/**
 * A confirmed hit joins the report as a further order of the list's service. So the applicant is
 * told of it and can dispute it, and adverse action can rest on it, as with any other finding.
 */
export async function raiseAlert(
  ctx: Context,
  earlier: OrderRow,
  transmissionId: number,
  result: Result,
): Promise<void> {
  const profile = await requireProfile(ctx.db, earlier.profileId);
  if (profile.status === 'Cancelled') throw conflict('This profile has been cancelled');
  const { approvedAt, shortName } = await requireCustomer(ctx.db, profile.customerId);
  if (!approvedAt) throw conflict(`${shortName} is no longer approved to receive reports`);
  const items = [{ label: 'Found by', stated: null, reported: 'Monitoring' }, ...result.items];
  const order = await addFollowUp(
    ctx,
    profile,
    { ...earlier, transmissionId },
    { ...result, items },
  );
  // A screening that is under way issues its report when it ends.
  if (profile.completedAt) await issueReport(ctx, profile, 'Monitoring');
  await giveNotice(ctx, order);
  await ctx.audit('monitoring.alert-raised', { profile, details: { orderId: order.id } });
  await ctx.emit('monitoring.alerted', { profileId: profile.id, orderId: order.id });
}
