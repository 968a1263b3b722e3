import * as z from 'zod';
import { ResultKind, ServiceFeature } from '../../catalog/services/catalog.ts';
import { CheckKind } from '../../catalog/services/check-kinds.ts';
import { VendorEnding } from '../../catalog/vendors/vendors.ts';
import { NewEntry, ResultEntry } from '../../orders/checks/entry.ts';
import { Collection, CollectionStage } from '../../orders/orders/collection.ts';
import { RESULT_BODY_BYTES } from '../../orders/orders/limits.ts';
import { DelayReason } from '../../orders/orders/order-notes.ts';
import { OrderField, OrderResult, OrderStatus } from '../../orders/orders/orders.ts';
import { Decision, RecordSource, ReportedRecord } from '../../orders/orders/records.ts';
import { QueueView } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line, orNull, paragraph } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { Identifiers, IdentifiersQuery } from '../../profiles/profiles/profile.ts';

const QueueAction = z.enum([
  'Take',
  'Assign',
  'PutBack',
  'Complete',
  'Review',
  'PostNotice',
  'Amend',
  'DecideAmendment',
]);
export type QueueAction = z.infer<typeof QueueAction>;

const QueueItem = z.object({
  id: Id,
  orderNumber: z.string(),
  status: OrderStatus,
  serviceName: z.string(),
  profileId: Id,
  profileNumber: z.string(),
  subjectName: z.string(),
  searchedName: z
    .string()
    .meta({ description: "The subject's, or the other name that the order searches" }),
  customerId: Id,
  customerName: z.string(),
  transmittedAt: Instant,
  expectedOn: z.string(),
  postNoticeBy: z
    .string()
    .nullable()
    .meta({ description: 'Set while its notice waits to be posted' }),
  hasNoticeBounced: z.boolean(),
  isOverdue: z.boolean(),
  daysLate: z
    .int()
    .meta({ description: 'Of an open order, since the date that was first promised' }),
  delayReason: DelayReason.nullable(),
  place: z.string().nullable().meta({ description: 'The county or state that is searched' }),
  kind: CheckKind,
  awaitsReview: z.boolean(),
  awaitsCourt: z
    .boolean()
    .meta({ description: 'A database search whose leads are being confirmed' }),
  hasAmendment: z.boolean().meta({ description: 'An amendment waits for a second person' }),
  /** The portal screens it against a government list, and a possible match has a review of its own. */
  isListCheck: z.boolean(),
  listReviewId: Id.nullable(),
  isEscalated: z.boolean(),
  followUpOn: z.string().nullable().meta({ description: 'When its source should be tried again' }),
  hasAnswer: z.boolean().meta({ description: 'A verifier has answered through a link' }),
  collectionStage: CollectionStage.nullable().meta({ description: 'Of an open drug test' }),
  /** What the customer has yet to answer on an open order, or that they wrote last. */
  exchange: z.enum(['Fee', 'Request', 'Reply']).nullable(),
  assigneeId: Id.nullable(),
  assigneeName: z.string().nullable(),
  /** The vendor that has or had the order. */
  vendorName: z.string().nullable(),
  isWithVendor: z.boolean(),
  vendorEnding: VendorEnding.nullable(),
  allowedActions: z.array(QueueAction),
});
export type QueueItem = z.infer<typeof QueueItem>;

export const listQueue = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders',
  summary: "Orders that wait for the firm's researchers, the soonest due first",
  access: 'Operations.Fulfil',
  query: z.object({
    ...pageQuery(),
    'Filter.View': QueueView.default('Open'),
    'Filter.CustomerIds': Ids.default([]),
    'Filter.ServiceIds': Ids.default([]),
    'Filter.AssigneeIds': Ids.default([]),
    'Filter.VendorIds': Ids.default([]),
    'Filter.Places': z
      .array(line(100))
      .max(100)
      .default([])
      .meta({ description: "Such as TX/Harris, or TX for all of a state's" }),
    'Filter.Keyword': z.string().trim().max(255).default(''),
  }),
  response: pageOf(QueueItem),
});

const Choices = z.array(z.object({ id: Id, name: z.string() }));

export const getQueueChoices = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/queue-choices',
  summary: 'What the queue can be filtered by. Its places are those of open orders',
  access: 'Operations.Fulfil',
  response: z.object({
    researchers: Choices,
    services: Choices,
    vendors: z.array(
      Choices.element.extend({
        isActive: z.boolean(),
        takes: z.array(z.string()).meta({ description: 'The services that it can be sent now' }),
      }),
    ),
    places: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
});

/** `birthDateOnRecord` is given only where it is not the subject's. */
export const EnteredRecord = ReportedRecord.omit({ provenance: true }).extend({
  courtCounty: z.string().optional(),
  birthDateOnRecord: z.string().nullable(),
  birthDateMatches: z.boolean(),
});
export type EnteredRecord = z.infer<typeof EnteredRecord>;

const StoredRecord = EnteredRecord.extend({ id: Id, source: RecordSource, checkedOn: z.string() });

export const SimilarRecord = ReportedRecord.pick({
  court: true,
  caseNumber: true,
  filedOn: true,
  charges: true,
}).extend({ id: Id, isOnThisProfile: z.boolean() });
export type SimilarRecord = z.infer<typeof SimilarRecord>;

