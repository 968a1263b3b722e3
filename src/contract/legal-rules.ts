import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Instant, line, Money, orNull, paragraph } from './fields.ts';

/** The classes of item that reporting limits tell apart. */
export const ItemClass = z.enum([
  'Felony',
  'Misdemeanor',
  'Pending',
  'NonConviction',
  'Bankruptcy',
  'Other',
]);
export type ItemClass = z.infer<typeof ItemClass>;

/** What the firm's counsel can override. */
export const RuleTerms = z.object({
  isEnabled: z.boolean(),
  covers: z.array(ItemClass).min(1).max(6),
  years: z
    .int()
    .min(0)
    .max(100)
    .meta({ description: 'An older item is withheld; 0 withholds all' }),
  liftsAtSalary: orNull(Money.min(0).max(20_000_000)),
});
export type RuleTerms = z.infer<typeof RuleTerms>;

const ReportingRule = RuleTerms.extend({
  id: z.string(),
  /** Null for a federal rule. */
  state: z.string().nullable(),
  city: z.string().nullable(),
  citation: z.string(),
  confidence: z.enum(['Sourced', 'Unconfirmed']),
  override: z.object({ reason: z.string(), by: z.string().nullable(), at: Instant }).nullable(),
});
export type ReportingRule = z.infer<typeof ReportingRule>;

const ReviewSample = z.object({ reviewSamplePercent: z.int().min(0).max(100) });

export const getRulePack = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/rules',
  summary: "The reporting limits that the release gate applies, with the firm's overrides",
  access: { roles: ['BusinessOwner'] },
  response: ReviewSample.extend({ asOf: z.string(), items: z.array(ReportingRule) }),
});

const RuleParams = z.object({ id: line(50) });

export const overrideRule = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/rules/{id}/override',
  summary: "Replace a rule's terms, from the next release on, and record why",
  access: 'Operations.Configure',
  params: RuleParams,
  body: RuleTerms.extend({ reason: paragraph(1000) }),
});

export const restoreRule = endpoint({
  method: 'DELETE',
  path: '/gateway-api/v1/operations/rules/{id}/override',
  summary: "Return a rule to the pack's terms",
  access: 'Operations.Configure',
  params: RuleParams,
});

export const setReviewSample = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/review-sample',
  summary: 'Set the share of record searches that go to review whatever they found',
  access: 'Operations.Configure',
  body: ReviewSample,
});
