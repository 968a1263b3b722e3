import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line, orNull, paragraph } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { Edition } from '../watchlist-data/watchlists.ts';
import { REVIEWERS } from '../work-queue/work-queue.ts';

const PATH = '/gateway-api/v1/operations/list-reviews';

const ListedName = z.object({
  text: z.string(),
  type: z.enum(['primary', 'alias', 'former', 'weak']),
});

/** An entry as it stood when it was matched. */
export const ListMatch = z.object({
  key: z.string().meta({ description: 'Changes when the entry does' }),
  entryId: z.string(),
  score: z.number(),
  reasons: z.array(z.object({ text: z.string(), points: z.number() })),
  subjectName: z.string(),
  listedName: z.string(),
  names: z.array(ListedName),
  birthDates: z.array(z.string()),
  addresses: z.array(z.string()),
  programs: z.array(z.string()),
  remarks: z.string(),
  listedOn: z.string().nullable(),
  endsOn: z.string().nullable().default(null).meta({ description: 'The last day of the listing' }),
  state: z.string().nullable().default(null),
  identifiers: z.array(z.string()).default([]).meta({ description: 'Such as an NPI or a license' }),
  isSubject: z.boolean().nullable().meta({ description: 'Null until a reviewer has decided' }),
});
export type ListMatch = z.infer<typeof ListMatch>;

/** One subject, on however many lists. */
const ReviewItem = z.object({
  id: Id,
  listName: z.string().meta({ description: 'The names of `listNames`, as one text' }),
  listNames: z.array(z.string()),
  isMonitoring: z.boolean(),
  orderId: Id,
  profileId: Id,
  profileNumber: z.string(),
  subjectName: z.string(),
  customerName: z.string(),
  raisedAt: Instant,
});
export type ReviewItem = z.infer<typeof ReviewItem>;

const ListReview = ReviewItem.extend({
  edition: Edition.meta({ description: 'That of the first of `lists`' }),
  lists: z.array(z.object({ name: z.string(), edition: Edition })),
  /** Lists with further matches, which cannot be decided now and stay in review. */
  postponed: z.array(z.object({ name: z.string(), obstacle: z.string() })),
  subject: z.object({
    isBusiness: z.boolean(),
    names: z.array(z.string()),
    ssn: z.string().nullable(),
    birthDate: z.string().nullable(),
    addresses: z.array(z.string()),
    states: z.array(z.string()),
    /** The order whose identifiers are the ones that were screened. */
    orderId: Id,
  }),
  matches: z
    .array(ListMatch.extend({ listNames: z.array(z.string()) }))
    .meta({ description: 'Empty if the name could not be screened' }),
  obstacle: z.string().nullable().meta({ description: 'Why it cannot be decided now' }),
  decidedAt: Instant.nullable(),
  reviewerName: z.string().nullable(),
  note: z.string().nullable(),
});
export type ListReview = z.infer<typeof ListReview>;

export const listListReviews = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Subjects whose possible matches wait for a reviewer, the oldest first',
  access: REVIEWERS,
  query: z.object({ ...pageQuery(), 'Filter.CustomerIds': Ids.default([]) }),
  response: pageOf(ReviewItem),
});

export const getListReview = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'A subject beside the entries that may be theirs, with the reasons for each score',
  access: REVIEWERS,
  params: IdParams,
  response: ListReview,
});

export const decideListReview = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/decision`,
  summary: 'Say of each entry whether it is the subject. Only those that are will be reported',
  access: REVIEWERS,
  refusedUnderImpersonation: true,
  params: IdParams,
  body: z.object({
    answers: z.array(z.object({ key: line(50), isSubject: z.boolean() })).max(5000),
    note: orNull(paragraph(4000)),
  }),
  response: ListReview,
});
