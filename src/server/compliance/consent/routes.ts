import type { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import {
  type ApplicantRequest,
  filePaperConsent,
  getInvitation,
  getRequestOptions,
  type RequestOutcome,
  resendInvitation,
  resendInvitations,
  sendApplicantRequests,
} from '../../../contract/compliance/consent/invitations.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import { newProfileProblems } from '../../../contract/profiles/profiles/create-rules.ts';
import {
  chooseSite,
  requireCustomer,
  requireProfileConfig,
} from '../../accounts/customers/index.ts';
import { fileDocument, requireContentType } from '../../orders/documents/index.ts';
import { seesOtherNames } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { refuseImpersonation } from '../../platform/http/access-check.ts';
import { safeFileName } from '../../platform/http/download.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, forbidden, found, invalid, invalidField } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { positionsOf, withPresets } from '../../profiles/positions/index.ts';
import {
  eachProfile,
  insertProfiles,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { completeConsent, paysAtTransmit } from './complete.ts';
import { findInvitation, requireOpenInvitation, updateInvitation } from './invitations.ts';
import { invitationActions, invite, requireInvitationAction, resend } from './invite.ts';
import { messagesOf } from './messages.ts';
import { findOpenRequest } from './open-request.ts';

const REQUESTS: Limit = { name: 'applicant requests', max: 300, minutes: 60 };

/** The required fields that the sender must fill in, because the applicant cannot know them. */
const SENDERS_FIELDS: ReadonlySet<ConfigurableField> = new Set([
  'jobPosition',
  'jobLocation',
  'salary',
  'accountingCode',
]);

async function inviteNew(
  ctx: UserContext,
  given: NewProfile,
  asked: ApplicantRequest,
): Promise<RequestOutcome> {
  const customer = await requireCustomer(ctx.db, given.customerId);
  if (!ctx.actor.permissions.includes('Profiles.Create')) throw forbidden();
  if (given.applicant.aliases?.length && !seesOtherNames(ctx)) throw forbidden();
  const config = await requireProfileConfig(ctx.db, customer.id);
  const { person, packageNumber } = withPresets(
    given,
    await positionsOf(ctx.db, customer.id),
    config,
  );
  const request =
    packageNumber && asked.serviceNumbers.length === 0
      ? { ...asked, serviceNumbers: [packageNumber] }
      : asked;
  const requiredFields = config.requiredFields.filter((field) => SENDERS_FIELDS.has(field));
  const problems = Object.entries(
    newProfileProblems(person, { ...config, requiredFields }, dayOf(ctx.now, customer.timeZone)),
  );
  if (problems.length > 0)
    throw invalid(Object.fromEntries(problems.map(([path, why]) => [`profile.${path}`, why])));
  const siteId = await chooseSite(ctx, person, 'profile.siteId');
  const first =
    !request.allowDuplicates && (await findOpenRequest(ctx, person, request.serviceNumbers));
  if (first) {
    const reason = `The same request is still open on profile ${first.profileNumber}, so nothing new was sent`;
    return { id: first.id, name: first.name, succeeded: true, isRepeat: true, reasons: [reason] };
  }
  const profile = found((await insertProfiles(ctx, [{ ...person, siteId }]))[0], 'Profile');
  const reasons = await invite(ctx, profile, request);
  return { id: profile.id, name: profile.name, succeeded: true, isRepeat: false, reasons };
}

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
    if (body.startAtOnce) {
      refuseImpersonation(actor);
      if (!actor.permissions.includes('Profiles.SubmitDraft')) throw forbidden();
    }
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
