import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, Money } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { Address } from './addresses.ts';
import { AliasType, PersonName } from './names.ts';

export const ProfileStatus = z.enum([
  'Draft',
  'Invite',
  'PendingHardCopyConsent',
  'PendingParentalConsent',
  'InProgress',
  'InReview',
  'Completed',
  'Expired',
  'Cancelled',
  'Archived',
  'Historical',
]);
export type ProfileStatus = z.infer<typeof ProfileStatus>;

export const ProfileScope = z.enum(['Active', 'Stored']);

export const Gender = z.enum(['Undetermined', 'Male', 'Female']);
export type Gender = z.infer<typeof Gender>;

/** How far the applicant has come with their invitation. */
export const SmnStatus = z.enum(['Sent', 'Opened', 'Started', 'Signed', 'Declined', 'Lapsed']);
export type SmnStatus = z.infer<typeof SmnStatus>;

export const UNANSWERED: readonly SmnStatus[] = ['Sent', 'Opened', 'Started'];

/** The customer transmitted it on its own form of consent, while the invitation was still open. */
export const isOvertaken = ({
  smnStatus,
  transmittedAt,
}: {
  smnStatus: SmnStatus | null;
  transmittedAt: string | null;
}): boolean => transmittedAt !== null && smnStatus !== null && UNANSWERED.includes(smnStatus);

/** All but `highlighted` tell of results, and are false for a user without Orders.View. */
export const ProfileFlags = z.object({
  flagged: z.boolean(),
  highlighted: z.boolean(),
  serviceAlerts: z.boolean(),
  adverse: z.boolean(),
  disputed: z.boolean(),
  disputeMatched: z.boolean(),
});

/**
 * What a profile's results add up to. The screens call `Finding` "Consider". `PartlySearched` stands
 * for `Clear` while a search that the address trace points to has not been run.
 */
export const ProfileResult = z.enum([
  'Clear',
  'PartlySearched',
  'Finding',
  'UnableToVerify',
  'InReview',
]);
export type ProfileResult = z.infer<typeof ProfileResult>;

const Named = z.object({ id: Id, name: z.string() });

/** `Edit` covers what a transmit fixes, and `EditSettings` the rest, which stays open after it. */
export const ProfileAction = z.enum([
  'Edit',
  'EditSettings',
  'Comment',
  'Upload',
  'SetEligibility',
  'Order',
  'Transmit',
  'Reopen',
  'AbandonReopening',
  'Archive',
  'Unarchive',
  'Cancel',
  'Delete',
  'Move',
  'Highlight',
  'Subscribe',
  'Copy',
  'Print',
  'Email',
  'AdverseAction',
  'Dispute',
]);
export type ProfileAction = z.infer<typeof ProfileAction>;

/** A profile as lists show it. `ssn` is always masked. */
export const ProfileSummary = z.object({
  id: Id,
  profileNumber: z.string(),
  customerId: Id,
  customerName: z.string(),
  name: z.string(),
  type: ProfileScope,
  isBusiness: z.boolean(),
  status: ProfileStatus,
  emailAddress: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  ssn: z.string().nullable(),
  enteredAt: Instant,
  transmittedAt: Instant.nullable(),
  expectedOn: z.string().nullable(),
  completedAt: Instant.nullable(),
  /** When its retention period ended, and all that told of the person was erased. */
  disposedAt: Instant.nullable(),
  ordersCount: z.int(),
  completedOrdersCount: z.int(),
  packages: z.array(z.string()),
  jobPosition: z.string().nullable(),
  jobState: z.string().nullable(),
  siteId: Id.nullable(),
  /** Whoever entered it, until an administrator hands it to another user. */
  recruiterId: Id.nullable(),
  /** A profile is in at most one. */
  folders: z.array(Named),
  /** Null also without Profiles.ViewProfileSummaryReviewStatus. */
  eligibility: Named.nullable(),
  smnStatus: SmnStatus.nullable(),
  /** Null without Orders.View, and while nothing was found and the profile is unfinished. */
  result: ProfileResult.nullable(),
  flags: ProfileFlags,
  hasProfileDocuments: z.boolean(),
  hasOrderDocuments: z.boolean(),
  /** Whether anyone, the caller included, holds the edit lock now. */
  isLocked: z.boolean(),
  lockedBy: Named.nullable(),
  allowedActions: z.array(ProfileAction),
});
export type ProfileSummary = z.infer<typeof ProfileSummary>;

