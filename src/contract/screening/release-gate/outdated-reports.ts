import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { BULK_LIMITS, profileIds } from '../../profiles/profiles/bulk.ts';
import { REVIEWERS } from '../work-queue/work-queue.ts';

const PATH = '/gateway-api/v1/operations/outdated-reports';

const Difference = z.object({
  kind: z.enum(['Added', 'Removed', 'Changed', 'Review']),
  item: z.string(),
  reason: z.string(),
});
export type Difference = z.infer<typeof Difference>;

const OutdatedReport = z.object({
  id: Id.meta({ description: "The profile's id" }),
  profileNumber: z.string(),
  name: z.string(),
  customerName: z.string(),
  issuedAt: Instant.nullable(),
  differences: z.array(Difference),
});
export type OutdatedReport = z.infer<typeof OutdatedReport>;

export const listOutdatedReports = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Issued reports that today's rules would decide differently, each with its differences",
  access: REVIEWERS,
  query: z.object(pageQuery()),
  response: pageOf(OutdatedReport),
});

export const reissueReport = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/reissue`,
  summary: "Decide a profile's report again, withdraw the earlier versions and tell the customer",
  access: REVIEWERS,
  params: IdParams,
  response: z.object({
    awaitsReview: z.boolean().meta({ description: 'A search now waits in the review queue' }),
  }),
});

export const startReissue = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/reissue`,
  summary: 'Reissue several outdated reports in the background',
  access: REVIEWERS,
  body: z.object({ profileIds: profileIds(BULK_LIMITS.other) }),
});

export const startReportCheck = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/report-check`,
  summary: "Compare every issued report with today's rules, in place of any check under way",
  access: REVIEWERS,
});
