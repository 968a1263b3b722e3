import type { Channel } from '../../../contract/profiles/letters/letters.ts';
import { deadlineOf } from '../../catalog/legal-rules/index.ts';
import type { Context } from '../../platform/context.ts';
import { recordDecision } from '../../profiles/decisions/index.ts';
import {
  isSent,
  isUnsent,
  partiesOf,
  settleLetter,
  writeToApplicant,
} from '../../profiles/letters/index.ts';
import { type ProfileRow, updateProfile } from '../../profiles/profiles/index.ts';
import type { Action, AdverseContext } from './adverse-context.ts';
import { dayOfSending } from './calendar.ts';
import { composeNotices } from './notices.ts';
import { later, postalCopyOf } from './present.ts';

// The changes that both a user and the job make. The caller holds the profile.

export async function stopUnsent(
  ctx: Context,
  { profile }: AdverseContext,
  letters: Action['letters'],
): Promise<void> {
  for (const letter of letters.filter(isUnsent))
    await settleLetter(ctx, { letter, profile }, 'Stopped');
}

/** Sends the pre-adverse notice with dates counted from today. Any earlier one no longer counts. */
export async function sendPreAdverse(
  ctx: Context,
  adverse: AdverseContext,
  action: Action,
  wanted?: Channel,
): Promise<void> {
  const { profile, rules, where } = adverse;
  await stopUnsent(ctx, adverse, action.letters);
  const parties = await partiesOf(ctx, profile, wanted);
  const isCopied = parties.channel === 'Email' && postalCopyOf(adverse, action.items) === 'Posted';
  const { earliestFinalNotice } = deadlineOf(rules, {
    sentOn: dayOfSending(ctx.now, where),
    isPosted: parties.channel === 'Post' || isCopied,
    address: adverse.address,
    isDisputed: false,
  });
  // The letter promises this day, so no later change of the rules may bring it forward.
  const adverseOn = later(action.adverseOn, earliestFinalNotice);
  const { preAdverse } = await composeNotices(ctx, adverse, parties, action, adverseOn);
  const { id: adverseActionId, reportVersion } = action;
  const notice = { ...preAdverse, topic: 'PreAdverse' as const, adverseActionId, reportVersion };
  await writeToApplicant(ctx, profile, notice, wanted);
  // The wait runs from the latest notice, so it starts when this copy has been posted.
  if (isCopied) await writeToApplicant(ctx, profile, notice, 'Post');
  await ctx.db
    .updateTable('adverseActions')
    .set({ status: 'Waiting', adverseOn })
    .where('id', '=', action.id)
    .execute();
}

async function tellOfCancellation(
  ctx: Context,
  profile: ProfileRow,
  action: Action,
): Promise<void> {
  const { applicant, customer, firmContact } = (await partiesOf(ctx, profile)).words;
  await writeToApplicant(ctx, profile, {
    topic: 'AdverseCanceled',
    adverseActionId: action.id,
    subject: 'The notice about your background report is withdrawn',
    paragraphs: [
      `Dear ${applicant},`,
      `${customer} has withdrawn its notice that it might decide against you because of your background report. No final notice will follow from it, and you need not respond.`,
      `This does not say what ${customer} will decide, so ask them about your application. For the report, you can reach us at ${firmContact}.`,
    ],
    spanish: {
      subject: 'Se retiró el aviso sobre su informe de antecedentes',
      paragraphs: [
        `Hola, ${applicant}:`,
        `${customer} retiró su aviso de que podría tomar una decisión en su contra por su informe de antecedentes. No habrá un aviso final a raíz de él y no necesita responder.`,
        `Esto no indica qué decidirá ${customer}; pregúnteles por su solicitud. Sobre el informe, puede comunicarse con ${firmContact}.`,
      ],
    },
    enclosures: [],
  });
}

export async function endAction(
  ctx: Context,
  adverse: AdverseContext,
  action: Action,
  status: 'Completed' | 'Cancelled',
): Promise<void> {
  const { profile, actions } = adverse;
  const isCanceled = status === 'Cancelled';
  if (isCanceled) await stopUnsent(ctx, adverse, action.letters);
  await ctx.db
    .updateTable('adverseActions')
    .set({ status, endedAt: ctx.now, cancelledBy: isCanceled ? (ctx.actor?.id ?? null) : null })
    .where('id', '=', action.id)
    .execute();
  const isAdverse = !isCanceled || actions.some((other) => other.status === 'Completed');
  await updateProfile(ctx, profile.id, { adverse: isAdverse, adverseUnderWay: false });
  if (!isCanceled)
    await ctx.unconfined((firm) =>
      recordDecision(firm, profile, {
        verdict: 'Declined',
        reason: 'The final notice of adverse action was sent.',
        decidedBy: action.createdBy,
      }),
    );
  // A later version has asked for a decision of its own, which this must not undo.
  if (!isAdverse && action.reportVersion === adverse.report?.id)
    await ctx.unconfined((firm) =>
      recordDecision(firm, profile, {
        verdict: 'Open',
        reason: 'The adverse action was canceled.',
      }),
    );
  await ctx.publish(isCanceled ? 'adverse-action.cancelled' : 'adverse-action.completed', {
    profile,
    details: { actionId: action.id },
  });
  if (isCanceled && action.letters.some(isSent)) await tellOfCancellation(ctx, profile, action);
}
