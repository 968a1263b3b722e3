import type * as z from 'zod';
import { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import { acceptStreamline, getStreamline } from '../../../contract/catalog/services/streamline.ts';
import { sendApplicantRequests } from '../../../contract/compliance/consent/invitations.ts';
import type { NewCase, CandidateDetails } from '../../../contract/integrations/checkr/requests.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { AddressInput, NO_STREET } from '../../../contract/profiles/profiles/addresses.ts';
import { createProfile, NewProfile } from '../../../contract/profiles/profiles/create.ts';
import { NewReference } from '../../../contract/profiles/profiles/references.ts';
import { transmitProfile } from '../../../contract/screening/workflow/actions.ts';
import { requireProfileConfig } from '../../accounts/customers/index.ts';
import { findZipCode, onlyCountyOf } from '../../catalog/places/index.ts';
import { findOpenRequest } from '../../compliance/consent/index.ts';
import { before, isUnder18 } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sortKey } from '../../platform/fold.ts';
import {
  checked,
  conflict,
  found,
  invalid,
  invalidField,
  Refusal,
} from '../../platform/problems.ts';
import { addReferences, findByReference, type ProfileRow } from '../../profiles/profiles/index.ts';
import { followProfile } from '../connections/index.ts';
import { type Candidate, requireCandidate } from './candidates.ts';
import { type Case, casesOf, findCase } from './cases.ts';
import {
  addServices,
  createOrder,
  getQuote,
  listOrderedServices,
} from '../../../contract/orders/orders/orders.ts';
import { type Checkr, idOf, readWholeId } from './objects.ts';
import { requirePackage } from './packages.ts';

type Person = z.input<typeof NewProfile>;
type Home = z.input<typeof AddressInput>;

function postalHomeOf({ postal_address: given }: CandidateDetails): Home[] {
  if (!given) return [];
  const { street, street2, city, state, zipcode } = given;
  return [
    { type: 'Current', addressLine1: street, addressLine2: street2, city, state, zipCode: zipcode },
  ];
}

/** Checkr's callers seldom send a street. The ZIP code still says where to search and whose law applies. */
function homesOf(details: CandidateDetails): Home[] {
  const postal = postalHomeOf(details);
  const zipCode = details.zipcode?.slice(0, 5);
  if (!zipCode || postal.some((one) => one.zipCode?.startsWith(zipCode))) return postal;
  const place = findZipCode(zipCode);
  if (!place)
    throw invalidField(
      'zipcode',
      'This ZIP code is not known. Send the whole postal_address, with the same ZIP code',
    );
  const city = place.city || zipCode;
  const county = onlyCountyOf(zipCode, place.state);
  const home: Home = {
    type: 'Current',
    addressLine1: NO_STREET,
    city,
    county,
    state: place.state,
    zipCode,
  };
  return [home, ...postal.map((one): Home => ({ ...one, type: 'Permanent' }))];
}

/** What the customer's settings hide is left out, as it is from the portal's own form. */
async function personOf(
  ctx: UserContext,
  { customerId }: Checkr,
  details: CandidateDetails,
  asked: NewCase,
  addresses: Home[],
): Promise<Person> {
  const { hiddenFields } = await requireProfileConfig(ctx.db, customerId);
  const shown = <T>(field: ConfigurableField, value: T): T | undefined =>
    hiddenFields.includes(field) ? undefined : value;
  const job = asked.work_locations?.[0] ?? details.work_locations?.[0];
  return {
    customerId,
    emailAddress: shown('emailAddress', details.email),
    phoneNumber: shown('phoneNumber', details.phone),
    ssn: shown('ssn', details.ssn),
    applicant: {
      firstName: details.first_name,
      middleName: details.middle_name,
      lastName: details.last_name ?? details.email.slice(-100),
      birthDate: shown('birthDate', details.dob),
      jobLocation: { state: job?.state, city: job?.city },
      addresses: shown('address', addresses),
    },
  };
}

