import { type Insertable, sql } from 'kysely';
import * as z from 'zod';
import { isDeepStrictEqual } from 'node:util';
import { EnteredDetails } from '../../../contract/orders/checks/checks.ts';
import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { type RecordSource, VerifiedItem } from '../../../contract/orders/orders/records.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { buildOnce } from '../../platform/db/prepared.ts';
import type { OrderEntries } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import { withConfirmations } from './categories.ts';
import { isSealed } from './decide/charges.ts';
import { subjectKey } from './decide/identity.ts';
import {
  insertRecords,
  openCopy,
  type OrderInHand,
  recordRowsOf,
  retireRecords,
} from './records.ts';

// None of these changes what the customer sees. `settleReport` does that.

/** The records have rows of their own. */
export const SealedOutcome = sealable(
  'result',
  z.object({
    summary: z.string(),
    items: z.array(VerifiedItem),
    details: EnteredDetails.optional(),
  }),
);

export type EntryState = 'Accepted' | 'NeedsApproval' | 'SentBack';

const putEntry = buildOnce<Insertable<OrderEntries>>()((db, row) => {
  const { outcome, sealedDetails, state } = row;
  return db
    .insertInto('orderEntries')
    .values(row)
    .onConflict((clash) =>
      clash.column('orderId').doUpdateSet({ outcome, sealedDetails, state, repeats: sql`'{}'` }),
    );
});

/** An entry apart from its records. */
export async function storeOutcome(
  { db }: Context,
  { order, cipher }: Omit<OrderInHand, 'subject'>,
  { outcome, summary, items, details }: Omit<ResultEntry, 'records'>,
  state: EntryState = 'Accepted',
): Promise<void> {
  const sealedDetails = cipher.seal(SealedOutcome, { summary: summary ?? '', items, details });
  const { id: orderId, customerId, profileId } = order;
  await writeAhead(
    db,
    putEntry(db, { customerId, profileId, orderId, outcome, sealedDetails, state }),
  );
}

/** Replaces what an order has. A record that is entered again unchanged keeps its reviewer's answers. */
export async function storeEntry(
  ctx: Context,
  inHand: OrderInHand,
  entry: ResultEntry,
  { source, state }: { source: RecordSource; state?: EntryState },
): Promise<void> {
  const { order, subject, cipher } = inHand;
  await storeOutcome(ctx, inHand, entry, state);
  let left = (await recordRowsOf(ctx, order.profileId))
    .filter(({ orderId }) => orderId === order.id)
    .map((row) => openCopy(cipher, row));
  // The reviewer of a list check has already confirmed each entry that comes this far.
  const answers =
    source === 'List'
      ? { identity: { isSubject: true, subjectKey: subjectKey(subject) } }
      : undefined;
  const records = [];
  for (const record of entry.records) records.push(await withConfirmations(ctx, record, source));
  const added = records.flatMap((record, place) => {
    const same = left.find((copy) => isDeepStrictEqual(copy.record, record));
    left = left.filter((copy) => copy !== same);
    return same ? [] : { record, place, source, answers };
  });
  await retireRecords(
    ctx,
    left.map(({ id }) => id),
  );
  await insertRecords(ctx, inHand, added);
  if ([...added, ...left].some(({ record }) => record.charges.some(isSealed)))
    await ctx.emit('case.updated', { profileId: order.profileId });
}

export async function setEntryState(
  { db }: Context,
  orderId: number,
  state: EntryState,
): Promise<void> {
  await db.updateTable('orderEntries').set({ state }).where('orderId', '=', orderId).execute();
}

/** For an open order that must be searched again. */
export async function discardEntry(ctx: Context, orderId: number): Promise<void> {
  await ctx.db.deleteFrom('orderEntries').where('orderId', '=', orderId).execute();
  await ctx.db
    .updateTable('foundRecords')
    .set({ replacedAt: ctx.now })
    .where('orderId', '=', orderId)
    .where('replacedAt', 'is', null)
    .execute();
}
