import * as z from 'zod';
import type {
  InvitationMessage,
  MessageChannel,
  MessageKind,
} from '../../../contract/compliance/consent/invitations.ts';
import { dayOf, spellDay } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { composeMail, originOf, requireBrand } from '../../accounts/firm/index.ts';
import { OPT_OUT } from '../../adapters/sms/sender.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { job, on, perform, type Worker } from '../../platform/jobs/job.ts';
import { lastingIdOf, traceMail } from '../../platform/mail-traces.ts';
import { issueApplicantLink } from '../../profiles/applicant-links/index.ts';
import {
  type ProfileRow,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { findInvitation, type Invitation, isAwaitingConsent, isOverdue } from './invitations.ts';
import { type Outcome, settleMessage } from './message-fates.ts';
import { GREETINGS, MESSAGE_WORDS } from './message-words.ts';

const SealedRecipient = sealable('message recipient', z.string());

const send = job<{ messageId: number }>('send-applicant-message');

/** These messages ask for consent, so their links end with the invitation. */
const ASKING: ReadonlySet<MessageKind> = new Set([
  'Invitation',
  'Reminder',
  'Guardian',
  'GuardianRefused',
]);

const LINK_LIFETIME = { days: 90 };

function recipientOf(
  profile: ProfileRow,
  invitation: Invitation | undefined,
  { kind, channel }: { kind: MessageKind; channel: MessageChannel },
): string | null {
  if (kind === 'Guardian')
    return invitation?.guardianDueOn ? null : (invitation?.guardian?.emailAddress ?? null);
  return channel === 'Text' ? profile.phoneNumber : profile.emailAddress;
}

/** Sends once the transaction commits. An invitation and its reminders go by text too, if asked. */
export async function queueMessage(
  ctx: Context,
  profile: ProfileRow,
  kind: MessageKind,
): Promise<void> {
  const invitation = await findInvitation(ctx, profile.id);
  const cipher = await profileCipher(ctx, profile.id);
  const isTexted = invitation?.byText && (kind === 'Invitation' || kind === 'Reminder');
  const channels: MessageChannel[] = isTexted ? ['Email', 'Text'] : ['Email'];
  for (const channel of channels) {
    const recipient = recipientOf(profile, invitation, { kind, channel });
    if (!recipient) continue;
    const { id } = await ctx.db
      .insertInto('applicantMessages')
      .values({
        customerId: profile.customerId,
        profileId: profile.id,
        kind,
        channel,
        sealedRecipient: cipher.seal(SealedRecipient, recipient),
        state: 'Queued',
        createdAt: ctx.now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.enqueue(send, { messageId: id });
  }
}

/** Answers a request for a link. One to a lapsed invitation would open nothing, so the mail says who can renew it. */
export async function sendNewLink(ctx: Context, profile: ProfileRow): Promise<void> {
  const hasLapsed =
    (profile.archivedFrom ?? profile.status) === 'Expired' ||
    (isAwaitingConsent(profile) && isOverdue(ctx, await findInvitation(ctx, profile.id)));
  await queueMessage(ctx, profile, hasLapsed ? 'NoNewLink' : 'NewLink');
}

/** The newest first. That the applicant asked for a link is their own affair. */
export async function messagesOf(ctx: Context, profileId: number): Promise<InvitationMessage[]> {
  const rows = await ctx.db
    .selectFrom('applicantMessages')
    .selectAll()
    .where('profileId', '=', profileId)
    .where('kind', 'not in', ['NewLink', 'NoNewLink'])
    .orderBy('id', 'desc')
    .limit(100)
    .execute();
  const cipher = await profileCipher(ctx, profileId);
  return rows.map((row) => ({
    ...row,
    recipient: cipher.open(SealedRecipient, row.sealedRecipient),
  }));
}

/** Makes the link, and gives the sending itself, which must happen outside the transaction. */
async function prepare(
  ctx: Context,
  messageId: number,
): Promise<(() => Promise<Outcome>) | undefined> {
  const message = await ctx.db
    .selectFrom('applicantMessages')
    .selectAll()
    .where((row) => row.and({ id: messageId, state: 'Queued' }))
    .executeTakeFirst();
  if (!message) return undefined;
  const { kind, channel, profileId } = message;
  const profile = await requireProfileToChange(ctx.db, profileId);
  const invitation = await findInvitation(ctx, profileId);
  const to = (await profileCipher(ctx, profileId)).open(SealedRecipient, message.sealedRecipient);
  const isAsking = ASKING.has(kind);
  // A link must never go to an address that has since been replaced.
  if (to !== recipientOf(profile, invitation, message) || (isAsking && !isAwaitingConsent(profile)))
    return async () => ({ state: 'Stopped' });

  const { language = 'en', expiresAt = ctx.now } = invitation ?? {};
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  const lifetime = isAsking ? Date.parse(expiresAt) - Date.parse(ctx.now) : LINK_LIFETIME;
  const path = await issueApplicantLink(ctx, profile, lifetime, kind === 'Guardian');
  const [subject, text, label] = MESSAGE_WORDS[kind][language]({
    applicant: profile.name,
    customer: customer.shortName,
    firm: brand.name,
    until: new Date(expiresAt).toLocaleDateString(language, {
      dateStyle: 'long',
      timeZone: customer.timeZone,
    }),
    expected:
      profile.expectedOn && profile.expectedOn >= dayOf(ctx.now, customer.timeZone)
        ? spellDay(profile.expectedOn, language)
        : null,
  });
  const { mailer, smsSender } = ctx.adapters;
  if (channel === 'Text') {
    const body = `${brand.name}: ${subject}. ${originOf(ctx, brand, true)}${path} ${OPT_OUT[language]}`;
    return async () => {
      const sent = await smsSender?.send({ to, body });
      return { state: sent?.outcome === 'Accepted' ? 'Accepted' : 'Refused', textId: sent?.id };
    };
  }
  const name = kind === 'Guardian' ? invitation?.guardian?.name : profile.firstName;
  const mail = composeMail(ctx, brand, {
    to,
    subject,
    paragraphs: [GREETINGS[language](name ?? profile.name), text],
    link: label ? { label, path, isForApplicant: true } : undefined,
  });
  const traced = await traceMail(
    ctx,
    mail,
    { kind: 'ApplicantMessage', id: messageId },
    lastingIdOf(ctx, message.sealedRecipient),
  );
  return async () => ({ state: (await mailer?.send(traced)) ?? 'Refused' });
}

export const messageWorkers: Worker[] = [
  perform(send, async (caller, { messageId }) => {
    const sending = await caller.transaction((ctx) => prepare(ctx, messageId));
    if (!sending) return;
    const outcome = await sending();
    await caller.transaction((ctx) => settleMessage(ctx, messageId, outcome));
  }),

  on('applicant.asked', 'mail-question', (caller, { profileId }) =>
    caller.transaction(async (ctx) =>
      queueMessage(ctx, await requireProfile(ctx.db, profileId), 'Question'),
    ),
  ),

  on('profile.cancelled', 'mail-cancellation', (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      const profile = await ctx.db
        .selectFrom('profiles')
        .selectAll()
        .where((row) => row.and({ id: profileId, isBusiness: false }))
        .executeTakeFirst();
      // Whoever declined has been told, and nobody has heard of a draft that was never sent.
      if (!profile || profile.smnStatus === 'Declined' || !ctx.adapters.mailer) return;
      if (profile.smnStatus ?? profile.transmittedAt) await queueMessage(ctx, profile, 'Canceled');
    }),
  ),
];
