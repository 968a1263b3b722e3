import * as z from 'zod';
import { UserSort } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, Id, IdParams, Ids, Instant, line, orNull, UsState } from '../../platform/fields.ts';
import { SearchOption } from '../../platform/filters.ts';
import { MailFate } from '../../platform/mail-events.ts';
import { listOf, pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS, Permission, ProfileSight, Role } from '../../platform/permissions.ts';
import { Fax, Phone, splittingExtension } from '../../platform/phone.ts';
import { UserStatus } from '../auth/sign-in.ts';

export const LifecycleAction = z.enum([
  'activate',
  'deactivate',
  'reactivate',
  'unlock',
  'unsuspend',
  'reset-password',
  'suspend',
]);
export type LifecycleAction = z.infer<typeof LifecycleAction>;

const UserAction = z.enum([...LifecycleAction.options, 'edit', 'impersonate', 'reset-factors']);
export type UserAction = z.infer<typeof UserAction>;

const IpAddress = z.union([z.ipv4(), z.ipv6()]);
const IpBlock = z.union([IpAddress, z.cidrv4(), z.cidrv6()]);

const IpRange = z
  .string()
  .max(100, { abort: true })
  .overwrite((range) => range.trim().replace(/\s*\p{Pd}\s*/u, '-'))
  .refine(
    (range) =>
      IpBlock.safeParse(range).success ||
      z.tuple([IpAddress, IpAddress]).safeParse(range.split('-')).success,
    'Enter an IP address, a range such as 203.0.113.0/24, or two addresses with a hyphen between',
  );

export const IpRanges = z.array(IpRange).max(50);

const ContactDetails = z.object({
  firstName: line(100),
  middleInitial: orNull(
    z
      .string()
      .trim()
      .regex(/^\p{L}\p{M}?\.?$/u, 'Enter one letter'),
  ),
  lastName: line(100),
  email: Email,
  position: orNull(line(100)),
  department: orNull(line(100)),
  phone: orNull(Phone),
  extension: orNull(
    z
      .string()
      .trim()
      .regex(/^\d{1,10}$/, 'Must be a number'),
  ),
  cellPhone: orNull(Phone),
  fax: orNull(Fax),
  addressLine1: orNull(line(100)),
  addressLine2: orNull(line(100)),
  city: orNull(line(100)),
  state: orNull(UsState),
  zipCode: orNull(
    z
      .string()
      .trim()
      .regex(/^\d{5}(-?\d{4})?$/, 'Enter a valid zip'),
  ),
});
export type ContactDetails = z.infer<typeof ContactDetails>;

const UserSummary = z.object({
  id: Id,
  firstName: z.string(),
  lastName: z.string(),
  login: z.string(),
  email: z.string(),
  status: UserStatus,
  userType: Role,
  isAdmin: z.boolean(),
  lastSignedInAt: Instant.nullable(),
});
export type UserSummary = z.infer<typeof UserSummary>;

const Optional = z.string().nullable();

const UserProfile = UserSummary.extend({
  middleInitial: Optional,
  position: Optional,
  department: Optional,
  phone: Optional,
  extension: Optional,
  cellPhone: Optional,
  fax: Optional,
  addressLine1: Optional,
  addressLine2: Optional,
  city: Optional,
  state: Optional,
  zipCode: Optional,
  ipRanges: z.array(z.string()),
  sees: ProfileSight,
  /** A new address that its owner has yet to confirm. */
  pendingEmail: Optional,
  enrollmentFactor: z.array(z.enum(['sms', 'totp'])),
  outsideProviders: z.array(z.string()),
  createdAt: Instant,
  invitationExpiresAt: Instant.nullable(),
  /** What became of the mail that holds an open invitation. */
  invitationMail: MailFate.nullable(),
  /** Their groups in the customer's directory decide their role, permissions and sites. */
  followsDirectory: z.boolean(),
  allowedActions: z.array(UserAction),
});
export type UserProfile = z.infer<typeof UserProfile>;

/** Only where the portal sends no mail: the link for the administrator to pass on. */
const LinkToCopy = z.string().nullable();

const Text = z.string().trim().max(255).optional();
const Option = SearchOption.default('Contains');

export const listUsers = endpoint({
  method: 'GET',
  path: '/user-api/v1/users',
  summary: "The users of your customers; for the firm's staff, everyone",
  access: ADMINISTRATORS,
  query: z.object({
    ...pageQuery(),
    OrderBy: UserSort.default('LastName'),
    Ascending: z.boolean().default(true),
    'Filter.CustomerIds': Ids.default([]),
    'Filter.Keyword': Text,
    'Filter.FirstName.Text': Text,
    'Filter.FirstName.SearchOption': Option,
    'Filter.LastName.Text': Text,
    'Filter.LastName.SearchOption': Option,
    'Filter.Login.Text': Text,
    'Filter.Login.SearchOption': Option,
    'Filter.Email.Text': Text,
    'Filter.Email.SearchOption': Option,
    'Filter.Status': z.array(UserStatus).max(10).default([]),
    'Filter.UserType': z.array(Role).max(10).default([]),
  }),
  response: pageOf(UserSummary),
});

const Permissions = z.array(Permission).max(100);

