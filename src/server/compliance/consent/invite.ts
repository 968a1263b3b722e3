import {
  type ApplicantRequest,
  filePaperConsent,
  InvitationAction,
  SENDERS,
} from '../../../contract/compliance/consent/invitations.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { certificationFor, requireCustomer } from '../../accounts/customers/index.ts';
import { addServicesTo, loadBasket, recordProgress } from '../../orders/orders/index.ts';
import { before } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { changeStatus, type ProfileRow, requireAction } from '../../profiles/profiles/index.ts';
import { findInvitation, freshTerm, isAwaitingConsent, updateInvitation } from './invitations.ts';
import { requireRoomToRenew } from './link-cap.ts';
import { messagesOf, queueMessage } from './messages.ts';
import { isStaffAddress } from './staff-address.ts';

const MOST_IN_A_DAY = 5;

function obstacleTo(action: InvitationAction, profile: ProfileRow): string | null {
  const { status, smnStatus } = profile;
  if (profile.isBusiness) return 'Applicant requests are for people, not businesses';
  if (profile.transmittedAt) return 'This profile has been transmitted. Copy it to screen again';
  if (smnStatus === 'Signed') return 'The applicant has already consented';
  if (action === 'FilePaper') return isAwaitingConsent(profile) ? null : 'No invitation is open';
  if (action === 'Resend')
    return isAwaitingConsent(profile) || status === 'Expired'
      ? null
      : 'Only an open or expired invitation can be resent';
  if (isAwaitingConsent(profile)) return 'An invitation is already open. Resend it instead';
  return status === 'Draft' || status === 'Expired' ? null : 'Only a draft can be sent';
}

export const invitationActions = (
  { actor }: UserContext,
  profile: ProfileRow,
): InvitationAction[] =>
  InvitationAction.options.filter(
    (action) =>
      isPermitted(action === 'FilePaper' ? filePaperConsent.access : SENDERS, actor) &&
      !obstacleTo(action, profile),
  );

export function requireInvitationAction(action: InvitationAction, profile: ProfileRow): void {
  const obstacle = obstacleTo(action, profile);
  if (obstacle) throw conflict(obstacle);
}

async function requireReachable(ctx: Context, profile: ProfileRow): Promise<void> {
  if (!ctx.adapters.mailer) throw conflict('This portal sends no email. Ask your administrator');
  if (!profile.emailAddress)
    throw invalidField('profile.emailAddress', 'An email address is needed');
  if (await isStaffAddress(ctx, profile))
    throw invalidField(
      'profile.emailAddress',
      "This address belongs to one of the customer's users. Give the applicant's personal address",
    );
  const since = before(ctx.now, { days: 1 });
  const recent = (await messagesOf(ctx, profile.id)).filter(
    ({ kind, channel, createdAt }) =>
      (kind === 'Invitation' || kind === 'Guardian') && channel === 'Email' && createdAt > since,
  );
  if (recent.length >= MOST_IN_A_DAY)
    throw conflict(`An invitation can be sent at most ${MOST_IN_A_DAY} times a day`);
}

type Options = Pick<ApplicantRequest, 'serviceNumbers' | 'language' | 'byText' | 'startAtOnce'>;

/** Gives what the sender should know although it went. The caller holds the profile. */
export async function invite(
  ctx: UserContext,
  draft: ProfileRow,
  { serviceNumbers, language, byText, startAtOnce }: Options,
): Promise<string[]> {
  requireInvitationAction('Send', draft);
  await requireReachable(ctx, draft);
  await requireRoomToRenew(ctx, draft);
  const customer = await requireCustomer(ctx.db, draft.customerId);
  // The disclosure names the purpose, and no SSN is collected for a customer that is not vetted.
  if (!customer.approvedAt || !customer.permissiblePurpose)
    throw conflict(
      `${customer.shortName} has not yet been approved to order reports`,
      'NotApproved',
    );

  const profile = await changeStatus(ctx, draft.id, 'Invite', { smnStatus: 'Sent' });
  const basket = await loadBasket(ctx.db, profile);
  const present = basket.map(({ offer }) => offer.serviceNumber);
  const wanted = serviceNumbers.filter((number) => !present.includes(number));
  if (wanted.length > 0) {
    requireAction('Order', profile, ctx);
    // The position's package stays beside another only if the request names it too.
    const preset = basket.find(
      ({ serviceId }) => serviceId === profile.presetPackageId && !profile.transmittedAt,
    );
    const confirmed = serviceNumbers.filter((number) => number === preset?.offer.serviceNumber);
    await addServicesTo(ctx, profile, [...confirmed, ...wanted]);
    await recordProgress(ctx, profile);
  } else if (present.length === 0) {
    throw invalidField('serviceNumbers', 'Choose a package or service');
  }

  const statements = certificationFor(customer, false).map(({ text }) => text);
  const terms = {
    ...freshTerm(ctx),
    sealedGuardian: null,
    guardianDueOn: null,
    sentBy: ctx.actor.id,
    sentAt: ctx.now,
    language,
    byText,
    certifiedText: startAtOnce ? statements.join('\n') : null,
    certifiedFrom: startAtOnce ? ctx.client.ip : null,
  };
  await ctx.db
    .insertInto('invitations')
    .values({ ...terms, customerId: profile.customerId, profileId: profile.id })
    .onConflict((row) => row.column('profileId').doUpdateSet(terms))
    .execute();
  await queueMessage(ctx, profile, 'Invitation');
  await ctx.publish('invitation.sent', { profile, details: { startAtOnce } });
  return byText && !profile.phoneNumber ? ['Sent by email only: there is no phone number'] : [];
}

/**
 * Sends the invitation again, to the guardian if the wait is for them. Its first choices and
 * certification stand.
 */
export async function resend(ctx: UserContext, held: ProfileRow): Promise<void> {
  requireInvitationAction('Resend', held);
  await requireReachable(ctx, held);
  await requireRoomToRenew(ctx, held);
  const invitation = await findInvitation(ctx, held.id);
  if (!invitation) throw conflict('No request has been sent for this profile');
  if (invitation.guardianDueOn)
    throw conflict('The screening firm is checking the guardian whom the applicant named');
  const profile =
    held.status === 'Expired'
      ? await changeStatus(ctx, held.id, 'Invite', { smnStatus: 'Sent' })
      : held;
  await updateInvitation(ctx, profile.id, freshTerm(ctx));
  const isForGuardian = profile.status === 'PendingParentalConsent' && invitation.guardian;
  await queueMessage(ctx, profile, isForGuardian ? 'Guardian' : 'Invitation');
  await ctx.publish('invitation.resent', { profile });
}
