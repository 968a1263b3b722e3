import {
  ConfigurableField,
  type FieldRules,
} from '../../../contract/accounts/customers/profile-config.ts';
import type {
  ApplicantRequest,
  RequestOutcome,
} from '../../../contract/compliance/consent/invitations.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { newProfileProblems } from '../../../contract/profiles/profiles/create-rules.ts';
import { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import {
  chooseSite,
  requireCustomer,
  requireProfileConfig,
} from '../../accounts/customers/index.ts';
import { seesOtherNames } from '../../orders/orders/index.ts';
import type { Actor, UserContext } from '../../platform/context.ts';
import { refuseImpersonation } from '../../platform/http/access-check.ts';
import { forbidden, found, invalid } from '../../platform/problems.ts';
import { positionsOf, withPresets } from '../../profiles/positions/index.ts';
import { insertProfiles } from '../../profiles/profiles/index.ts';
import { invite } from './invite.ts';
import { findOpenRequest } from './open-request.ts';

/** The required fields that the sender must fill in, because the applicant cannot know them. */
const SENDERS_FIELDS: ReadonlySet<ConfigurableField> = new Set([
  'jobPosition',
  'jobLocation',
  'salary',
  'accountingCode',
]);

/** What keeps a request for this person from being sent, by its path in the profile. */
export function sendersProblems(
  person: NewProfile,
  config: FieldRules,
  today: string,
): FieldErrors {
  const requiredFields = config.requiredFields.filter((field) => SENDERS_FIELDS.has(field));
  return newProfileProblems(person, { ...config, requiredFields }, today);
}

/** Starting a screening at consent certifies it, which takes what a transmit takes. */
export function requireMayCertify(actor: Actor): void {
  refuseImpersonation(actor);
  if (!actor.permissions.includes('Profiles.SubmitDraft')) throw forbidden();
}

export async function inviteNew(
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
  const problems = Object.entries(
    sendersProblems(person, config, dayOf(ctx.now, customer.timeZone)),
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
