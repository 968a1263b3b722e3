import * as z from 'zod';
import { endpoint } from '../endpoint.ts';
import { Ids } from '../fields.ts';
import { pageOf, pageQuery } from '../paging.ts';
import { ProfileScope, ProfileStatus, ProfileSummary } from './profile.ts';

export const KEYWORD_LIMITS = { min: 2, max: 255 } as const;

export const ProfileSort = z.enum([
  'Name',
  'ProfileNumber',
  'Status',
  'Ssn',
  'EnteredAt',
  'CompletedAt',
  'CustomerId',
  'CustomerName',
  'Packages',
]);
export type ProfileSort = z.infer<typeof ProfileSort>;

const ProfileQuery = z.object({
  ...pageQuery(),
  'Filter.Type': ProfileScope.default('Active'),
  'Filter.Keyword': z.string().trim().max(KEYWORD_LIMITS.max).default(''),
  'Filter.CustomerIds': Ids.default([]),
  'Filter.Status': z.array(ProfileStatus).max(20).default([]),
  OrderBy: ProfileSort.default('EnteredAt'),
  Ascending: z.boolean().default(false),
});
export type ProfileQuery = z.output<typeof ProfileQuery>;

export const listProfiles = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles',
  summary: 'Profiles, filtered, sorted and paged',
  access: 'Profiles.View',
  query: ProfileQuery,
  response: pageOf(ProfileSummary),
});
