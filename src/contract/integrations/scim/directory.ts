import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS, Permission, ProfileSight } from '../../platform/permissions.ts';

const PATH = '/gateway-api/v1/connections/{id}/directory';
const access = ADMINISTRATORS;

export const GroupAccess = z.object({
  role: z.enum(['CustomerUser', 'CustomerAdmin']),
  permissions: z.array(Permission).max(50),
  sees: ProfileSight,
  siteIds: Ids.default([]).meta({ description: 'With Sites, at least one' }),
});
export type GroupAccess = z.infer<typeof GroupAccess>;

/** A user who works for another customer too is removed from this one, and any other is suspended. */
export type Departure = 'Suspended' | 'Removed';

const DirectoryTerms = z.object({
  sponsorId: Id.nullable(),
  sponsor: z
    .string()
    .nullable()
    .meta({ description: 'The administrator who connected it or took it over' }),
  canGrant: z
    .boolean()
    .meta({ description: 'False once that person is no active administrator here' }),
  grantable: z.array(Permission).meta({ description: 'What both they and the connection have' }),
});
export type DirectoryTerms = z.infer<typeof DirectoryTerms>;

const DirectoryGroup = z.object({
  id: Id,
  name: z.string(),
  memberCount: z.int(),
  access: GroupAccess.nullable().meta({ description: 'Null until it is mapped' }),
});
export type DirectoryGroup = z.infer<typeof DirectoryGroup>;

const DirectoryUser = z.object({
  id: Id,
  name: z.string(),
  userName: z.string(),
  state: z.enum(['Left', 'Removed', 'Suspended', 'Sponsor', 'Shared', 'Groups', 'ByHand']).meta({
    description: 'Why they have no access, or else what decides it',
  }),
  groups: z.array(z.string()),
  unappliedEmail: z
    .string()
    .nullable()
    .meta({ description: "The directory's address for them, if they sign in with another" }),
});
export type DirectoryUser = z.infer<typeof DirectoryUser>;

export const getDirectory = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Whose access limits a SCIM connection, and what it can grant now',
  access,
  params: IdParams,
  response: DirectoryTerms,
});

export const takeOverDirectory = endpoint({
  method: 'POST',
  path: `${PATH}/take-over`,
  summary: 'Become the administrator whose access limits a SCIM connection',
  access,
  refusedUnderImpersonation: true,
  params: IdParams,
  response: DirectoryTerms,
});

export const listDirectoryGroups = endpoint({
  method: 'GET',
  path: `${PATH}/groups`,
  summary: 'The groups that a directory has sent, and what each grants',
  access,
  params: IdParams,
  query: z.object(pageQuery()),
  response: pageOf(DirectoryGroup),
});

export const mapDirectoryGroup = endpoint({
  method: 'PUT',
  path: `${PATH}/groups/{groupId}`,
  summary:
    'Say what a group grants, or with null that it grants nothing. Its members change at once',
  access,
  refusedUnderImpersonation: true,
  params: IdParams.extend({ groupId: Id }),
  body: z.object({ access: GroupAccess.nullable() }),
});

export const listDirectoryUsers = endpoint({
  method: 'GET',
  path: `${PATH}/users`,
  summary: 'The users that a directory manages',
  access,
  params: IdParams,
  query: z.object(pageQuery()),
  response: pageOf(DirectoryUser),
});
