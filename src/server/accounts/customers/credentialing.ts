import {
  entriesOfKind,
  EntryContent,
  type FileEntry,
  getCredentialingFile,
  recordCredentialCheck,
  recordCredentialReview,
  topicsWith,
} from '../../../contract/accounts/customers/credentialing.ts';
import { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { formatPhoneLine, formatPostalAddress } from '../../../contract/platform/postal.ts';
import type { Actor, Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { firmToday } from '../firm/index.ts';
import { requireDetails } from './directory.ts';
import { lockCustomer } from './names.ts';
import { requireCustomer } from './queries.ts';

const SealedContent = sealable('credentialing entry', EntryContent);

const MAX_ENTRIES = 1000;

const fullNameOf = ({ firstName, lastName }: Actor): string => `${firstName} ${lastName}`;

/** The oldest entry first. */
export async function credentialingFileOf(
  { db, keys }: Context,
  customerId: number,
): Promise<FileEntry[]> {
  const rows = await db
    .selectFrom('credentialingEntries')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, recordedAt, recordedBy, purpose, sealedContent }) => ({
    id,
    recordedAt,
    recordedBy,
    content: sealedContent
      ? keys.system.open(SealedContent, sealedContent)
      : EntryContent.parse({ kind: 'Approval', purpose, customer: null }),
  }));
}

/** Holds the customer, so that no entry can commit with a lower id than an approval before it. */
export async function addToCredentialingFile(
  { db, keys, now, actor }: UserContext,
  customerId: number,
  content: EntryContent,
  storageKey: string | null = null,
): Promise<{ id: number }> {
  await lockCustomer(db, customerId);
  const name = fullNameOf(actor);
  return db
    .insertInto('credentialingEntries')
    .values({
      customerId,
      kind: content.kind,
      recordedAt: now,
      recordedBy: actor.impersonator ? `${actor.impersonator.name}, acting as ${name}` : name,
      purpose: content.kind === 'Approval' ? content.purpose : null,
      sealedContent: keys.system.seal(SealedContent, content),
      storageKey,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
}

/** Holds the customer and gives its file. An approval or a withdrawal needs no room. */
export async function requireRoomInFile(ctx: Context, customerId: number): Promise<FileEntry[]> {
  await lockCustomer(ctx.db, customerId);
  const entries = await credentialingFileOf(ctx, customerId);
  if (entries.length >= MAX_ENTRIES) throw conflict(`A file holds at most ${MAX_ENTRIES} entries`);
  return entries;
}

/** Freezes the file, with the customer's details as they are. The caller holds the customer. */
export async function recordApproval(
  ctx: UserContext,
  customerId: number,
  purpose: PermissiblePurpose,
): Promise<void> {
  const failed = topicsWith(await credentialingFileOf(ctx, customerId), 'NotVerified');
  if (failed.length > 0)
    throw conflict(
      `The credentialing file says that this was not verified: ${failed.join(', ')}. Record a later check first`,
      'NotVerified',
    );
  const details = await requireDetails(ctx.db, customerId);
  const customer = {
    name: details.name,
    address: formatPostalAddress(details),
    phone: formatPhoneLine(details),
  };
  await addToCredentialingFile(ctx, customerId, { kind: 'Approval', purpose, customer });
}

export const credentialingRoutes: Route[] = [
  handle(getCredentialingFile, async (ctx, { params }) => ({
    items: await credentialingFileOf(ctx, (await requireCustomer(ctx.db, params.id)).id),
  })),

  handle(recordCredentialCheck, async (ctx, { params: { id: customerId }, body }) => {
    await requireRoomInFile(ctx, customerId);
    const today = await firmToday(ctx);
    const checkedOn = body.checkedOn ?? today;
    if (checkedOn > today) throw invalidField('checkedOn', 'The date cannot be in the future');
    await ctx.audit('customer.credentialing-check-recorded', { customerId, audience: 'Firm' });
    return addToCredentialingFile(ctx, customerId, {
      ...body,
      kind: 'Check',
      checkedOn,
      checkedBy: body.checkedBy ?? fullNameOf(ctx.actor),
    });
  }),

  handle(recordCredentialReview, async (ctx, { params: { id: customerId }, body }) => {
    if (entriesOfKind(await requireRoomInFile(ctx, customerId), 'Check').length === 0)
      throw conflict('There is nothing to review yet. Record a check first');
    await ctx.audit('customer.credentialing-reviewed', { customerId, audience: 'Firm' });
    return addToCredentialingFile(ctx, customerId, { ...body, kind: 'Review' });
  }),
];
