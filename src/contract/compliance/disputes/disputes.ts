import * as z from 'zod';
import { AttachedFile } from '../../orders/documents/documents.ts';
import { RESULT_BODY_BYTES } from '../../orders/orders/limits.ts';
import { Outcome } from '../../orders/orders/orders.ts';
import { FoundRecord } from '../../orders/orders/records.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, Ids, Instant, line, orNull, paragraph } from '../../platform/fields.ts';
import { listOf, pageOf, pageQuery } from '../../platform/paging.ts';
import { WHOLE_REPORT } from '../../platform/permissions.ts';
import { BULK_LIMITS, BulkOutcomes, profileIds } from '../../profiles/profiles/bulk.ts';
import { ItemKey, ItemKeys, MAX_ITEMS, ReportItem } from '../../screening/report/report-items.ts';

export const Opener = z.enum(['Applicant', 'Customer', 'Firm']);
export type Opener = z.infer<typeof Opener>;

/** Besides a dispute, a request to block what came of identity theft (FCRA §605B) or trafficking (§605C). */
export const DisputeKind = z.enum(['Dispute', 'IdentityTheft', 'Trafficking']);
export type DisputeKind = z.infer<typeof DisputeKind>;

export const DisputeOutcome = z.enum(['Verified', 'Corrected']);
export type DisputeOutcome = z.infer<typeof DisputeOutcome>;

/** All that the customer learns of a dispute. What the applicant says in it stays with the firm. */
export const DisputeSummary = z.object({
  id: Id,
  openedBy: Opener,
  receivedOn: z.string(),
  dueOn: z.string(),
  outcome: DisputeOutcome.nullable(),
  closedAt: Instant.nullable(),
});
export type DisputeSummary = z.infer<typeof DisputeSummary>;

export const disputeProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/dispute',
  summary:
    'Tell the firm that reports are disputed. That starts its 30 days, and holds adverse action',
  access: ['Profiles.Edit', 'Orders.View'],
  body: z.object({
    profileIds: profileIds(BULK_LIMITS.other),
    itemKeys: ItemKeys.default([]).meta({ description: 'None disputes the report as a whole' }),
    reason: orNull(paragraph(4000)),
    receivedOn: Day.optional().meta({
      description: 'For the firm, of a dispute that came by post or phone',
    }),
    kind: DisputeKind.default('Dispute').meta({ description: 'Only the firm can record a block' }),
  }),
  response: BulkOutcomes,
});

export const listProfileDisputes = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profile-actions/{id}/disputes',
  summary: "A profile's disputes, the newest first, and the items that can be disputed",
  access: WHOLE_REPORT,
  params: IdParams,
  response: listOf(DisputeSummary).extend({
    reportItems: z.array(ReportItem),
    disputedKeys: z.array(z.string()).meta({ description: 'The items that an open dispute names' }),
  }),
});

const PATH = '/gateway-api/v1/operations/disputes';
const access = 'Operations.Review';

const DisputeRow = DisputeSummary.extend({
  kind: DisputeKind,
  profileId: Id,
  name: z.string(),
  customerName: z.string(),
  daysLeft: z.int().nullable(),
  isExtended: z.boolean(),
  tellSourceBy: z.string(),
  sourceToldAt: Instant.nullable(),
  tellSourceOfOutcomeBy: z.string().nullable(),
  sourceToldOfOutcomeAt: Instant.nullable(),
});
export type DisputeRow = z.infer<typeof DisputeRow>;

/** The firm's file on a dispute. Items are as they stood. */
export const DisputeFile = z.object({
  kind: DisputeKind.default('Dispute'),
  items: z.array(ReportItem),
  notes: z.array(z.object({ at: Instant, text: z.string(), isMaterial: z.boolean().optional() })),
  explanation: z.string().nullable(),
  changes: z.array(z.object({ item: ReportItem, action: z.enum(['Delete', 'Correct']) })),
  /** The person's other profiles whose reports the changes reached. */
  reachedIds: z.array(Id).default([]),
});
export type DisputeFile = z.infer<typeof DisputeFile>;

