import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant } from '../../platform/fields.ts';
import { listOf, pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS, WHOLE_REPORT } from '../../platform/permissions.ts';
import { MAY_DECIDE } from '../../profiles/decisions/decisions.ts';
import { ProfileResult } from '../../profiles/profiles/profile.ts';
import { PolicyTerms, RuleEffect } from './terms.ts';

export const PolicyOutcome = z.enum(['MeetsPolicy', 'NeedsPerson']);
export type PolicyOutcome = z.infer<typeof PolicyOutcome>;

/** What became of one charge, event or result, and why. */
export const PolicyReason = z.object({
  itemKey: z.string(),
  item: z.string(),
  effect: RuleEffect,
  cause: z.string().meta({ description: "The rule's name, or why no rule decided" }),
});
export type PolicyReason = z.infer<typeof PolicyReason>;

const PATH = '/gateway-api/v1/policies';
const access = ADMINISTRATORS;

const PolicyRow = z.object({
  id: Id,
  customerId: Id,
  revision: z.int(),
  draft: PolicyTerms,
  versionInForce: Id.nullable(),
  inForce: PolicyTerms.nullable(),
});
export type PolicyRow = z.infer<typeof PolicyRow>;

const HiringPolicy = PolicyRow.extend({
  versions: z.array(
    z.object({
      version: Id,
      terms: PolicyTerms,
      publishedBy: z.string().nullable(),
      publishedAt: Instant,
    }),
  ),
});
export type HiringPolicy = z.infer<typeof HiringPolicy>;

export const listPolicies = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Some customers' hiring policies, or those of all of yours",
  access,
  query: z.object({ customerIds: Ids.default([]) }),
  response: listOf(PolicyRow),
});

export const createPolicy = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add a policy as a draft, which decides nothing until it is published',
  access,
  body: z.object({ customerId: Id, terms: PolicyTerms }),
  response: HiringPolicy,
});

const ONE = { access, params: IdParams } as const;
const Change = z.object({
  revision: z.int().meta({ description: 'As you read it' }),
  terms: PolicyTerms,
});

export const getPolicy = endpoint({
  ...ONE,
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'A policy, with each published version',
  response: HiringPolicy,
});

export const savePolicy = endpoint({
  ...ONE,
  method: 'PUT',
  path: `${PATH}/{id}`,
  summary: "Replace a policy's draft",
  body: Change,
  response: HiringPolicy,
});

export const publishPolicy = endpoint({
  ...ONE,
  method: 'POST',
  path: `${PATH}/{id}/versions`,
  summary:
    'Put these terms in force as a new version, for new reports and for recent undecided ones',
  body: Change,
  response: HiringPolicy,
});

export const stopPolicy = endpoint({
  ...ONE,
  method: 'PUT',
  path: `${PATH}/{id}/stop`,
  summary: 'Take a policy out of force. Its versions stay',
  response: HiringPolicy,
});

export const deletePolicy = endpoint({
  ...ONE,
  method: 'DELETE',
  path: `${PATH}/{id}`,
  summary: 'Delete a policy that was never published',
});

const OutcomeCount = z.object({ name: z.string(), meets: z.int(), needsPerson: z.int() });
export type OutcomeCount = z.infer<typeof OutcomeCount>;

export const PREVIEWED = 300;

const Preview = z.object({
  before: OutcomeCount,
  after: OutcomeCount,
  isCut: z.boolean().meta({
    description: `Only the time of the latest ${PREVIEWED} reports that are not clear is covered`,
  }),
  byCause: z.array(OutcomeCount),
  changes: z.array(
    z.object({
      profileId: Id,
      name: z.string(),
      outcome: PolicyOutcome,
      reasons: z.array(PolicyReason),
    }),
  ),
});
export type PolicyPreview = z.infer<typeof Preview>;

export const previewPolicy = endpoint({
  ...ONE,
  method: 'POST',
  path: `${PATH}/{id}/preview`,
  summary:
    "What these terms would make of the last year's reports that they cover. It stores nothing, and needs Orders.ViewOtherNames",
  body: z.object({ terms: PolicyTerms }),
  response: Preview,
});

export const getPolicyOutcomes = endpoint({
  ...ONE,
  method: 'GET',
  path: `${PATH}/{id}/outcomes`,
  summary:
    "How many of the last year's reports met a policy and how many needed a person, by position and by rule",
  response: z.object({ byPosition: z.array(OutcomeCount), byCause: z.array(OutcomeCount) }),
});

const Judgment = z.object({
  policy: z.string().meta({ description: 'Its name and version' }),
  outcome: PolicyOutcome,
  reasons: z.array(PolicyReason),
});
export type PolicyJudgment = z.infer<typeof Judgment>;

export const getPolicyJudgment = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/{id}/policy-outcome',
  summary:
    "What the customer's policy makes of a finished report, with the rule and item behind that",
  access: WHOLE_REPORT,
  params: IdParams,
  response: z.object({ judgment: Judgment.nullable() }),
});

export const DECISION_DAYS = 30;

const Undecided = z.object({
  id: Id.meta({ description: "The profile's" }),
  customerId: Id,
  name: z.string(),
  position: z.string().nullable(),
  result: ProfileResult.nullable(),
  outcome: PolicyOutcome.nullable().meta({ description: 'Null if no policy covers it' }),
  reportVersion: Id,
  since: Instant,
});
export type Undecided = z.infer<typeof Undecided>;

export const listUndecided = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/decisions/waiting',
  summary: `Reports of the last ${DECISION_DAYS} days that have no decision, the oldest first`,
  access: MAY_DECIDE,
  query: z.object({
    ...pageQuery(),
    'Filter.CustomerIds': Ids.default([]),
    'Filter.NeedsPerson': z
      .boolean()
      .default(true)
      .meta({ description: 'False for those that are clear or meet their policy' }),
  }),
  response: pageOf(Undecided),
});

const PositionPolicy = z.object({
  positionId: Id,
  policyId: Id.nullable().meta({
    description: "The policy in force that covers the position's package and place",
  }),
  isNamed: z
    .boolean()
    .meta({ description: 'That policy names the position, and does not just cover all' }),
});
export type PositionPolicy = z.infer<typeof PositionPolicy>;

export const listPositionPolicies = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/positions/policies',
  summary: "The hiring policy of each of a customer's positions",
  access,
  query: z.object({ customerId: Id }),
  response: listOf(PositionPolicy),
});

export const setPositionPolicy = endpoint({
  ...ONE,
  method: 'PUT',
  path: '/gateway-api/v1/positions/{id}/policy',
  summary:
    'Move a position to a policy in force, or off its own. Each policy that changes gets a new version, and one that is left with no position is stopped',
  body: z.object({ policyId: Id.nullable() }),
  response: PositionPolicy,
});
