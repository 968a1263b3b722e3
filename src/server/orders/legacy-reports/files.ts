import { fileKeyOf } from '../../../contract/orders/legacy-reports/legacy-reports.ts';
import type { Caller, Context } from '../../platform/context.ts';
import type { Upload } from '../../platform/http/route.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import {
  claimStorageKey,
  requireContentType,
  reserveStorageKey,
  writeFile,
} from '../documents/index.ts';
import { cipherOf, type RecordRow, requireRecord } from './records.ts';

/** Whether the record still lacks the file. A report that is in is never replaced. */
function isWanted(record: RecordRow, { name }: Upload, hash: Buffer): boolean {
  if (!record.fileName) throw conflict('The index names no file for this record');
  if (fileKeyOf(name) !== fileKeyOf(record.fileName)) {
    throw invalidField('file', `The index names the file ${record.fileName} for this record`);
  }
  if (record.fileHash && !record.fileHash.equals(hash)) {
    throw conflict('This record already has a different file');
  }
  return record.fileHash === null;
}

export async function attachFile(
  caller: Omit<Caller, 'unconfined' | 'reading' | 'inGroup'>,
  id: number,
  file: Upload,
): Promise<void> {
  const contentType = await requireContentType(file);
  const fileHash = caller.keys.lookupHash('historical file', file.bytes);
  const planned = await caller.transaction(async (ctx) => {
    const record = await requireRecord(ctx.db, id);
    return isWanted(record, file, fileHash) && { record, storageKey: await reserveStorageKey(ctx) };
  });
  if (!planned) return;
  const { record, storageKey } = planned;
  await writeFile(caller, cipherOf(caller, record), storageKey, file.bytes);
  await caller.transaction(async (ctx) => {
    if (!isWanted(await lockedRecord(ctx, id), file, fileHash)) return;
    await claimStorageKey(ctx, storageKey);
    await ctx.db
      .updateTable('historicalRecords')
      .set({ storageKey, contentType, fileHash })
      .where('id', '=', id)
      .execute();
    const { customerId } = record;
    await ctx.audit('history.file-added', { customerId, details: { recordId: id } });
  });
}

async function lockedRecord({ db }: Context, id: number): Promise<RecordRow> {
  await db.selectFrom('historicalRecords').select('id').where('id', '=', id).forUpdate().execute();
  return requireRecord(db, id);
}

/** The key goes with the row, so the file is unreadable even before the sweep removes it. */
export async function deleteRecord(
  ctx: Context,
  id: number,
  action = 'history.deleted',
): Promise<void> {
  const { customerId, storageKey, isHeld } = await lockedRecord(ctx, id);
  if (isHeld) throw conflict('This record is under a legal hold, so it must be kept');
  await ctx.db.deleteFrom('historicalRecords').where('id', '=', id).execute();
  if (storageKey) await ctx.db.insertInto('looseFiles').values({ storageKey }).execute();
  await ctx.audit(action, { customerId, details: { recordId: id } });
}