async function openCase(
  ctx: UserContext,
  connection: Checkr,
  candidate: Candidate,
  row: Pick<Case, 'profileId' | 'package' | 'isInvitation'>,
): Promise<void> {
  const { customerId } = connection;
  const { profileId, isInvitation } = row;
  await ctx.db
    .insertInto('checkrCases')
    .values({ ...row, customerId, candidateId: candidate.id })
    .execute();
  const references = [
    { source: 'Checkr API report', value: idOf('report', profileId) },
    ...(isInvitation
      ? [{ source: 'Checkr API invitation', value: idOf('invitation', profileId) }]
      : []),
  ];
  const profile = { id: profileId, customerId };
  await addReferences(ctx, profile, references, { isFixed: true });
  await followProfile(ctx, connection, profileId);

  // One person can be screened twice, and a reference is unique, so it goes with their first profile.
  const custom = NewReference.safeParse({
    source: 'Checkr API custom id',
    value: candidate.details.custom_id,
  }).data;
  if (custom && !(await findByReference(ctx.db, customerId, custom)))
    await addReferences(ctx, profile, [custom]);
}

const heldCandidate = (ctx: Context, asked: NewCase): Promise<Candidate> =>
  requireCandidate(ctx, readWholeId('candidate', asked.candidate_id), { isHeld: true });

/** The place decides the law, so a screening for a job elsewhere is no repeat. */
function isForSamePlace(profile: ProfileRow, { applicant }: Person): boolean {
  const { state, city } = applicant.jobLocation ?? {};
  return (
    !state || (profile.jobState === state && sortKey(profile.jobCity ?? '') === sortKey(city ?? ''))
  );
}

/** As long as Checkr keeps an Idempotency-Key. A retry can come after a quick search has finished. */
const REPEATS_WITHIN = { days: 1 };

/** The report that the same request made, while it runs or if it was ordered within the last day. */
async function findRepeated(
  { db, now }: Context,
  candidate: Candidate,
  asked: NewCase,
  person: Person,
): Promise<Case | undefined> {
  return (await casesOf(db, candidate.id)).find(({ profile, package: slug }) => {
    const status = profile.archivedFrom ?? profile.status;
    const isRecent = status === 'Completed' && profile.enteredAt > before(now, REPEATS_WITHIN);
    return (
      slug === asked.package &&
      (isRecent || status === 'InProgress' || status === 'InReview') &&
      // What was added to the candidate since can change what is searched.
      profile.enteredAt >= candidate.touchedAt &&
      isForSamePlace(profile, person)
    );
  });
}

/** Gives the profile's id. An invitation that is open, or whose report this repeats, is the answer. */
export async function inviteCandidate(
  ctx: UserContext,
  connection: Checkr,
  asked: NewCase,
): Promise<number> {
  const candidate = await heldCandidate(ctx, asked);
  const { serviceNumber } = await requirePackage(ctx, connection, asked.package);
  const { details } = candidate;
  const profile = await personOf(ctx, connection, details, asked, postalHomeOf(details));
  const open = await findOpenRequest(ctx, checked(NewProfile, profile), [serviceNumber], {
    fits: (one) => isForSamePlace(one, profile),
  });
  if (open) {
    if ((await findCase(ctx.db, open.id))?.candidateId !== candidate.id)
      throw conflict(
        `The same request is still open on profile ${open.profileNumber}, so nothing new was sent`,
        'Duplicate',
      );
    await followProfile(ctx, connection, open.id);
    return open.id;
  }
  const repeated = await findRepeated(ctx, candidate, asked, profile);
  if (repeated?.isInvitation) {
    await followProfile(ctx, connection, repeated.profileId);
    return repeated.profileId;
  }
  const { items } = await ctx.call(sendApplicantRequests, {
    body: {
      profile,
      serviceNumbers: [serviceNumber],
      startAtOnce: isPermitted('Profiles.SubmitDraft', ctx.actor),
      allowDuplicates: true,
    },
  });
  const { id: profileId } = found(items[0], 'Invitation');
  await openCase(ctx, connection, candidate, {
    profileId,
    package: asked.package,
    isInvitation: true,
  });
  return profileId;
}

