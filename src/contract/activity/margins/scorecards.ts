import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { periodQuery } from './margins.ts';

const Share = z
  .number()
  .nullable()
  .meta({ description: 'From 0 to 1. Null where there is nothing to count' });

const Scorecard = z.object({
  id: z.string(),
  name: z.string(),
  isStaff: z.boolean(),
  results: z.int(),
  medianDays: z.number().nullable().meta({ description: 'Business days' }),
  onTime: Share,
  hitRate: Share,
  sentBack: z.int(),
  corrected: z.int(),
  lost: z
    .int()
    .meta({ description: 'Orders that it failed, refused or left until they were late' }),
});
export type Scorecard = z.infer<typeof Scorecard>;

const PromiseScore = z.object({
  id: Id,
  name: z.string(),
  orders: z.int(),
  withinADay: Share,
  kept: Share,
});
export type PromiseScore = z.infer<typeof PromiseScore>;

const query = z.object(periodQuery);

export const listScorecards = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/scorecards',
  summary: 'How fast and how well each supplier and researcher worked in a period',
  access: 'Operations.Configure',
  query,
  response: listOf(Scorecard),
});

export const listPromiseScores = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/scorecards/promises',
  summary: 'For each service, how near its orders finished to the date that was first promised',
  access: 'Operations.Configure',
  query,
  response: listOf(PromiseScore),
});
