import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Money, UsState } from '../../platform/fields.ts';

export const StreamlineRules = z.object({
  yearsBack: z.int().min(1).max(99),
  maxCounties: z.int().min(1).max(30),
  searchesOtherNames: z.boolean(),
  addsFromTrace: z.boolean().default(true).meta({
    description: "Adds what its address trace points to, within the customer's spending limit",
  }),
  /** Where a statewide search takes the place of the counties. */
  statewideStates: z.array(UsState).max(60),
  statewideServiceId: Id.nullable(),
});
export type StreamlineRules = z.infer<typeof StreamlineRules>;

/** For a profile without a package, and where a new package starts. */
export const DEFAULT_RULES: StreamlineRules = {
  yearsBack: 7,
  maxCounties: 3,
  searchesOtherNames: true,
  addsFromTrace: true,
  statewideStates: [],
  statewideServiceId: null,
};

const SuggestionKind = z.enum([
  'Unknown',
  'SuggestOrder',
  'DoNotOrder',
  'ExceedsMax',
  'RuleApplied',
  'ExcludedByRule',
  'LocationException',
  'AddedByUser',
]);
export type SuggestionKind = z.infer<typeof SuggestionKind>;

const Suggestion = z.object({
  key: z.string(),
  kind: SuggestionKind,
  reason: z.string(),
  serviceNumber: z.string(),
  serviceName: z.string(),
  place: z.string().nullable(),
  otherName: z.string().nullable(),
  /** Whether it can be accepted. Those that the rules pass over can be, too. */
  canOrder: z.boolean(),
  isRecommended: z.boolean(),
  isFromTrace: z.boolean().meta({ description: 'Only an address trace points to it' }),
  fee: Money,
});
export type Suggestion = z.infer<typeof Suggestion>;

const Streamline = z.object({
  items: z.array(Suggestion),
  /** What one more order of each service costs, and how many more its package covers. */
  prices: z.array(z.object({ serviceNumber: z.string(), cost: Money, includedOrders: z.int() })),
});
export type Streamline = z.infer<typeof Streamline>;

const PATH = '/gateway-api/v1/orders/{id}/streamline';

export const getStreamline = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Orders suggested from a profile's names and address history. The id is the profile's",
  access: ['Orders.View', 'Profiles.Edit'],
  params: IdParams,
  response: Streamline,
});

export const acceptStreamline = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add the suggestions with these keys to the draft, all of them or none',
  access: ['Orders.View', 'Profiles.Edit'],
  params: IdParams,
  body: z.object({ keys: z.array(z.string().max(600)).min(1).max(5000) }),
});
