import * as z from 'zod';
import { NewEntry } from '../../orders/checks/entry.ts';
import { RESULT_BODY_BYTES } from '../../orders/orders/limits.ts';
import { Custody, FoundRecord } from '../../orders/orders/records.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, orNull, paragraph, UsState } from '../../platform/fields.ts';
import { REVIEWERS, WorkOrder } from './work-queue.ts';

/** `record` is the place of a record in the entry, from 0. */
const answers = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodDefault<z.ZodArray<z.ZodObject<Shape & { record: z.ZodInt }>>> =>
  z
    .array(z.object({ ...shape, record: z.int().min(0) }))
    .max(50)
    .default([]);

/** By a correction's id, whether an entry repeats what was corrected. */
export type Repeats = Partial<Record<string, boolean>>;

export const approveResult = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/approve',
  summary:
    "Release a result that waits for review, with an answer to each of the release gate's questions",
  access: REVIEWERS,
  params: IdParams,
  body: z.object({
    identities: answers({ isSubject: z.boolean() }),
    people: answers({ isSamePerson: z.boolean() }),
    cases: answers({
      otherId: Id.meta({ description: 'The `lookalike`' }),
      isSameCase: z.boolean(),
    }),
    copies: answers({ confirmedId: Id.meta({ description: 'The copy that the court confirms' }) }),
    custody: answers({ custody: Custody }),
    courts: answers({ courtState: UsState }),
    repeatsDispute: z.boolean().optional().meta({ description: 'The answer to `earlierDispute`' }),
    note: orNull(paragraph(4000)),
  }),
  response: WorkOrder,
});

export const sendResultBack = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/send-back',
  summary: 'Return a result that waits for review to the researchers',
  access: REVIEWERS,
  params: IdParams,
  body: z.object({ note: paragraph(4000) }),
  response: WorkOrder,
});

export const proposeAmendment = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/operations/orders/{id}/amendments',
  summary: "Propose the whole of a finished order's entry anew. A second person must approve it",
  access: 'Operations.Fulfil',
  params: IdParams,
  maxBodyBytes: RESULT_BODY_BYTES,
  body: NewEntry.extend({
    records: z
      .array(
        FoundRecord.safeExtend({
          birthDateMatches: z.boolean().default(false).meta({
            description: "With no birthDateOnRecord, keeps the subject's, which is not shown",
          }),
        }),
      )
      .max(50)
      .default([]),
    reason: paragraph(1000),
  }),
  response: WorkOrder,
});

const AmendmentParams = IdParams.extend({ amendmentId: Id });

export const approveAmendment = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/amendments/{amendmentId}/approve',
  summary:
    "Approve a colleague's amendment. The report is decided again, and reissued if it differs",
  access: REVIEWERS,
  params: AmendmentParams,
  response: WorkOrder,
});

export const rejectAmendment = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/amendments/{amendmentId}/reject',
  summary: 'Withdraw your own amendment or, as a reviewer, reject one',
  access: 'Operations.Fulfil',
  params: AmendmentParams,
  response: WorkOrder,
});
