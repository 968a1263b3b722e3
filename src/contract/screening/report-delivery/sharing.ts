import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { BULK_LIMITS, BulkOutcome, profileIds } from '../../profiles/profiles/bulk.ts';
import { Profile } from '../../profiles/profiles/profile.ts';
import { PrintOptions } from '../report/report.ts';

/** The second mode adds the original's services, and the third each order's details as well. */
export const CopyMode = z.enum([
  'ApplicantInformationOnly',
  'AddPreSelectedServicesOnly',
  'AddAllServices',
]);
export type CopyMode = z.infer<typeof CopyMode>;

const CopyOptions = z.object({ mode: CopyMode.default('ApplicantInformationOnly') });

export const copyProfile = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profile-actions/{id}/copy',
  summary: 'Make a new draft for the same subject. Results and consent are never copied',
  access: 'Profiles.Create',
  params: IdParams,
  body: CopyOptions,
  response: Profile.extend({
    /** Each service or order that could not be copied, with the reason. */
    leftOut: z.array(z.string()),
  }),
});

export const copyProfiles = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profile-actions/copy',
  summary: 'Copy several profiles',
  access: 'Profiles.Create',
  body: CopyOptions.extend({ profileIds: profileIds(BULK_LIMITS.sharing) }),
  response: listOf(BulkOutcome.extend({ copyId: Id.optional() })),
});

const PRINT = { method: 'GET', access: ['Profiles.View', 'Orders.View'], download: true } as const;
const SeveralOptions = PrintOptions.extend({ allInOneFile: z.boolean().default(true) });

export const printProfiles = endpoint({
  ...PRINT,
  path: '/gateway-api/v1/profile-actions/print',
  summary: 'Several reports, as one PDF or as a zip of one PDF each',
  query: SeveralOptions.extend({ profileIds: profileIds(BULK_LIMITS.sharing) }),
});

export const printByNumber = endpoint({
  ...PRINT,
  path: '/gateway-api/v1/profile-actions/print-by-number',
  summary: 'Several reports, by profile number',
  query: SeveralOptions.extend({
    profileNumbers: z.array(line(20)).min(1).max(BULK_LIMITS.sharing),
  }),
});

export const BatchOptions = PrintOptions.extend({
  lettersIncluded: z.boolean().default(false).meta({
    description: "Adds each profile's adverse action notices. Needs Orders.ViewOtherNames",
  }),
});

export const printBatch = endpoint({
  ...PRINT,
  path: '/gateway-api/v1/profile-actions/{batchId}/print-batch',
  summary:
    "A batch import's reports, as a zip of PDFs with ten in each, or fewer if they are very long",
  params: z.object({ batchId: Id }),
  query: BatchOptions,
});

export const printByOutsideReference = endpoint({
  ...PRINT,
  path: '/gateway-api/v1/profile-actions/{id}/print-by-aurora-batch-id',
  summary: 'As print-batch, for all batches that were imported with this outside reference',
  params: z.object({ id: line(100) }),
  query: BatchOptions,
});

export const startBatchPrint = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/print-batch`,
  summary: "Print a batch import's reports in the background, by its id or its outside reference",
  access: PRINT.access,
  body: BatchOptions.extend({
    batchId: Id.optional(),
    outsideReference: line(100).optional(),
  }).refine((body) => (body.batchId === undefined) !== (body.outsideReference === undefined), {
    path: ['outsideReference'],
    message: 'Give either a batch id or an outside reference',
  }),
});

const PrintableBatch = z.object({
  id: Id,
  customerId: Id,
  customerName: z.string(),
  outsideReference: z.string().nullable(),
  createdAt: Instant,
  profilesCount: z.int(),
});
export type PrintableBatch = z.infer<typeof PrintableBatch>;

export const listPrintableBatches = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profile-actions/batches',
  summary: 'The latest 20 batch imports that have profiles to print',
  access: PRINT.access,
  query: z.object({ customerIds: Ids.default([]) }),
  response: listOf(PrintableBatch),
});
