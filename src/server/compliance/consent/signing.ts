import type { sign } from '../../../contract/compliance/applicant-site/visit.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import {
  changeStatus,
  isSignatureOf,
  type ProfileRow,
  updateProfile,
} from '../../profiles/profiles/index.ts';
import { formOf, isMinor } from './answers.ts';
import { completeConsent } from './complete.ts';
import { fileConsent, SealedConsent } from './consent-document.ts';
import { requireGuardiansSignature } from './guardians.ts';
import {
  freshTerm,
  type Invitation,
  requireOpenInvitation,
  updateInvitation,
} from './invitations.ts';
import { isStaffAddress } from './staff-address.ts';
import { wordingFor } from './wording.ts';

// Each takes a profile that the caller holds.

async function requireFilledIn(ctx: Context, profile: ProfileRow): Promise<Invitation> {
  const invitation = await requireOpenInvitation(ctx, profile, [
    'Invite',
    'PendingHardCopyConsent',
  ]);
  if (profile.status !== 'Invite') return invitation;
  const { steps, savedSteps } = await formOf(ctx, profile, invitation);
  if (!steps.every((step) => savedSteps.includes(step)))
    throw conflict('Finish the earlier steps first', 'Unfinished');
  return invitation;
}

export async function signAs(
  ctx: Context,
  profile: ProfileRow,
  signer: 'Applicant' | 'Guardian',
  { language, version, typedName, wantsCopy }: CheckedRequest<typeof sign>['body'],
): Promise<void> {
  const isGuardian = signer === 'Guardian';
  const invitation = isGuardian
    ? await requireOpenInvitation(ctx, profile, ['PendingParentalConsent'])
    : await requireFilledIn(ctx, profile);
  // The address can have changed since the invitation, and /apply mails a link to the new one.
  if (await isStaffAddress(ctx, profile))
    throw conflict('Ask for this invitation to be sent to your personal email address');
  const wording = (await wordingFor(ctx, profile, invitation, isGuardian))[language];
  if (wording.version !== version)
    throw conflict('The wording has changed. Please read it again', 'WordingChanged');
  if (isGuardian) await requireGuardiansSignature(ctx, profile, invitation, typedName);
  else if (!isSignatureOf(typedName, invitation.answers.details ?? profile))
    throw invalidField('typedName', 'Type your name as you gave it');

  const record = { language, wording, typedName, wantsCopy, ipAddress: ctx.client.ip };
  const { id: consentId } = await ctx.db
    .insertInto('consents')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      signer,
      signedAt: ctx.now,
      sealedRecord: (await profileCipher(ctx, profile.id)).seal(SealedConsent, record),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateProfile(ctx, profile.id, { hasSignature: true });
  await ctx.enqueue(fileConsent, { consentId });
  await ctx.publish(isGuardian ? 'consent.signed-by-guardian' : 'consent.signed', {
    profile,
    details: { consentId, version },
  });
  if (!isGuardian) await updateInvitation(ctx, profile.id, { language, wantsCopy });
  if (isGuardian || !isMinor(ctx, invitation.answers))
    return completeConsent(ctx, profile, invitation);
  await changeStatus(ctx, profile.id, 'AwaitGuardian');
  await updateInvitation(ctx, profile.id, freshTerm(ctx));
}

export async function turnToPaper(ctx: Context, profile: ProfileRow): Promise<void> {
  await requireFilledIn(ctx, profile);
  if (profile.status !== 'Invite') return;
  await changeStatus(ctx, profile.id, 'AwaitPaper');
  await updateInvitation(ctx, profile.id, freshTerm(ctx));
  await ctx.audit('invitation.paper-chosen', { profile });
}
