import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, Instant, line, orNull, paragraph } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { PermissiblePurpose } from './customers.ts';

export const CREDENTIALING_PATH = '/customer-api/v1/customers/{id}/credentialing';
const access = 'Operations.Configure';

export const CheckTopic = z.enum([
  'Registration',
  'TaxId',
  'Premises',
  'Phone',
  'Agreement',
  'Purpose',
  'Other',
]);
export type CheckTopic = z.infer<typeof CheckTopic>;

export const TOPIC_NAMES: Record<CheckTopic, string> = {
  Registration: 'Business registration',
  TaxId: 'Tax ID',
  Premises: 'Address or site inspection',
  Phone: 'Independent phone listing',
  Agreement: 'Signed agreement',
  Purpose: 'Permissible purpose',
  Other: 'Other check',
};

export const CheckOutcome = z.enum(['Verified', 'NotVerified', 'NotApplicable']);
export type CheckOutcome = z.infer<typeof CheckOutcome>;

export const OUTCOME_NAMES: Record<CheckOutcome, string> = {
  Verified: 'Verified',
  NotVerified: 'Not verified',
  NotApplicable: 'Does not apply',
};

/** What an entry says. These are stored sealed, so a new field needs a default. */
export const EntryContent = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('Check'),
    topic: CheckTopic,
    outcome: CheckOutcome,
    checkedOn: z.string(),
    checkedBy: z.string(),
    note: z.string(),
  }),
  z.object({
    kind: z.literal('Document'),
    checkId: Id,
    fileName: z.string(),
    contentType: z.string(),
    size: z.int(),
    sha256: z.string(),
  }),
  z.object({ kind: z.literal('Review'), note: z.string() }),
  z.object({
    kind: z.literal('Approval'),
    purpose: PermissiblePurpose,
    customer: z
      .object({ name: z.string(), address: z.string().nullable(), phone: z.string().nullable() })
      .nullable()
      .meta({ description: 'As it then was. Null for an approval from before files were kept' }),
  }),
  z.object({ kind: z.literal('Withdrawal') }),
]);
export type EntryContent = z.infer<typeof EntryContent>;

const FileEntry = z.object({
  id: Id,
  recordedAt: Instant,
  recordedBy: z.string().nullable(),
  content: EntryContent,
});
export type FileEntry = z.infer<typeof FileEntry>;

export type EntryOf<K extends EntryContent['kind']> = FileEntry & {
  content: Extract<EntryContent, { kind: K }>;
};

export const entriesOfKind = <K extends EntryContent['kind']>(
  entries: readonly FileEntry[],
  kind: K,
): EntryOf<K>[] => entries.filter((entry): entry is EntryOf<K> => entry.content.kind === kind);

/** Each topic with the check that was recorded last. "Other" is listed only once it has one. */
export function latestChecks(
  entries: readonly FileEntry[],
): { topic: CheckTopic; check?: EntryOf<'Check'> }[] {
  const checks = entriesOfKind(entries, 'Check');
  return CheckTopic.options
    .map((topic) => ({ topic, check: checks.findLast(({ content }) => content.topic === topic) }))
    .filter(({ topic, check }) => topic !== 'Other' || check);
}

/** The names of the topics whose latest check had this outcome, or that have none. */
export const topicsWith = (entries: readonly FileEntry[], outcome?: CheckOutcome): string[] =>
  latestChecks(entries)
    .filter(({ check }) => check?.content.outcome === outcome)
    .map(({ topic }) => TOPIC_NAMES[topic]);

export const getCredentialingFile = endpoint({
  method: 'GET',
  path: CREDENTIALING_PATH,
  summary: "A customer's credentialing file, the oldest entry first",
  access,
  params: IdParams,
  response: listOf(FileEntry),
});

export const recordCredentialCheck = endpoint({
  method: 'POST',
  path: `${CREDENTIALING_PATH}/checks`,
  summary: 'Record something that was checked about a customer. It cannot be changed or deleted',
  access,
  params: IdParams,
  body: z.object({
    topic: CheckTopic,
    outcome: CheckOutcome,
    checkedOn: orNull(Day).meta({ description: 'Today by default' }),
    checkedBy: orNull(line(100)).meta({ description: 'You by default' }),
    note: paragraph(2000).meta({ description: 'The source, and what it showed' }),
  }),
  response: z.object({ id: Id }),
});

export const recordCredentialReview = endpoint({
  method: 'POST',
  path: `${CREDENTIALING_PATH}/reviews`,
  summary: 'Record a review of the file as it now stands',
  access,
  params: IdParams,
  body: z.object({ note: paragraph(2000) }),
  response: z.object({ id: Id }),
});
