import { sql } from 'kysely';
import {
  type MonitorConsent,
  type Monitoring,
  MONITORING_CERTIFICATION,
  type MonitorStopper,
} from '../../../contract/screening/monitoring/monitoring.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { conflict, tooMany } from '../../platform/problems.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import {
  certifiedConsent,
  type ConsentRecord,
  obstacleToAsking,
  sealConsent,
} from '../standing-consent/index.ts';
import { dropOpenReviews } from '../watchlist-checks/index.ts';
import { billMonitor } from './billing.ts';
import { tellApplicant } from './letters.ts';
import { checkedLists, findMonitor, type Monitor, monitoringOffer, rescreen } from './monitors.ts';

// Each takes a profile that the caller holds.

const BETWEEN_REQUESTS = { minutes: 10 };

async function obstacleToAny(ctx: Context, profile: ProfileRow): Promise<string | null> {
  const { db } = ctx;
  if (profile.status !== 'Completed' || profile.stored)
    return 'Only a completed profile that is not archived or stored can be monitored';
  if ((await checkedLists(db, [profile.id])).length === 0)
    return 'Order a sanctions or exclusion check first';
  if (!(await requireCustomer(db, profile.customerId)).approvedAt)
    return 'This customer is not approved to order reports';
  return (await monitoringOffer(db, profile.customerId))?.isOffered
    ? null
    : 'Monitoring is not on offer';
}

/** Once an applicant has refused, only their own signature starts it again. */
async function obstacleToCertifying({ db }: Context, profileId: number): Promise<string | null> {
  const refusal = await db
    .selectFrom('monitors')
    .select('id')
    .where((row) => row.and({ profileId, stoppedBy: 'Applicant' }))
    .executeTakeFirst();
  return refusal
    ? 'The applicant has refused or withdrawn consent, so only they can give it'
    : null;
}

export async function obstaclesToStarting(
  ctx: Context,
  profile: ProfileRow,
  latest: Monitor | undefined,
): Promise<Monitoring['obstacles']> {
  const any =
    latest?.status === 'Active'
      ? 'This profile is already monitored'
      : await obstacleToAny(ctx, profile);
  return {
    Signed: any ?? (await obstacleToAsking(ctx, profile)),
    Certified: any ?? (await obstacleToCertifying(ctx, profile.id)),
  };
}

/** Records the consent, charges the month, and screens against whatever has changed since the order. */
export async function activate(
  ctx: Context,
  profile: ProfileRow,
  monitorId: number,
  record: ConsentRecord,
): Promise<void> {
  const sealedConsent = await sealConsent(ctx, profile.id, record);
  const monitor = await ctx.db
    .updateTable('monitors')
    .set({ status: 'Active', startedAt: ctx.now, sealedConsent })
    .where('id', '=', monitorId)
    .returningAll()
    .executeTakeFirstOrThrow();
  const details = { monitorId, consent: monitor.consent };
  await ctx.audit('monitoring.started', { profile, details });
  await ctx.emit('monitoring.started', { profileId: profile.id, monitorId });
  await ctx.enqueue(rescreen, { afterId: monitorId - 1, raised: 0 });
  await ctx.unconfined(async (firm) => {
    await billMonitor(firm, monitor);
    await tellApplicant(firm, profile, 'Started');
  });
}

/** Asks the applicant, or asks again, or starts on the customer's word. */
export async function enroll(
  ctx: UserContext,
  profile: ProfileRow,
  consent: MonitorConsent,
): Promise<void> {
  const { db, now, actor } = ctx;
  const latest = await findMonitor(db, profile.id);
  const obstacle = (await obstaclesToStarting(ctx, profile, latest))[consent];
  if (obstacle) throw conflict(obstacle);
  if (consent === 'Signed' && latest?.consent === 'Signed') {
    const wait = Date.parse(after(latest.askedAt, BETWEEN_REQUESTS)) - Date.parse(now);
    if (wait > 0) throw tooMany(wait / 1000);
  }

  const request = { consent, askedBy: actor.id, askedAt: now };
  const { id: monitorId } = await db
    .insertInto('monitors')
    .values({ ...request, customerId: profile.customerId, profileId: profile.id, status: 'Asked' })
    .onConflict((clash) =>
      clash
        .column('profileId')
        .where((row) => row('status', '<>', sql.lit('Stopped')))
        .doUpdateSet(request),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  if (consent === 'Certified')
    return activate(
      ctx,
      profile,
      monitorId,
      certifiedConsent(ctx, 'Certification for monitoring', [MONITORING_CERTIFICATION]),
    );
  await ctx.audit('monitoring.requested', { profile, details: { monitorId } });
  await ctx.unconfined((firm) => tellApplicant(firm, profile, 'Asked'));
}

/** Gives false if there was nothing to stop. A match that waits for review is dropped unseen. */
export function stopMonitor(
  caller: Context,
  profileId: number,
  stoppedBy: MonitorStopper,
): Promise<boolean> {
  return caller.unconfined(async (ctx) => {
    const monitor = await findMonitor(ctx.db, profileId);
    if (!monitor || monitor.status === 'Stopped') return false;
    await billMonitor(ctx, monitor);
    await ctx.db
      .updateTable('monitors')
      .set({ status: 'Stopped', stoppedAt: ctx.now, stoppedBy })
      .where('id', '=', monitor.id)
      .execute();
    await dropOpenReviews(ctx, { profileId, isMonitoring: true });
    await ctx.publish('monitoring.stopped', {
      profile: { id: profileId, customerId: monitor.customerId },
      details: { monitorId: monitor.id, stoppedBy },
    });
    return true;
  });
}
