import { createHash } from 'node:crypto';
import { entriesOfKind, type EntryOf } from '../../../contract/accounts/customers/credentialing.ts';
import {
  attachCredentialDocument,
  DOCUMENTS_FOR_A_CHECK,
  downloadCredentialDocument,
  printCredentialingFile,
} from '../../../contract/compliance/credentialing/documents.ts';
import {
  addToCredentialingFile,
  credentialingFileOf,
  requireCustomer,
  requireRoomInFile,
} from '../../accounts/customers/index.ts';
import {
  claimStorageKey,
  readFile,
  requireContentType,
  reserveStorageKey,
  writeFile,
} from '../../orders/documents/index.ts';
import { sum } from '../../orders/orders/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { safeFileName } from '../../platform/http/download.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, found, notFound } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import { zipOf } from '../../platform/rendering/zip.ts';
import { composeCredentialingFile, nameInZip } from './file-document.ts';

const UPLOADS: Limit = { name: 'credentialing uploads', max: 100, minutes: 10 };
const PRINTS: Limit = { name: 'credentialing prints', max: 60, minutes: 60 };

/** All of a file's documents go into one zip, which is made in memory. */
const MAX_MEGABYTES = 200;

async function requireRoom(
  ctx: Context,
  { id, checkId }: { id: number; checkId: number },
  size: number,
): Promise<void> {
  const entries = await requireRoomInFile(ctx, id);
  found(
    entriesOfKind(entries, 'Check').find((check) => check.id === checkId),
    'Check',
  );
  const documents = entriesOfKind(entries, 'Document').map(({ content }) => content);
  if (documents.filter((one) => one.checkId === checkId).length >= DOCUMENTS_FOR_A_CHECK)
    throw conflict(`A check can have at most ${DOCUMENTS_FOR_A_CHECK} documents`);
  if (sum(documents.map((one) => one.size)) + size > MAX_MEGABYTES * 1024 * 1024)
    throw conflict(`A file holds at most ${MAX_MEGABYTES} MB of documents`);
}

async function bytesOf(caller: Caller, { id }: EntryOf<'Document'>): Promise<Buffer> {
  const { storageKey } = await caller.transaction(({ db }) =>
    db
      .selectFrom('credentialingEntries')
      .select('storageKey')
      .where('id', '=', id)
      .$narrowType<{ storageKey: string }>()
      .executeTakeFirstOrThrow(),
  );
  return readFile(caller, caller.keys.system, storageKey);
}

export const routes: Route[] = [
  handleInSteps(attachCredentialDocument, async (caller, { params, file }) => {
    await spend(caller, UPLOADS, String(caller.actor.id));
    const { id: customerId, checkId } = params;
    const size = file.bytes.length;
    const contentType = await requireContentType(file);
    const storageKey = await caller.transaction(async (ctx) => {
      await requireRoom(ctx, params, size);
      return reserveStorageKey(ctx);
    });
    await writeFile(caller, caller.keys.system, storageKey, file.bytes);
    const sha256 = createHash('sha256').update(file.bytes).digest('hex');
    const fileName = safeFileName(file.name);
    return caller.transaction(async (ctx) => {
      await requireRoom(ctx, params, size);
      await claimStorageKey(ctx, storageKey);
      await ctx.audit('customer.credentialing-document-added', { customerId, audience: 'Firm' });
      return addToCredentialingFile(
        ctx,
        customerId,
        { kind: 'Document', checkId, fileName, contentType, size, sha256 },
        storageKey,
      );
    });
  }),

  handleInSteps(downloadCredentialDocument, async (caller, { params }) => {
    const { id: customerId, documentId } = params;
    const attached = await caller.transaction(async (ctx) => {
      const documents = entriesOfKind(await credentialingFileOf(ctx, customerId), 'Document');
      const wanted = found(
        documents.find(({ id }) => id === documentId),
        'Document',
      );
      await ctx.audit('customer.credentialing-document-opened', { customerId, audience: 'Firm' });
      return wanted;
    });
    return { ...attached.content, bytes: await bytesOf(caller, attached) };
  }),

  handleInSteps(printCredentialingFile, async (caller, { params, query }) => {
    await spend(caller, PRINTS, String(caller.actor.id));
    const { through } = query;
    const { name, entries, printed } = await caller.transaction(async (ctx) => {
      const customer = await requireCustomer(ctx.db, params.id);
      const all = await credentialingFileOf(ctx, customer.id);
      const milestones = [...entriesOfKind(all, 'Approval'), ...entriesOfKind(all, 'Review')];
      const last = milestones.find(({ id }) => id === through);
      if (through && !last) throw notFound('Approval or review');
      const shown = all.filter(({ id }) => id <= (through ?? id));
      await ctx.audit('customer.credentialing-file-printed', {
        customerId: customer.id,
        audience: 'Firm',
      });
      const ending = last ? `-${last.content.kind.toLowerCase()}-${all.indexOf(last) + 1}` : '';
      return {
        name: `credentialing-${customer.customerNumber}${ending}`,
        entries: shown,
        printed: await composeCredentialingFile(ctx, customer, shown, last),
      };
    });
    const pdf = await renderPdf(printed, name);
    if (!query.withDocuments) return pdf;
    const files = [pdf];
    for (const attached of entriesOfKind(entries, 'Document'))
      files.push({
        fileName: nameInZip(entries, attached),
        contentType: attached.content.contentType,
        bytes: await bytesOf(caller, attached),
      });
    return zipOf(files, name);
  }),
];
