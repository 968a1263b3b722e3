import * as z from 'zod';
import { EnteredCourtSearch } from '../../orders/checks/court.ts';
import { NewEntry } from '../../orders/checks/entry.ts';
import { RESULT_BODY_BYTES } from '../../orders/orders/limits.ts';
import { DelayReason } from '../../orders/orders/order-notes.ts';
import { RecordKind } from '../../orders/orders/records.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, orNull, paragraph } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { BATCH_LIMIT } from '../work-queue/batches.ts';
import { EnteredRecord, SupplierLead } from '../work-queue/work-queue.ts';

// An outside researcher's calls. An id is that of one assignment, and an order that is sent again
// gets another, so that a screen left open cannot answer for details that were since corrected.
// No change is a POST, since the researcher's database role cannot keep idempotency keys.

const PATH = '/research-api/v1';

export const RESEARCHERS = { roles: ['OutsideResearcher'] } as const;
const access = RESEARCHERS;

export const RESEARCH_LIMITS = { listed: 1000, rows: 3000, bytes: 5 * 1024 * 1024 };

/** Why an order must be opened, and cannot be answered with others or in a sheet. */
export const Caution = z.enum(['SentBack', 'Leads', 'Repeat']);
export type Caution = z.infer<typeof Caution>;

export const CAUTIONS: Record<Caution, string> = {
  SentBack: 'A reviewer sent this order back. Open it to read why',
  Leads: 'This order has leads to look up. Open it to answer for them',
  Repeat: 'This order is being searched again. Open it to check its details',
};

const AssignedOrder = z.object({
  id: Id,
  orderNumber: z.string(),
  serviceName: z.string(),
  name: z.string().meta({ description: 'The one name to search, with the last name first' }),
  birthDate: z.string().nullable(),
  place: z.string().nullable(),
  years: z.int(),
  instructions: z.array(z.string()).meta({ description: "The order's other values" }),
  dueOn: z.string(),
  caution: Caution.nullable(),
});
export type AssignedOrder = z.infer<typeof AssignedOrder>;

/** A court that cannot be searched is handed back, so that another supplier can try. */
export const RESEARCH_OUTCOMES = ['Clear', 'Finding'] as const;

export const ResearchResult = z.object({
  outcome: z.enum(RESEARCH_OUTCOMES, 'Choose an outcome'),
  details: EnteredCourtSearch.pick({ court: true, yearsSearched: true }),
  records: NewEntry.shape.records,
  researcherNote: orNull(paragraph(4000)).meta({
    description: 'For the firm alone. A result with a note waits for a reviewer',
  }),
});
export type ResearchResult = z.infer<typeof ResearchResult>;

export const OpenedOrder = AssignedOrder.extend({
  searchedName: z.string().meta({ description: 'The same name in its usual order' }),
  state: z.string().nullable(),
  county: z.string().nullable(),
  ssnLastFour: z.string().nullable(),
  leads: z.array(EnteredRecord),
  supplierLeads: z.array(SupplierLead),
  supplierNotes: z.array(z.string()),
  reviewNote: z.string().nullable(),
  earlier: ResearchResult.nullable().meta({ description: 'Your result that was sent back' }),
});
export type OpenedOrder = z.infer<typeof OpenedOrder>;

/** What a record of this search is, unless the researcher says otherwise. */
export function usualKindOf({ serviceName }: Pick<AssignedOrder, 'serviceName'>): RecordKind {
  if (/criminal/i.test(serviceName)) return 'Criminal';
  if (/bankrupt/i.test(serviceName)) return 'Bankruptcy';
  return /civil|lien|judgment|eviction/i.test(serviceName) ? 'Civil' : 'Criminal';
}

export const listAssignedOrders = endpoint({
  method: 'GET',
  path: `${PATH}/orders`,
  summary: "An outside researcher's open orders, the soonest due first. Audited",
  access,
  response: listOf(AssignedOrder).extend({ totalCount: z.int() }),
});

export const openAssignedOrder = endpoint({
  method: 'GET',
  path: `${PATH}/orders/{id}`,
  summary: 'One of your open orders, with its leads. Audited',
  access,
  params: IdParams,
  response: OpenedOrder,
});

export const answerAssignedOrder = endpoint({
  method: 'PUT',
  path: `${PATH}/orders/{id}/result`,
  summary: 'Hand in the result of one of your orders, which then leaves your list',
  access,
  params: IdParams,
  maxBodyBytes: RESULT_BODY_BYTES,
  body: ResearchResult,
});

export const delayAssignedOrder = endpoint({
  method: 'PUT',
  path: `${PATH}/orders/{id}/delay`,
  summary: 'Give one of your orders a later date, within 90 days',
  access,
  params: IdParams,
  body: z.object({ delayReason: DelayReason, expectedOn: Day }),
});

export const HandBack = z.object({ reason: paragraph(1000) });

export const handBackAssignedOrder = endpoint({
  method: 'PUT',
  path: `${PATH}/orders/{id}/hand-back`,
  summary:
    'Say that you cannot do one of your orders. It goes to the next supplier, or to the firm',
  access,
  params: IdParams,
  body: HandBack,
});

export const clearAssignedOrders = endpoint({
  method: 'PUT',
  path: `${PATH}/no-record`,
  summary: 'Record that searches found nothing. One that must be opened is refused',
  access,
  body: z.object({
    ids: z.array(Id).min(1).max(BATCH_LIMIT, `Choose at most ${BATCH_LIMIT} orders`),
  }),
  response: listOf(z.object({ id: Id, refusal: z.string().nullable() })),
});

export const downloadWorkList = endpoint({
  method: 'GET',
  path: `${PATH}/work-list`,
  summary: 'Your open orders as a workbook, to fill in and upload. Audited',
  access,
  download: true,
});

const SheetOutcome = z.object({
  isSaved: z.boolean(),
  answers: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      place: z.string().nullable(),
      result: z.enum(['Clear', 'Finding', 'Delay', 'HandBack']),
      cases: z.int(),
    }),
  ),
  blankRows: z.int(),
  skipped: z.array(z.object({ row: z.int(), message: z.string() })),
  errors: z.array(z.object({ row: z.int(), message: z.string() })),
  unread: z.array(z.string()).meta({ description: 'Columns and sheets that were not read' }),
});
export type SheetOutcome = z.infer<typeof SheetOutcome>;

export const uploadWorkList = endpoint({
  method: 'PUT',
  path: `${PATH}/work-list`,
  summary: 'Hand in the results in a filled work list. With any bad row, nothing is entered',
  access,
  upload: { maxBytes: RESEARCH_LIMITS.bytes },
  body: z.object({ isPreview: z.boolean().default(false) }),
  response: SheetOutcome,
});
