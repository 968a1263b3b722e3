import type { Deadline } from '../../../contract/catalog/legal-rules/waiting-rules.ts';
import type { AdversePlan } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import { dayOf, formatDate } from '../../../contract/platform/dates.ts';
import type { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { deadlineOf } from '../../catalog/legal-rules/index.ts';
import { addDays } from '../../platform/clock.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { recordDecision } from '../../profiles/decisions/index.ts';
import { type Parties, partiesOf } from '../../profiles/letters/index.ts';
import { requireAction, updateProfile } from '../../profiles/profiles/index.ts';
import { itemsByKey } from '../../screening/report/index.ts';
import { step } from './advance.ts';
import {
  type AdverseContext,
  isOpen,
  lastAppealProcedure,
  SealedAppeal,
  SealedItems,
} from './adverse-context.ts';
import { dayOfSending } from './calendar.ts';
import { assessmentNeededBy, later, needsAppeal, postalCopyOf } from './present.ts';

const FURTHEST_DAYS = 180;

export const reliableItems = ({ items, hiddenKeys }: AdverseContext): ReportItem[] =>
  items.filter(
    ({ key, outcome }) =>
      outcome !== 'Clear' && outcome !== 'InReview' && !hiddenKeys.includes(key),
  );

interface Worked {
  readonly parties: Parties;
  readonly items: ReportItem[];
  readonly appealProcedure: string;
  readonly deadline: Deadline;
  readonly preAdverseOn: string;
  readonly adverseOn: string;
}

/** A plan with its defaults filled in, or a refusal that names the first day allowed. */
export async function workOut(
  ctx: UserContext,
  adverse: AdverseContext,
  plan: AdversePlan,
): Promise<Worked> {
  const { profile, where, rules } = adverse;
  requireAction('AdverseAction', profile, ctx);
  const parties = await partiesOf(ctx, profile);
  const today = dayOf(ctx.now, where.timeZone);
  const preAdverseOn = plan.preAdverseDate ?? today;
  if (preAdverseOn < today) throw invalidField('preAdverseDate', 'This date has passed');
  const items = itemsByKey(reliableItems(adverse), plan.itemKeys);
  const bar = items.map(({ key }) => adverse.bars.get(key)).find(Boolean);
  if (bar) throw invalidField('itemKeys', bar);
  const deadline = deadlineOf(rules, {
    sentOn: later(preAdverseOn, dayOfSending(ctx.now, where)),
    isPosted: parties.channel === 'Post' || postalCopyOf(adverse, items) === 'Posted',
    address: adverse.address,
    isDisputed: false,
  });
  const adverseOn = plan.adverseDate ?? deadline.earliestFinalNotice;
  if (adverseOn < deadline.earliestFinalNotice) {
    const first = formatDate(deadline.earliestFinalNotice, parties.customer);
    throw invalidField('adverseDate', `The final notice cannot go before ${first}`);
  }
  if (adverseOn > addDays(today, FURTHEST_DAYS)) {
    const field = plan.adverseDate ? 'adverseDate' : 'preAdverseDate';
    throw invalidField(field, `Both notices must go within ${FURTHEST_DAYS} days`);
  }
  const isCarriedOver = plan.appealProcedure === undefined && needsAppeal(adverse);
  const appealProcedure = isCarriedOver
    ? await lastAppealProcedure(ctx, profile.customerId)
    : (plan.appealProcedure ?? '');
  return { parties, items, appealProcedure, deadline, preAdverseOn, adverseOn };
}

/** Only a person starts an adverse action. The caller holds the profile. */
export async function schedule(
  ctx: UserContext,
  adverse: AdverseContext,
  plan: AdversePlan,
): Promise<void> {
  const { profile, report, actions } = adverse;
  const { parties, items, appealProcedure, preAdverseOn, adverseOn } = await workOut(
    ctx,
    adverse,
    plan,
  );
  const [place] = assessmentNeededBy(adverse);
  if (actions.some(isOpen)) throw conflict('An adverse action is already under way');
  if (profile.disputed || profile.disputeMatched)
    throw conflict("This person's report is disputed. Wait for the outcome");
  if (adverse.items.some(({ outcome }) => outcome === 'InReview'))
    throw conflict('A search is being checked again. Wait for the corrected report');
  if (place)
    throw conflict(
      `Complete an assessment first: the rules of ${place} require one`,
      'AssessmentNeeded',
    );
  if (!parties.recipient)
    throw conflict('The applicant has no email or postal address to send the notices to');

  const cipher = await profileCipher(ctx, profile.id);
  const hasAppeal = needsAppeal(adverse) || appealProcedure !== '';
  const { id } = await ctx.db
    .insertInto('adverseActions')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      status: 'Scheduled',
      reportVersion: found(report, 'Report').id,
      sealedItems: cipher.seal(SealedItems, items),
      sealedAppeal: hasAppeal ? cipher.seal(SealedAppeal, appealProcedure) : null,
      preAdverseOn,
      adverseOn,
      createdBy: ctx.actor.id,
      createdAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateProfile(ctx, profile.id, { adverse: true, adverseUnderWay: true });
  await recordDecision(ctx, profile, {
    verdict: 'PreAdverse',
    reason: 'Nothing is decided until the final notice has gone.',
  });
  await ctx.publish('adverse-action.scheduled', {
    profile,
    details: { actionId: id, preAdverseOn, adverseOn },
  });
  await step(ctx, profile.id);
}
