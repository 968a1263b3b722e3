import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { PrintOptions } from '../report/report.ts';

const PATH = '/gateway-api/v1/profiles/{id}/report-versions';
const access = ['Profiles.View', 'Orders.View'] as const;

export const IssueReason = z.enum(['Completed', 'Corrected', 'Monitoring']);
export type IssueReason = z.infer<typeof IssueReason>;

export const OverallResult = z.enum([
  'Clear',
  'PartlySearched',
  'Finding',
  'UnableToVerify',
  'Incomplete',
]);
export type OverallResult = z.infer<typeof OverallResult>;

const ReportVersion = z.object({
  id: Id.meta({ description: 'Counts from 1 within the profile' }),
  reason: IssueReason,
  issuedAt: Instant,
  overallResult: OverallResult.nullable().meta({
    description: 'Null if it was not recorded, or if you may not see every search',
  }),
  rulePack: z.string().nullable().meta({ description: 'The date of the rules that decided it' }),
  places: z.array(z.string()).meta({ description: 'The places whose rules were applied' }),
  isWithdrawn: z
    .boolean()
    .meta({ description: 'A correction followed. Only the firm can print it' }),
});
export type ReportVersion = z.infer<typeof ReportVersion>;

export const listReportVersions = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Each issue of a profile's report, the newest first. None ever changes",
  access,
  params: IdParams,
  response: listOf(ReportVersion),
});

export const printReportVersion = endpoint({
  method: 'GET',
  path: `${PATH}/{version}/print`,
  summary: 'The report as it was issued, as a PDF',
  access,
  params: IdParams.extend({ version: Id }),
  query: PrintOptions.pick({ includeIdentifiers: true }),
  download: true,
});