export const JobLocation = z.object({
  state: z.string().nullable(),
  county: z.string().nullable(),
  city: z.string().nullable(),
});

/** `birthDate`, `itin`, `nationalId` and `passportNumber` are masked, or null when not held. */
export const Profile = ProfileSummary.extend({
  version: z.int(),
  enteredBy: z.string().nullable(),
  newerProfileId: Id.nullable().meta({
    description: 'The latest report on the same employee, if it was finished after this one',
  }),
  siteName: z.string().nullable(),
  recruiterName: z.string().nullable(),
  /** The person has no SSN, which differs from one that was not entered. */
  hasNoSsn: z.boolean(),
  /** Only the firm can change the email address and phone number. */
  isContactHeld: z.boolean(),
  /** Why each action that the user's permissions cover cannot be taken now. */
  blockedActions: z.partialRecord(ProfileAction, z.string()),
  applicant: PersonName.extend({
    businessName: z.string().nullable(),
    dbas: z.array(z.string()),
    birthDate: z.string().nullable(),
    gender: Gender,
    itin: z.string().nullable(),
    nationalId: z.string().nullable(),
    passportNumber: z.string().nullable(),
    issuingCountry: z.string().nullable(),
    jobPosition: z.string().nullable(),
    jobLocation: JobLocation,
    jobState: z.string().nullable().meta({ description: 'The same as `jobLocation.state`' }),
    salary: Money.nullable(),
    accountingCode: z.string().nullable(),
    federalTaxId: z.string().nullable(),
    cageCode: z.string().nullable(),
    addresses: z.array(Address.extend({ id: Id })),
  }),
  names: z.object({
    primaryName: PersonName,
    aliases: z.array(PersonName.extend({ id: Id, type: AliasType })),
  }),
});
export type Profile = z.infer<typeof Profile>;

/** Whether a person lacks one of the two identifiers that a service can require. */
export const lacksIdentifier = ({ isBusiness, ssn, hasNoSsn, applicant }: Profile): boolean =>
  !isBusiness && !((ssn || hasNoSsn) && applicant.birthDate);

export function formatJobLocation({
  city,
  county,
  state,
}: z.infer<typeof JobLocation>): string | null {
  return [city, county !== city && county, state].filter(Boolean).join(', ') || null;
}

export const getProfile = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}',
  summary: 'One profile, with its identifiers masked',
  access: 'Profiles.View',
  params: IdParams,
  response: Profile,
});

export const LONGEST_HISTORY = 100;

export const listScreenings = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}/screenings',
  summary: `The customer's last ${LONGEST_HISTORY} screenings of this employee, the newest first`,
  access: 'Profiles.View',
  params: IdParams,
  response: listOf(ProfileSummary),
});

export const Identifiers = z.object({
  ssn: z.string().nullable(),
  itin: z.string().nullable().default(null),
  birthDate: z.string().nullable(),
  nationalId: z.string().nullable(),
  passportNumber: z.string().nullable(),
});
export type Identifiers = z.infer<typeof Identifiers>;

export const IdentifiersQuery = z.object({
  fields: z.array(Identifiers.keyof()).max(5).default([]),
});

export const getIdentifiers = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}/identifiers',
  summary:
    'Identifiers in full, and audited. The birth date needs PII.ViewDoB and the others ' +
    'PII.ViewSSIN; what you may not see, or did not ask for in `fields`, stays masked',
  access: 'Profiles.View',
  params: IdParams,
  query: IdentifiersQuery,
  response: Identifiers,
});