export const NEEDS_A_CUSTOMER = 'A user must have at least one accessible customer';

const ProfileAccess = z.object({
  sees: ProfileSight.meta({
    description:
      'Every profile of their customers, those at some sites, or those whose recruiter they are',
  }),
  siteIds: Ids.default([]).meta({ description: 'With Sites, at least one' }),
});
export type ProfileAccess = z.infer<typeof ProfileAccess>;

export const createUser = endpoint({
  method: 'POST',
  path: '/user-api/v1/users',
  summary:
    "Invite a user. Without permissions, they get those of the role's defaults that you may grant",
  access: ADMINISTRATORS,
  refusedUnderImpersonation: true,
  body: splittingExtension(
    ContactDetails.extend({
      userType: Role.default('CustomerUser'),
      customerIds: Ids.default([]),
      permissions: Permissions.optional(),
      ipRanges: IpRanges.default([]),
      sees: ProfileAccess.shape.sees.default('All'),
      siteIds: ProfileAccess.shape.siteIds,
    }),
    'extension',
  ),
  response: UserProfile.extend({ link: LinkToCopy }),
});

const READ = { method: 'GET', access: ADMINISTRATORS, params: IdParams } as const;
const CHANGE = { ...READ, method: 'PUT', refusedUnderImpersonation: true } as const;

export const getUserProfile = endpoint({
  ...READ,
  path: '/user-api/v1/users/{id}/profile',
  summary: "A user's details, and what you may do to them",
  response: UserProfile,
});

export const updateUserProfile = endpoint({
  ...CHANGE,
  path: '/user-api/v1/users/{id}/profile',
  summary: "Replace a user's details. An absent userType or ipRanges is kept",
  body: splittingExtension(
    ContactDetails.extend({ userType: Role.optional(), ipRanges: IpRanges.optional() }),
    'extension',
  ),
  response: UserProfile,
  replaces: getUserProfile,
});

const UserCustomers = listOf(
  z.object({ id: Id, customerNumber: z.string(), shortName: z.string() }),
);

export const getUserCustomers = endpoint({
  ...READ,
  path: '/user-api/v1/users/{id}/customers',
  summary: "A user's accessible customers, as far as you reach them",
  response: UserCustomers,
});

export const setUserCustomers = endpoint({
  ...CHANGE,
  path: '/user-api/v1/users/{id}/customers',
  summary: "Replace a user's accessible customers",
  body: Ids.min(1, NEEDS_A_CUSTOMER),
  response: UserCustomers,
  replaces: getUserCustomers,
});

export const getProfileAccess = endpoint({
  ...READ,
  path: '/user-api/v1/users/{id}/profile-access',
  summary: 'Which profiles a user sees',
  response: ProfileAccess,
});

export const setProfileAccess = endpoint({
  ...CHANGE,
  path: '/user-api/v1/users/{id}/profile-access',
  summary:
    'Limit a CustomerUser to some sites or to their own profiles, which takes away Invoices.View, or lift the limit',
  body: ProfileAccess,
  response: ProfileAccess,
  replaces: getProfileAccess,
});

export const getUserPermissions = endpoint({
  ...READ,
  path: '/user-api/v1/users/{id}/permissions',
  summary: "A user's permissions",
  response: listOf(Permission),
});

export const setUserPermissions = endpoint({
  ...CHANGE,
  path: '/user-api/v1/users/{id}/permissions',
  summary: "Replace a user's permissions. Each needs those that it depends on",
  body: Permissions,
  response: listOf(Permission),
  replaces: getUserPermissions,
});

export const listAllPermissions = endpoint({
  method: 'GET',
  path: '/user-api/v1/users/permissions/all',
  summary: 'Every permission, what it depends on, and whether you may grant it',
  access: ADMINISTRATORS,
  response: listOf(
    z.object({ id: Permission, requires: z.array(Permission), isGrantable: z.boolean() }),
  ),
});

export const changeUserLifecycle = endpoint({
  ...CHANGE,
  method: 'POST',
  path: '/user-api/v1/users/{id}/lifecycle/{action}',
  summary:
    'Approve (activate), deny (deactivate), invite again (reactivate), unlock, suspend, unsuspend or reset a password',
  params: IdParams.extend({ action: LifecycleAction }),
  query: z.object({
    ShowLink: z.boolean().optional().describe('With reactivate: also answer with the new link'),
  }),
  response: z.object({ status: UserStatus.nullable(), link: LinkToCopy }),
});

export const resetUserFactors = endpoint({
  ...CHANGE,
  method: 'DELETE',
  path: '/user-api/v1/users/{id}/factors',
  summary: 'Remove the security methods and linked accounts of a user, and end their sign-ins',
});

export const cancelEmailChange = endpoint({
  ...CHANGE,
  method: 'DELETE',
  path: '/user-api/v1/users/{id}/pending-email',
  summary: 'Take back a new email address that the user has not confirmed yet',
});

export const impersonateUser = endpoint({
  ...CHANGE,
  method: 'POST',
  path: '/user-api/v1/users/{id}/impersonate',
  summary: "Make this sign-in act as a customer's user for 30 minutes. Not with an API key",
  response: z.object({ until: Instant }),
});
