import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, Ids, line } from './fields.ts';
import { listOf } from './paging.ts';

/** A folder or an eligibility: a name that one customer files its profiles under. */
const Label = z.object({ id: Id, customerId: Id, name: z.string() });
export type Label = z.infer<typeof Label>;

/** With none, every customer that the caller reaches. */
const OfCustomers = z.object({ customerIds: Ids.default([]) });

export const listFolders = endpoint({
  method: 'GET',
  path: '/customer-api/v1/folders',
  summary: 'The folders that profiles can be moved to',
  access: 'Profiles.View',
  query: OfCustomers,
  response: listOf(Label),
});

export const createFolder = endpoint({
  method: 'POST',
  path: '/customer-api/v1/folders',
  summary: 'Make a folder. Its name must differ from the others by more than case or accents',
  access: 'Profiles.Edit',
  body: z.object({ customerId: Id, name: line(60) }),
  response: Label,
});

export const listCustomProfileStatuses = endpoint({
  method: 'GET',
  path: '/customer-api/v1/custom-profile-statuses',
  summary: "The labels that a profile's eligibility can take",
  access: 'Profiles.ViewProfileSummaryReviewStatus',
  query: OfCustomers,
  response: listOf(Label),
});
