import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, paragraph } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { WHOLE_REPORT } from '../../platform/permissions.ts';
import { BulkOutcomes } from '../profiles/bulk.ts';

export const Verdict = z.enum(['Approved', 'PreAdverse', 'Declined', 'Labeled', 'Open']).meta({
  description:
    "PreAdverse starts an adverse action, whose final notice adds Declined. Labeled is a label of the customer's that has no meaning. Open takes a decision back",
});
export type Verdict = z.infer<typeof Verdict>;

const Decision = z.object({
  id: Id,
  reportVersion: Id,
  verdict: Verdict,
  label: z.string().nullable(),
  decidedBy: z.string().nullable(),
  policy: z.string().nullable().meta({
    description: 'The policy and version in force. With no `decidedBy`, it made the decision',
  }),
  reason: z.string().nullable(),
  decidedAt: Instant,
});
export type ReportDecision = z.infer<typeof Decision>;

export const listDecisions = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}/decisions',
  summary: "Each decision on a profile's report, the newest first. None ever changes",
  access: [...WHOLE_REPORT, 'Profiles.ViewProfileSummaryReviewStatus'],
  params: IdParams,
  response: listOf(Decision).extend({
    reportVersion: Id.nullable().meta({ description: 'The latest' }),
  }),
});

export const MAY_DECIDE = [...WHOLE_REPORT, 'Profiles.SummaryStatus'] as const;

export const decideReports = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/decisions',
  summary:
    'Decide reports, each in the version that you read. Declining sends no notice. Each succeeds or fails on its own',
  access: MAY_DECIDE,
  body: z.object({
    reports: z
      .array(z.object({ profileId: Id, reportVersion: Id }))
      .min(1)
      .max(100),
    verdict: Verdict.exclude(['PreAdverse', 'Labeled']),
    reason: paragraph(1000),
  }),
  response: BulkOutcomes,
});
