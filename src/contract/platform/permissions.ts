import * as z from 'zod';

export const Role = z.enum(['CustomerAdmin', 'CustomerUser', 'BusinessOwner']);
export type Role = z.infer<typeof Role>;

/** An outside researcher signs in too, but is no user of the portal, so no form offers this role. */
export const AnyRole = z.enum([...Role.options, 'OutsideResearcher']);
export type AnyRole = z.infer<typeof AnyRole>;

/** Which of their customers' profiles a user sees. Only a CustomerUser can be limited. */
export const ProfileSight = z.enum(['All', 'Sites', 'Own']);
export type ProfileSight = z.infer<typeof ProfileSight>;

/** The numbers by which the `cp_role` claim names the roles. */
export const ROLE_NUMBERS: Record<AnyRole, number> = {
  CustomerAdmin: 1,
  CustomerUser: 2,
  BusinessOwner: 3,
  OutsideResearcher: 4,
};

export const CUSTOMER_PERMISSIONS = [
  'Profiles.View',
  'Profiles.Create',
  'Profiles.SubmitDraft',
  'Profiles.Edit',
  'Profiles.Cancel',
  'Profiles.ArchiveCompleted',
  'Profiles.ViewProfileSummaryReviewStatus',
  'Profiles.SummaryStatus',
  'Profiles.SchedulePreAdverseAndAdverseAction',
  'Profiles.SendApplicantRequests',
  'Reports.View',
  'Orders.View',
  'Orders.ViewOtherNames',
  'Invoices.View',
  'PII.ViewSSIN',
  'PII.ViewDoB',
] as const;

export const Permission = z.enum([
  ...CUSTOMER_PERMISSIONS,
  'Operations.Fulfil',
  'Operations.Review',
  'Operations.Billing',
  'Operations.Configure',
  'Operations.MedicalReview',
]);
export type Permission = z.infer<typeof Permission>;

/** The permission that each one needs first. Those not listed are the base set. */
export const PREREQUISITES: Partial<Record<Permission, readonly Permission[]>> = {
  'Profiles.Edit': ['Profiles.View'],
  'Profiles.Cancel': ['Profiles.View'],
  'Profiles.ArchiveCompleted': ['Profiles.View'],
  'Profiles.ViewProfileSummaryReviewStatus': ['Profiles.View'],
  'Orders.View': ['Profiles.View'],
  'Profiles.Create': ['Profiles.Edit'],
  'Profiles.SchedulePreAdverseAndAdverseAction': ['Profiles.Edit'],
  'Orders.ViewOtherNames': ['Profiles.Edit'],
  'Profiles.SummaryStatus': ['Profiles.Edit', 'Profiles.ViewProfileSummaryReviewStatus'],
  'Profiles.SubmitDraft': ['Profiles.Create'],
};

const USER_DEFAULTS: readonly Permission[] = [
  'Profiles.View',
  'Profiles.Create',
  'Profiles.SubmitDraft',
  'Profiles.Edit',
  'Profiles.ArchiveCompleted',
  'Profiles.ViewProfileSummaryReviewStatus',
  'Profiles.SendApplicantRequests',
  'Reports.View',
  'Orders.View',
  'Orders.ViewOtherNames',
];

export const DEFAULT_PERMISSIONS: Record<AnyRole, readonly Permission[]> = {
  OutsideResearcher: [],
  CustomerUser: USER_DEFAULTS,
  CustomerAdmin: [
    ...USER_DEFAULTS,
    'Invoices.View',
    'Profiles.SummaryStatus',
    'Profiles.SchedulePreAdverseAndAdverseAction',
  ],
  BusinessOwner: [...CUSTOMER_PERMISSIONS, 'Operations.Fulfil'],
};

/** What a selection really grants: each permission that the role may hold and whose needs are met. */
export function effectivePermissions(role: AnyRole, selected: readonly Permission[]): Permission[] {
  if (role === 'OutsideResearcher') return [];
  const chosen = new Set(selected);
  const holds = (permission: Permission): boolean =>
    chosen.has(permission) &&
    (role === 'BusinessOwner' || !permission.startsWith('Operations.')) &&
    (PREREQUISITES[permission] ?? []).every(holds);
  return Permission.options.filter(holds);
}

/** The roles that get the Admin menu. */
export const ADMINISTRATORS = { roles: ['CustomerAdmin', 'BusinessOwner'] } as const;

/** Notices, assessments and disputes concern the whole report, searches on other names included. */
export const WHOLE_REPORT = ['Profiles.View', 'Orders.View', 'Orders.ViewOtherNames'] as const;

export const DECIDERS = [...WHOLE_REPORT, 'Profiles.SchedulePreAdverseAndAdverseAction'] as const;
