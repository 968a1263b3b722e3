import {
  filePaperConsent,
  getInvitation,
  getRequestOptions,
  resendInvitation,
  resendInvitations,
  sendApplicantRequests,
} from '../../../contract/compliance/consent/invitations.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { fileDocument, requireContentType } from '../../orders/documents/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { safeFileName } from '../../platform/http/download.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import {
  eachProfile,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { completeConsent, paysAtTransmit } from './complete.ts';
import { findInvitation, requireOpenInvitation, updateInvitation } from './invitations.ts';
import { inviteNew, requireMayCertify } from './invite-new.ts';
import { invitationActions, invite, requireInvitationAction, resend } from './invite.ts';
import { messagesOf } from './messages.ts';

const REQUESTS: Limit = { name: 'applicant requests', max: 300, minutes: 60 };

async function draftsOfImport({ db }: UserContext, importBatchId: number): Promise<number[]> {
  const batch = db.selectFrom('importBatches').select('id').where('id', '=', importBatchId);
  found(await batch.executeTakeFirst(), 'Import');
  const drafts = await db
    .selectFrom('profiles')
    .select('id')
    .where((row) => row.and({ importBatchId, status: 'Draft' }))
    .orderBy('id')
    .execute();
  if (drafts.length === 0) throw conflict('This import has no drafts left');
  return drafts.map(({ id }) => id);
}

export const routes: Route[] = [
  handleInSteps(sendApplicantRequests, async (caller, { body }) => {
    const { actor, adapters } = caller;
    const { profile: person, profileIds, importBatchId = 0 } = body;
    if (body.startAtOnce) requireMayCertify(actor);
    if (body.byText && !adapters.smsSender)
      throw invalidField('byText', 'This portal sends no text messages');
    await spend(caller, REQUESTS, String(actor.id));
    if (person) return { items: [await caller.transaction((ctx) => inviteNew(ctx, person, body))] };
    const ids =
      profileIds ?? (await caller.transaction((ctx) => draftsOfImport(ctx, importBatchId)));
    return eachProfile(caller, ids, async (ctx, profile) => ({
      reasons: await invite(ctx, profile, body),
    }));
  }),

  handle(getRequestOptions, async (ctx, { query }) => {
    const { id } = await requireCustomer(ctx.db, query.customerId);
    const { permissions, impersonator } = ctx.actor;
    const mayCertify = permissions.includes('Profiles.SubmitDraft') && !impersonator;
    return {
      days: ctx.settings.INVITATION_DAYS,
      canText: ctx.adapters.smsSender !== null,
      canStartAtOnce: mayCertify && !(await paysAtTransmit(ctx, id)),
    };
  }),

  handle(resendInvitation, async (ctx, { params }) =>
    resend(ctx, await requireProfileToChange(ctx.db, params.id)),
  ),

  handleInSteps(resendInvitations, (caller, { body }) =>
    eachProfile(caller, body.profileIds, resend),
  ),

  handle(getInvitation, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.id);
    const invitation = await findInvitation(ctx, profile.id);
    return {
      items: await messagesOf(ctx, profile.id),
      invitation: invitation
        ? { ...invitation, startsAtOnce: invitation.certifiedText !== null }
        : null,
      allowedActions: invitationActions(ctx, profile),
    };
  }),

  handleInSteps(filePaperConsent, async (caller, { params, body, file }) =>
    fileDocument(
      caller,
      {
        bytes: file.bytes,
        fileName: safeFileName(file.name),
        contentType: await requireContentType(file),
        description: 'Signed consent, on paper',
        audience: 'Applicant',
        origin: 'Consent',
        async admit(ctx) {
          const profile = await requireProfileToChange(ctx.db, params.id);
          requireInvitationAction('FilePaper', profile);
          return profile;
        },
      },
      async (ctx) => {
        const profile = await requireProfile(ctx.db, params.id);
        await ctx.publish('consent.filed-on-paper', { profile });
        if (body.wantsCopy) await updateInvitation(ctx, profile.id, { wantsCopy: true });
        await completeConsent(ctx, profile, await requireOpenInvitation(ctx, profile));
      },
    ),
  ),
];
