import type { Channel, LetterState } from '../../../contract/profiles/letters/letters.ts';
import { composeMail } from '../../accounts/firm/index.ts';
import type { MailMessage } from '../../adapters/mail/mailer.ts';
import { after, before } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { job, perform } from '../../platform/jobs/job.ts';
import { traceMail } from '../../platform/mail-traces.ts';
import { issueApplicantLink } from '../applicant-links/index.ts';
import type { ProfileRow } from '../profiles/index.ts';
import { partiesOf, translationOf } from './content.ts';
import {
  insertLetter,
  type LetterRow,
  type NewLetter,
  profileOfLetter,
  requireLetterToChange,
  updateLetter,
} from './queries.ts';

/** Covers the 60 days in which a final notice promises a free copy. */
const LINK_LIFETIME = { days: 90 };

/** How long an attempt keeps others away. After a crash, the letter goes again once this has passed. */
const LEASE = { minutes: 4 };

const deliver = job<{ letterId: number }>('deliver-letter');

/** Files a letter and sends it once the transaction commits. The caller holds the profile. */
export async function writeToApplicant(
  ctx: Context,
  profile: ProfileRow,
  letter: NewLetter,
  wanted?: Channel,
): Promise<void> {
  const { id, state } = await insertLetter(ctx, profile, letter, wanted);
  if (state === 'Queued') await ctx.enqueue(deliver, { letterId: id });
}

/** A letter that did not arrive is filed again for the post. A pre-adverse notice needs new dates first. */
export async function settleLetter(
  ctx: Context,
  { letter, profile }: { letter: LetterRow; profile: ProfileRow },
  state: Exclude<LetterState, 'Queued' | 'ToPost'>,
): Promise<void> {
  const time = ['Accepted', 'Posted'].includes(state) ? 'sentAt' : 'reportedAt';
  await updateLetter(ctx.db, letter.id, { state, [time]: ctx.now });
  const entry = {
    profile: profileOfLetter(letter),
    details: { letterId: letter.id, topic: letter.topic },
  };
  const hasFailed = state === 'Refused' || state === 'Bounced';
  if (hasFailed)
    await ctx.publish(state === 'Refused' ? 'letter.refused' : 'letter.bounced', entry);
  else await ctx.audit(`letter.${state.toLowerCase()}`, entry);
  if (hasFailed && letter.topic !== 'PreAdverse') await insertLetter(ctx, profile, letter, 'Post');
  if (letter.adverseActionId) await ctx.emit('notice.settled', { profileId: profile.id });
}

/** Takes the lease on a queued letter, in the transaction that decided that it may go. */
export async function takeForDelivery(
  ctx: Context,
  letterId: number,
): Promise<MailMessage | undefined> {
  const { letter, profile } = await requireLetterToChange(ctx, letterId);
  if (letter.state !== 'Queued' || (letter.attemptedAt ?? '') > before(ctx.now, LEASE))
    return undefined;
  await updateLetter(ctx.db, letterId, { attemptedAt: ctx.now });
  const { brand } = await partiesOf(ctx, profile);
  const path = await issueApplicantLink(ctx, profile, LINK_LIFETIME);
  const spanish = translationOf(letter);
  const label = spanish
    ? 'Leer la carta completa y sus anexos'
    : 'Read the whole letter and its enclosures';
  const mail = composeMail(ctx, brand, {
    ...(spanish ?? letter),
    to: letter.recipient,
    link: { label, path, isForApplicant: true },
  });
  return traceMail(ctx, mail, { kind: 'Letter', id: letterId }, letter.messageId);
}

/** A crash between the mail server's answer and our record sends the same message again, never none. */
export async function deliverLetter(
  caller: Caller,
  letterId: number,
  mail: MailMessage,
): Promise<void> {
  const answer = await (
    caller.adapters.mailer?.send(mail) ?? Promise.resolve('Refused' as const)
  ).catch(async (error: unknown) => {
    await caller.transaction(({ db }) => updateLetter(db, letterId, { attemptedAt: null }));
    throw error;
  });
  await caller.transaction(async (ctx) => {
    const current = await requireLetterToChange(ctx, letterId);
    // One that was stopped while on its way has gone all the same.
    if (['Queued', 'Stopped'].includes(current.letter.state))
      await settleLetter(ctx, current, answer);
  });
}

/** The attempt that holds a letter may have died, and no other job would come back for it. */
async function takeOrWait(ctx: Context, letterId: number): Promise<MailMessage | undefined> {
  const mail = await takeForDelivery(ctx, letterId);
  if (mail) return mail;
  const { state, attemptedAt } = (await requireLetterToChange(ctx, letterId)).letter;
  if (state !== 'Queued') return undefined;
  const leftMs = Date.parse(after(attemptedAt ?? ctx.now, LEASE)) - Date.parse(ctx.now);
  await ctx.enqueue(deliver, { letterId }, { delaySeconds: Math.ceil(leftMs / 1000) + 1 });
  return undefined;
}

export const letterWorker = perform(deliver, async (caller, { letterId }) => {
  const mail = await caller.transaction((ctx) => takeOrWait(ctx, letterId));
  if (mail) await deliverLetter(caller, letterId, mail);
});
