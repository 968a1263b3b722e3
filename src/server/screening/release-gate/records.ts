import type { Selectable } from 'kysely';
import {
  Decision,
  FoundRecord,
  type RecordSource,
  referenceOf,
  type ReportedRecord,
} from '../../../contract/orders/orders/records.ts';
import { type OrderRow, profileOfOrder } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { type Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { remember } from '../../platform/db/remembered.ts';
import type { FoundRecords } from '../../platform/db/schema.gen.ts';
import { foldWords } from '../../platform/fold.ts';
import { linkPerson } from '../../profiles/people/index.ts';
import type { Subject } from '../../profiles/profiles/index.ts';
import { isSealed } from './decide/charges.ts';
import { Answers, type Copy } from './decide/model.ts';
import { caseNumberKey } from './decide/same-case.ts';

// The rows of found_records, which need the firm's scope.

const SealedRecord = sealable('found record', FoundRecord);
const SealedAnswers = sealable('record answers', Answers);
export const SealedDecision = sealable('record decision', Decision);

export type RecordRow = Selectable<FoundRecords>;

/** An order, with the subject that it is run on. */
export interface OrderInHand {
  readonly order: Pick<OrderRow, 'id' | 'customerId' | 'profileId'>;
  readonly subject: Subject;
  readonly cipher: Cipher;
}

/** Hashes the case number alone, because sources name one court in many ways. */
export const caseHash = ({ keys }: Context, record: ReportedRecord): Buffer =>
  keys.lookupHash('case number', caseNumberKey(referenceOf(record)));

/** Corrections of format version 1 are stored under a hash of the number as it was written. */
export const hasCaseHash = (ctx: Context, record: ReportedRecord, hash: Buffer): boolean =>
  hash.equals(caseHash(ctx, record)) ||
  hash.equals(ctx.keys.lookupHash('case', foldWords(record.caseNumber).join('')));

export const openCopy = (cipher: Cipher, row: RecordRow): Copy => ({
  id: row.id,
  orderId: row.orderId,
  record: cipher.open(SealedRecord, row.sealedRecord),
  answers: row.sealedAnswers ? cipher.open(SealedAnswers, row.sealedAnswers) : {},
  origin: { source: row.source, checkedOn: row.checkedOn },
  confirmingOrderId: row.confirmingOrderId,
});

const recordRows = remember<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('foundRecords')
    .selectAll()
    .where('profileId', '=', profileId)
    .where('replacedAt', 'is', null)
    .orderBy('place')
    .orderBy('id'),
);

export const recordRowsOf = async ({ db }: Context, profileId: number): Promise<RecordRow[]> => [
  ...(await recordRows(db, profileId)),
];

export interface NewRecord {
  readonly record: FoundRecord;
  readonly place: number;
  readonly source: RecordSource;
  readonly answers?: Answers;
  readonly decision?: Decision;
}

function sealingOf({ charges }: FoundRecord): 'Whole' | 'Part' | null {
  if (charges.every(isSealed)) return 'Whole';
  return charges.some(isSealed) ? 'Part' : null;
}

export async function insertRecords(
  ctx: Context,
  { order, subject, cipher }: OrderInHand,
  records: readonly NewRecord[],
): Promise<void> {
  if (records.length === 0) return;
  const personId = await linkPerson(ctx, profileOfOrder(order), subject);
  const rows = records.map(({ record, place, source, answers, decision }) => ({
    customerId: order.customerId,
    profileId: order.profileId,
    orderId: order.id,
    place,
    personId,
    caseHash: caseHash(ctx, record),
    sealing: sealingOf(record),
    lacksCategory: record.charges.some(
      ({ level, isCategoryConfirmed }) => level !== 'None' && !isCategoryConfirmed,
    ),
    source,
    checkedOn: ctx.now.slice(0, 10),
    sealedRecord: cipher.seal(SealedRecord, record),
    sealedAnswers: answers && cipher.seal(SealedAnswers, answers),
    reviewedAt: answers && ctx.now,
    sealedDecision: decision && cipher.seal(SealedDecision, decision),
  }));
  await ctx.db.insertInto('foundRecords').values(rows).execute();
}

/** The rows stay, as evidence of what was first entered. */
export async function retireRecords(ctx: Context, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await ctx.db
    .updateTable('foundRecords')
    .set({ replacedAt: ctx.now })
    .where('id', 'in', ids)
    .execute();
}

export async function storeAnswers(
  ctx: Context,
  cipher: Cipher,
  id: number,
  answers: Answers,
): Promise<void> {
  await ctx.db
    .updateTable('foundRecords')
    .set({
      sealedAnswers: cipher.seal(SealedAnswers, answers),
      reviewedBy: ctx.actor?.id ?? null,
      reviewedAt: ctx.now,
    })
    .where('id', '=', id)
    .execute();
}