const RecordDecision = Decision.extend({
  /** The record that the question `SameCase` is about. */
  lookalike: SimilarRecord.nullable(),
  /** The other copies of the case, in this order or in another of the profile's. */
  otherCopies: z.array(StoredRecord.extend({ orderId: Id, serviceName: z.string() })),
  /** What reviewers and disputes have settled of this case, on any of the person's profiles. */
  earlier: z.array(z.object({ text: z.string(), on: z.string(), profileId: Id.nullable() })),
});
export type RecordDecision = z.infer<typeof RecordDecision>;

const Amendment = z.object({
  id: Id,
  entry: ResultEntry.extend({ records: z.array(EnteredRecord) }),
  reason: z.string(),
  proposedBy: z.string().nullable(),
  proposedAt: Instant,
  isOwn: z.boolean(),
  isApproved: z.boolean().nullable().meta({ description: 'Null while it waits' }),
  decidedBy: z.string().nullable(),
});
export type Amendment = z.infer<typeof Amendment>;

/** What a supplier found that only a person can judge. It is never reported as it stands. */
export const SupplierLead = z.object({
  title: z.string(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  link: z.string().nullable(),
});
export type SupplierLead = z.infer<typeof SupplierLead>;

const SupplierAttempt = z.object({
  id: Id,
  vendorName: z.string(),
  startedAt: Instant,
  dueOn: z.string().nullable(),
  ending: VendorEnding.nullable(),
  note: z.string().nullable(),
  leads: z.array(SupplierLead),
});
export type SupplierAttempt = z.infer<typeof SupplierAttempt>;

/** An order with its subject as certified at transmit. Identifiers are masked. */
export const WorkOrder = QueueItem.extend({
  fields: z.array(OrderField),
  subject: z.object({
    isBusiness: z.boolean(),
    otherNames: z.array(z.string()),
    ssn: z.string().nullable(),
    birthDate: z.string().nullable(),
    addresses: z.array(z.string()),
    jobPosition: z.string().nullable(),
    jobLocation: z.string().nullable(),
  }),
  /** The places whose reporting rules apply. */
  places: z.array(z.string()),
  resultKind: ResultKind,
  feature: ServiceFeature.nullable(),
  leads: z
    .array(EnteredRecord)
    .meta({ description: "A database's records that this order must confirm" }),
  attempts: z
    .array(SupplierAttempt)
    .meta({ description: 'Each supplier that has had it, in turn' }),
  /** All that was found, with one of the release gate's decisions for each record. */
  entry: ResultEntry.extend({
    records: z.array(StoredRecord),
    decisions: z.array(RecordDecision),
    secondLook: z.string().nullable().meta({ description: 'Why a second person must read it' }),
    /** A dispute of this person's that changed a result which this one may repeat. */
    earlierDispute: z
      .object({
        id: Id,
        orderId: Id,
        closedOn: z.string(),
        summary: z.string().meta({ description: 'What that result says since' }),
        isRepeat: z.boolean().nullable().meta({ description: 'Null until a reviewer has said' }),
      })
      .nullable(),
  }).nullable(),
  /** The newest first. */
  amendments: z.array(Amendment),
  isOwnEntry: z.boolean(),
  collection: Collection.nullable(),
  isOwnEntryWithOfficer: z.boolean().meta({
    description: 'What you entered waits for a medical review officer. Nobody else is told so',
  }),
  /** What the customer was given. */
  result: OrderResult.nullable(),
  returnsTo: z.string().nullable().meta({
    description:
      'The outside researcher who gets the order and the note if its result is sent back',
  }),
  reviewerName: z.string().nullable(),
  reviewNote: z.string().nullable(),
  researcherNote: z.string().nullable(),
});
export type WorkOrder = z.infer<typeof WorkOrder>;

export const getWorkOrder = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}',
  summary: 'One order, with what a researcher needs to work it',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const getWorkOrderIdentifiers = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}/identifiers',
  summary: "The subject's identifiers as certified at transmit, as far as permitted. Audited",
  access: 'Operations.Fulfil',
  params: IdParams,
  query: IdentifiersQuery,
  response: Identifiers,
});

export const takeOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/take',
  summary: 'Take an order that no researcher has. A vendor that has it is told to stop',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const putBackOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/put-back',
  summary: 'Return an order that you took to the queue',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const enterResult = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/result',
  summary: 'Enter the result of an order that you took. It is released, or goes to review',
  access: 'Operations.Fulfil',
  params: IdParams,
  maxBodyBytes: RESULT_BODY_BYTES,
  body: NewEntry.extend({ researcherNote: orNull(paragraph(4000)) }),
  response: WorkOrder,
});

export const REVIEWERS = ['Operations.Fulfil', 'Operations.Review'] as const;

export const assignOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/assign',
  summary: 'Give an open order to a researcher, or with null return it to the queue',
  access: REVIEWERS,
  params: IdParams,
  body: z.object({ assigneeId: Id.nullable() }),
  response: WorkOrder,
});

export const printNotice = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}/notice',
  summary: 'The public record notice that could not be emailed, as a PDF to post',
  access: 'Operations.Fulfil',
  params: IdParams,
  download: true,
});

export const markNoticePosted = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/notice-posted',
  summary: 'Record that the public record notice has been posted',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});
