import type { Stage, Visit } from '../../../contract/compliance/applicant-site/visit.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand } from '../../accounts/firm/index.ts';
import { collectionsOf, loadBasket } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Visitor } from '../../profiles/applicant-links/index.ts';
import { partiesOf } from '../../profiles/letters/index.ts';
import { languageOf, type ProfileRow, requireProfile } from '../../profiles/profiles/index.ts';
import { instructionsFor } from '../../screening/drug-tests/index.ts';
import { monitoringForApplicant } from '../../screening/monitoring/index.ts';
import {
  findInvitation,
  formOf,
  isAwaitingConsent,
  isOverdue,
  mayWithdraw,
  wordingFor,
} from '../consent/index.ts';
import { rosterForApplicant } from '../roster/index.ts';

/** A review reads like any other progress, so that the wait tells nothing of what was found. */
const STAGES: Record<ProfileStatus, Stage> = {
  Draft: 'Signed',
  Invite: 'Form',
  PendingHardCopyConsent: 'AwaitingPaper',
  PendingParentalConsent: 'AwaitingGuardian',
  InProgress: 'InProgress',
  InReview: 'InProgress',
  Completed: 'Complete',
  Expired: 'Expired',
  Cancelled: 'Stopped',
  Archived: 'Complete',
  Historical: 'Complete',
};

function stageOf(profile: ProfileRow, isGuardian: boolean, isLate: boolean): Stage {
  if (isAwaitingConsent(profile) && isLate) return 'Expired';
  const stage = STAGES[profile.archivedFrom ?? profile.status];
  if (!isGuardian) return stage === 'Signed' && profile.completedAt ? 'Complete' : stage;
  if (stage === 'AwaitingGuardian') return 'GuardianForm';
  if (profile.smnStatus === 'Signed') return 'GuardianDone';
  return stage === 'Stopped' ? stage : 'Expired';
}

async function drugTestsOf(ctx: Context, profile: ProfileRow): Promise<Visit['drugTests']> {
  const basket = await loadBasket(ctx.db, profile);
  const collections = await collectionsOf(ctx, basket);
  if (collections.size === 0) return [];
  const parties = await partiesOf(ctx, profile);
  return basket.flatMap(({ orders }) =>
    orders.flatMap((order) => {
      const collection = collections.get(order.id);
      if (!collection) return [];
      return {
        orderId: order.id,
        stage: collection.stage,
        instructions: instructionsFor(parties, order, collection),
      };
    }),
  );
}

/** Reads the visit afresh, so that it shows any change that the call made. */
export async function presentVisit({ ctx, isGuardian, profile: { id } }: Visitor): Promise<Visit> {
  const profile = await requireProfile(ctx.db, id);
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const invitation = await findInvitation(ctx, id);
  const stage = stageOf(profile, isGuardian, isOverdue(ctx, invitation));
  const canSign = ['Form', 'AwaitingPaper', 'GuardianForm'].includes(stage);
  const isTold = stage === 'InProgress';
  const expectedOn = isTold ? profile.expectedOn : null;
  return {
    stage,
    brand: await requireBrand(ctx.db, { id: customer.brandId }),
    isDemo: ctx.isDemo,
    language: await ctx.unconfined((firm) => languageOf(firm.db, profile.id)),
    customerName: customer.shortName,
    name: isGuardian ? profile.name : (profile.firstName ?? profile.name),
    emailHint: isGuardian ? null : (profile.emailAddress?.replace(/^(.).*@/u, '$1•••@') ?? null),
    expiresAt: invitation && isAwaitingConsent(profile) ? invitation.expiresAt : null,
    expectedOn,
    isLate: expectedOn !== null && expectedOn < dayOf(ctx.now, customer.timeZone),
    searches: {
      done: isTold ? profile.completedOrdersCount : 0,
      total: isTold ? profile.ordersCount : 0,
    },
    canWithdraw: !isGuardian && mayWithdraw(profile),
    form: invitation && stage === 'Form' ? await formOf(ctx, profile, invitation) : null,
    wording: invitation && canSign ? await wordingFor(ctx, profile, invitation, isGuardian) : null,
    guardian: ['AwaitingGuardian', 'GuardianForm'].includes(stage)
      ? (invitation?.guardian ?? null)
      : null,
    isGuardianInDoubt: stage === 'AwaitingGuardian' && Boolean(invitation?.guardianDueOn),
    monitoring: isGuardian ? null : await monitoringForApplicant(ctx, profile),
    drugTests: isTold ? await drugTestsOf(ctx, profile) : [],
    roster: isGuardian || !profile.transmittedAt ? null : await rosterForApplicant(ctx, profile),
  };
}