function requireDetails(
  details: CandidateDetails,
  needed: readonly (keyof CandidateDetails)[],
): void {
  const lacking = needed.filter((name) => !details[name]);
  const message = 'The candidate needs this for a report without an invitation';
  if (lacking.length > 0)
    throw invalid(Object.fromEntries(lacking.map((name) => [name, [message]])));
}

/** Orders what the applicant's answers would have: their driving record, and the courts where they live. */
async function placeOrders(
  ctx: UserContext,
  profileId: number,
  details: CandidateDetails,
): Promise<void> {
  const { items } = await ctx.call(listOrderedServices, { params: { profileId } });
  const parts = items.flatMap(({ services }) => services);
  if (parts.some(({ kind }) => kind !== 'Driving') && !details.postal_address)
    requireDetails(details, ['zipcode']);
  for (const { serviceId } of parts.filter(({ kind }) => kind === 'Driving')) {
    requireDetails(details, ['driver_license_number', 'driver_license_state']);
    const fields = {
      state: details.driver_license_state ?? null,
      licenseNumber: details.driver_license_number ?? null,
    };
    await ctx.call(createOrder, { body: { profileId, serviceId, fields } });
  }
  const params = { id: profileId };
  const suggested = (await ctx.call(getStreamline, { params })).items.filter(
    ({ isRecommended }) => isRecommended,
  );
  if (suggested.length > 0)
    await ctx.call(acceptStreamline, { params, body: { keys: suggested.map(({ key }) => key) } });

  // A report that silently lacked one of its package's searches could pass for a clear one.
  const { emptyServices } = await ctx.call(getQuote, { params: { profileId } });
  if (emptyServices.length > 0)
    throw invalidField(
      'package',
      `Only the applicant can give what these need, so send an invitation: ${emptyServices.join(', ')}`,
    );
}

/**
 * Transmits at once, under the customer's standing certification. Gives the profile's id. Checkr's own
 * client sends no Idempotency-Key, so a repeat is known by what it asks for.
 */
export async function orderReport(
  ctx: UserContext,
  connection: Checkr,
  asked: NewCase,
): Promise<number> {
  if (!connection.holdsAuthorizations) {
    throw new Refusal(
      403,
      'CertificationNeeded',
      "A report without an invitation needs the customer's standing certification that it holds the applicant's " +
        'authorization. Send an invitation, or have an administrator certify under Admin → Connections',
    );
  }
  const candidate = await heldCandidate(ctx, asked);
  const { serviceNumber } = await requirePackage(ctx, connection, asked.package);
  const { details } = candidate;
  requireDetails(details, ['first_name', 'last_name', 'dob']);
  if (isUnder18(details.dob, ctx.now))
    throw invalidField(
      'dob',
      "Someone under 18 needs a parent's or guardian's consent, so send an invitation",
    );
  const body = await personOf(ctx, connection, details, asked, homesOf(details));
  const repeated = await findRepeated(ctx, candidate, asked, body);
  if (repeated) {
    await followProfile(ctx, connection, repeated.profileId);
    return repeated.profileId;
  }
  const { id: profileId } = await ctx.call(createProfile, { body });
  await openCase(ctx, connection, candidate, {
    profileId,
    package: asked.package,
    isInvitation: false,
  });
  await ctx.call(addServices, { params: { profileId }, body: { serviceNumbers: [serviceNumber] } });
  await placeOrders(ctx, profileId, details);
  await ctx.call(transmitProfile, {
    params: { id: profileId },
    body: {
      disclaimerAccepted: true,
      certifiesInterviews: true,
      wantsCopy: details.copy_requested ?? false,
    },
  });
  return profileId;
}
