import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { DatePreset } from '../../platform/date-ranges.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, Ids, line, UsState } from '../../platform/fields.ts';
import { FilterOperator, SearchOption } from '../../platform/filters.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import {
  ProfileFlags,
  ProfileResult,
  ProfileScope,
  ProfileStatus,
  ProfileSummary,
  SmnStatus,
} from '../profiles/profile.ts';
import { KEYWORD_LIMITS, KeywordHeader } from './keyword.ts';

export const MAX_EXPORTED_PROFILES = 25_000;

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

/** `PendingConsent` stands for both PendingHardCopyConsent and PendingParentalConsent. */
export const StatusChoice = z.enum([...ProfileStatus.options, 'PendingConsent']);

export const ProfileFlag = ProfileFlags.keyof();
export type ProfileFlag = z.infer<typeof ProfileFlag>;

const Text = z.string().trim().max(KEYWORD_LIMITS.max).default('');
const Option = SearchOption.default('Contains');

/** A profile must pass every filter, and any one choice within a filter. */
const ProfileFilter = z.object({
  'Filter.Type': ProfileScope.default('Active'),
  'Filter.Keyword': Text,
  'Filter.CustomerIds': Ids.default([]),
  'Filter.FolderIds': Ids.default([]),
  'Filter.ProfileNumbers': z.array(z.string().trim().max(20)).max(500).default([]),
  'Filter.Reference': Text.meta({ description: 'The exact value of an outside reference' }),
  'Filter.ReferenceSource': Text.meta({ description: 'Its source, in any case' }),
  'Filter.ImportBatchId': Id.optional(),
  'Filter.Name.Text': Text,
  'Filter.Name.SearchOption': Option,
  'Filter.Ssn.Text': Text,
  'Filter.Ssn.SearchOption': Option,
  'Filter.ProfileNumber.Text': Text,
  'Filter.ProfileNumber.SearchOption': Option,
  'Filter.CustomerName.Text': Text,
  'Filter.CustomerName.SearchOption': Option,
  'Filter.Status': z.array(StatusChoice).max(20).default([]),
  'Filter.SmnStatus': z.array(SmnStatus).max(20).default([]),
  'Filter.EligibilityIds': Ids.default([]),
  'Filter.Flags': z.array(ProfileFlag).max(20).default([]),
  'Filter.Packages': z.array(z.string().max(200)).max(100).default([]),
  'Filter.Positions': z.array(line(100)).max(100).default([]).meta({
    description: "Names, in any case. A position's former names count too",
  }),
  'Filter.JobStates': z.array(UsState).max(100).default([]),
  'Filter.SiteIds': Ids.default([]),
  'Filter.RecruiterIds': Ids.default([]),
  'Filter.Results': z.array(ProfileResult).max(20).default([]),
  'Filter.IsLate': z
    .boolean()
    .optional()
    .meta({ description: 'Still running after the day that it was expected' }),
  'Filter.OrdersCount.Value': z.int().min(0).max(10_000).optional(),
  'Filter.OrdersCount.Operator': FilterOperator.default('Equal'),
  'Filter.EnteredDateRange.Preset': DatePreset.optional(),
  'Filter.EnteredDateRange.Start': Day.optional(),
  'Filter.EnteredDateRange.End': Day.optional(),
  'Filter.CompletedDateRange.Preset': DatePreset.optional(),
  'Filter.CompletedDateRange.Start': Day.optional(),
  'Filter.CompletedDateRange.End': Day.optional(),
  OrderBy: ProfileSort.default('EnteredAt'),
  Ascending: z.boolean().default(false),
});
export type ProfileFilter = z.output<typeof ProfileFilter>;
export type ProfileFilterInput = z.input<typeof ProfileFilter>;

export const listProfiles = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles',
  summary: 'Profiles, filtered, sorted and paged',
  access: 'Profiles.View',
  query: ProfileFilter.extend(pageQuery()),
  headers: KeywordHeader,
  response: pageOf(ProfileSummary),
});

export const exportProfiles = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/export',
  summary: `The list as an Excel workbook of up to ${MAX_EXPORTED_PROFILES} rows, with SSNs masked`,
  access: ['Profiles.View', 'Orders.View'],
  query: ProfileFilter,
  headers: KeywordHeader,
  download: true,
});

export const startProfileExport = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/profile-export`,
  summary: 'Export the profile list in the background',
  access: exportProfiles.access,
  query: ProfileFilter,
  headers: KeywordHeader,
});

export const getNeighbors = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}/prev-and-next',
  summary: 'The profiles before and after one, in the list that the same filters and sort give',
  access: 'Profiles.View',
  params: IdParams,
  query: ProfileFilter,
  headers: KeywordHeader,
  response: z.object({ previousId: Id.nullable(), nextId: Id.nullable() }),
});

export const getFilterChoices = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/filter-choices',
  summary: 'The positions and recruiters that the list can be filtered by',
  access: 'Profiles.View',
  query: z.object({ customerIds: Ids.default([]) }),
  response: z.object({
    positions: z.array(z.string()),
    recruiters: z.array(z.object({ id: Id, name: z.string() })),
  }),
});