const Dispute = DisputeRow.extend(DisputeFile.shape).extend({
  reportItems: z.array(ReportItem),
  documents: z
    .array(AttachedFile)
    .meta({ description: "The applicant's files, and the firm's own" }),
  reached: z.array(z.object({ id: Id, profileNumber: z.string(), customerName: z.string() })),
  mayExtend: z.boolean(),
  /** Deleted items that stay out of later reports. */
  suppressions: z.array(z.object({ id: Id, item: ReportItem, certifiedAt: Instant.nullable() })),
});
export type Dispute = z.infer<typeof Dispute>;

export const listDisputes = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Disputes with work left, the soonest due first, or finished ones, the latest first',
  access,
  query: z.object({
    ...pageQuery(),
    'Filter.Closed': z.boolean().default(false),
    'Filter.CustomerIds': Ids.default([]),
  }),
  response: pageOf(DisputeRow),
});

export const getDispute = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'One dispute, with its file and the report as it stands',
  access,
  params: IdParams,
  response: Dispute,
});

export const markSourceTold = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/source-told`,
  summary:
    'Record that the source has been told of the dispute or, once it is closed, of its outcome',
  access,
  params: IdParams,
});

export const printSourceNotice = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/source-notice`,
  summary: 'The letter that tells each source of the dispute or, once it is closed, of its outcome',
  access,
  params: IdParams,
  download: true,
});

export const extendDispute = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/extend`,
  summary: 'Take 15 more days, once, because of new material from the applicant, who is told',
  access,
  params: IdParams,
});

export const addDisputeMaterial = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/material`,
  summary: 'Record more material from the applicant',
  access,
  params: IdParams,
  body: z.object({
    text: paragraph(4000),
    takesMoreTime: z
      .boolean()
      .default(true)
      .meta({ description: 'Takes the 15 more days, if they can be had' }),
  }),
});

const Key = z.object({ key: ItemKey });

const ItemChange = z.discriminatedUnion('action', [
  Key.extend({ action: z.literal('Keep') }),
  Key.extend({ action: z.literal('Delete') }),
  Key.extend({ action: z.literal('CorrectRecord'), record: FoundRecord }),
  Key.extend({ action: z.literal('CorrectResult'), outcome: Outcome, summary: paragraph(4000) }),
]);
export type ItemChange = z.infer<typeof ItemChange>;

export const Resolution = z.object({
  changes: z.array(ItemChange).max(MAX_ITEMS).meta({ description: 'Any other item was verified' }),
  explanation: paragraph(4000).meta({ description: 'The applicant reads this' }),
});
export type Resolution = z.infer<typeof Resolution>;

export const resolveDispute = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/resolve`,
  summary: "Close a dispute. A change reissues each of the person's reports that carries the item",
  access,
  params: IdParams,
  maxBodyBytes: RESULT_BODY_BYTES,
  body: Resolution,
});

export const certifyDeletedRecord = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/suppressions/{suppressionId}/certify`,
  summary:
    'Put a deleted item back because its source certifies it, or lift a block. The applicant is told',
  access,
  params: IdParams.extend({ suppressionId: Id }),
  body: z
    .object({
      source: paragraph(500).meta({ description: 'Its name, or its name, address and phone' }),
      address: orNull(line(300)),
      phone: orNull(line(40)),
      reason: orNull(paragraph(2000)).meta({ description: 'Why a block is lifted' }),
    })
    .superRefine(({ source, address, phone }, check) => {
      if (/\d{3}\D{0,2}\d{4}\b/.test(source)) return;
      for (const [field, value] of Object.entries({ address, phone }))
        if (!value) check.addIssue({ code: 'custom', path: [field], message: 'Field is required' });
    }),
});
