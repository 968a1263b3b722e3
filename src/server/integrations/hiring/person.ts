import { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import { Email } from '../../../contract/platform/fields.ts';
import { Phone } from '../../../contract/platform/phone.ts';
import { positionNamed } from '../../../contract/profiles/positions/positions.ts';
import { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import { requireProfileConfig, sitesOf } from '../../accounts/customers/index.ts';
import { findUserByLogin, isWorking } from '../../accounts/user-directory/index.ts';
import type { ProfileRef, UserContext } from '../../platform/context.ts';
import { sortKey } from '../../platform/fold.ts';
import { checked } from '../../platform/problems.ts';
import { positionsOf } from '../../profiles/positions/index.ts';
import { type ProfileRow, updateProfile } from '../../profiles/profiles/index.ts';
import type { Choice } from './choices.ts';
import type { HiringConnection } from './connection.ts';
import { nameOf, oneLine } from './names.ts';

type Place = NewProfile['applicant']['jobLocation'];

/** A request, whichever system it came from. */
export interface Asked {
  /** What a repeat of it would also say. */
  readonly stage: string;
  readonly choiceId: string;
  readonly firstName: string | null;
  readonly lastName: string | null;
  readonly email: string;
  readonly phone?: string | null;
  /** Undefined from a system that never names the job. */
  readonly jobName?: string | null;
  readonly place?: Place;
  /** The email addresses of those who could be its recruiter, the likeliest first. */
  readonly senders: readonly string[];
  readonly applicationId: string | null;
}

/** The new profile, and whether its place is only the connection's default. */
export async function personOf(
  ctx: UserContext,
  { customerId, settings }: HiringConnection,
  choice: Choice,
  asked: Asked,
): Promise<{ person: NewProfile; isPlaceAssumed: boolean }> {
  const { hiddenFields } = await requireProfileConfig(ctx.db, customerId);
  const shown = <T>(field: ConfigurableField, value: T): T | undefined =>
    hiddenFields.includes(field) ? undefined : value;
  const jobName = oneLine(asked.jobName ?? '');
  const position = choice.position ?? positionNamed(await positionsOf(ctx.db, customerId), jobName);
  const preset = position?.jobLocation.state ? position.jobLocation : undefined;
  const name = nameOf(asked.firstName, asked.lastName);
  const person = checked(NewProfile, {
    customerId,
    emailAddress: asked.email,
    // The applicant is asked for a number if there is none, so a bad one stops nothing.
    phoneNumber: shown('phoneNumber', Phone.safeParse(asked.phone).data),
    presets: [],
    applicant: {
      ...name,
      lastName: name.lastName ?? asked.email.slice(-100),
      jobPosition: shown('jobPosition', position?.name ?? jobName),
      jobLocation: asked.place ?? shown('jobLocation', preset ?? settings.jobLocation),
      salary: shown('salary', position?.salary),
      accountingCode: shown('accountingCode', settings.accountingCode),
    },
  });
  return { person, isPlaceAssumed: !asked.place && !preset };
}

const isSame = (one: string | null, other: string | null): boolean =>
  sortKey(one ?? '') === sortKey(other ?? '');

const isAt = (profile: ProfileRow, { state, county, city }: Place): boolean =>
  profile.jobState === state && isSame(profile.jobCounty, county) && isSame(profile.jobCity, city);

/** The law and the hiring policy follow the job, so a screening for another job does not serve. */
export function isForSameJob(
  profile: ProfileRow,
  { applicant }: NewProfile,
  isPlaceAssumed: boolean,
): boolean {
  const { jobLocation, jobPosition } = applicant;
  const hasPlace = isAt(profile, jobLocation) || (isPlaceAssumed && !profile.jobState);
  return (
    hasPlace && (!jobPosition || !profile.jobPosition || isSame(jobPosition, profile.jobPosition))
  );
}

/** Whether a repeat names another place, itself or because its application went to another job. */
export function hasMoved(
  profile: ProfileRow,
  { applicant }: NewProfile,
  asked: Asked,
  isPlaceAssumed: boolean,
): boolean {
  const isOtherJob = Boolean(asked.jobName) && !isSame(applicant.jobPosition, profile.jobPosition);
  return (
    (Boolean(asked.place) || (isOtherJob && !isPlaceAssumed)) &&
    !isAt(profile, applicant.jobLocation)
  );
}

/** Hands a new profile to the first sender who is one of the customer's users. */
export async function handToSender(
  ctx: UserContext,
  profile: ProfileRef,
  senders: readonly string[],
): Promise<void> {
  const { id, customerId } = profile;
  for (const email of senders.filter((one) => Email.safeParse(one).success)) {
    const user = await findUserByLogin(ctx.db, email);
    if (!user?.customerIds.includes(customerId) || !isWorking(user)) continue;
    // A recruiter who is limited to one site could not open a profile that is at none.
    const sites = user.sees === 'Sites' ? await sitesOf(ctx, [customerId]) : [];
    const [site, another] = sites.filter((one) => !one.isDeleted && user.siteIds.includes(one.id));
    await updateProfile(ctx, id, {
      recruiterId: user.id,
      siteId: site && !another ? site.id : null,
    });
    return;
  }
}
