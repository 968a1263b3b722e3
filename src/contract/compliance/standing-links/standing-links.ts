import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line, Money, orNull } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { SENDERS } from '../consent/invitations.ts';

const PATH = '/gateway-api/v1/standing-links';
const REQUESTS = '/gateway-api/v1/standing-link-requests';

/** What it takes to invite a new person by hand. */
export const LINK_USERS = [...SENDERS, 'Profiles.Create'] as const;
const access = LINK_USERS;

export const StandingLinkStatus = z.enum(['Active', 'Paused', 'Ended']);
export type StandingLinkStatus = z.infer<typeof StandingLinkStatus>;

/** `Closed` is a request that ended with no decision: it lapsed, its link ended, or it was invited by hand. */
export const LinkRequestStatus = z.enum(['Waiting', 'Approved', 'Declined', 'Closed']);
export type LinkRequestStatus = z.infer<typeof LinkRequestStatus>;

const StandingLink = z.object({
  id: Id,
  customerId: Id,
  positionId: Id.nullable(),
  position: z.string(),
  siteId: Id.nullable(),
  site: z.string().nullable(),
  accountingCode: z.string().nullable(),
  recruiter: z.string(),
  status: StandingLinkStatus,
  url: z.string().nullable().meta({ description: 'Null once the link has ended' }),
  needsApproval: z.boolean(),
  startAtOnce: z.boolean(),
  cap: Money,
  used: Money.meta({ description: 'US dollars charged, or promised to open invitations' }),
  problem: z.string().nullable().meta({ description: 'Why requests cannot go through as set' }),
  createdAt: Instant,
});
export type StandingLink = z.infer<typeof StandingLink>;

const LinkTerms = z.object({
  cap: Money.min(1, 'Enter at least $1').max(1_000_000, 'Enter at most $1,000,000'),
  needsApproval: z.boolean().default(true),
  startAtOnce: z.boolean().default(false).meta({
    description: 'For a link that needs no approval: accepts the certification for each applicant',
  }),
  siteId: orNull(Id),
  accountingCode: orNull(line(100)),
});
export type LinkTerms = z.output<typeof LinkTerms>;

const Listing = z.object({ ...pageQuery(100), 'Filter.CustomerIds': Ids.default([]) });

export const listStandingLinks = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Standing links, the newest first and the ended ones last',
  access,
  query: Listing,
  response: pageOf(StandingLink),
});

export const createStandingLink = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Make a link with which applicants for a position start their own invitation',
  access,
  body: LinkTerms.extend({ positionId: Id }),
  response: StandingLink,
});

export const changeStandingLink = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}`,
  summary:
    "Set a link's terms. You become its recruiter if it needs no approval, or if its recruiter has left",
  access,
  params: IdParams,
  body: LinkTerms,
  response: StandingLink,
});

export const setStandingLinkStatus = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/status`,
  summary: 'Pause, resume or end a link. Ending is final, and closes the requests that wait',
  access,
  params: IdParams,
  body: z.object({ status: StandingLinkStatus }),
});

export const replaceStandingLink = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/replace`,
  summary: 'Give a link a new address. The old one stops working, and all else stays',
  access,
  params: IdParams,
  response: StandingLink,
});

const LinkRequest = z.object({
  id: Id,
  customerId: Id,
  linkId: Id,
  position: z.string(),
  name: z.string(),
  emailAddress: z.string().nullable(),
  status: LinkRequestStatus,
  requestedAt: Instant,
  answeredAt: Instant.nullable(),
  answeredBy: z.string().nullable().meta({ description: 'Null where the link answered by itself' }),
  profileId: Id.nullable(),
  offer: z
    .object({ packageName: z.string(), cost: Money })
    .nullable()
    .meta({ description: 'For a request that waits: what an approval would promise' }),
  problem: z.string().nullable().meta({ description: 'Why it cannot be approved now' }),
});
export type LinkRequest = z.infer<typeof LinkRequest>;

export const listLinkRequests = endpoint({
  method: 'GET',
  path: REQUESTS,
  summary: 'Requests from standing links: those that wait, the oldest first, or the answered ones',
  access,
  query: Listing.extend({ 'Filter.IsAnswered': z.boolean().default(false) }),
  response: pageOf(LinkRequest),
});

export const approveLinkRequest = endpoint({
  method: 'POST',
  path: `${REQUESTS}/{id}/approve`,
  summary: 'Make the profile and send its invitation, if the cap has room',
  access,
  params: IdParams,
  body: z.object({
    startAtOnce: z.boolean().default(false).meta({
      description: 'Accepts the certification, and transmits once consent is complete',
    }),
  }),
  response: z.object({
    profileId: Id,
    isRepeat: z
      .boolean()
      .meta({ description: 'They had been invited by hand, so nothing new was sent' }),
  }),
});

export const declineLinkRequest = endpoint({
  method: 'POST',
  path: `${REQUESTS}/{id}/decline`,
  summary: 'Turn a request down, and tell the applicant',
  access,
  params: IdParams,
});
