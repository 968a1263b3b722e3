import { type Selectable, sql } from 'kysely';
import type { ResultOutcome } from '../../../contract/orders/orders/orders.ts';
import { HAS_UNANSWERED_FEE, type OrderRow } from '../../orders/orders/index.ts';
import { withKeys } from '../../platform/crypto/profile-keys.ts';
import { holdProfileOfOrder, isHeld } from '../../profiles/profiles/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { jsonFields, jsonRows } from '../../platform/db/json.ts';
import { type Build, prepare } from '../../platform/db/prepared.ts';
import { remember } from '../../platform/db/remembered.ts';
import type { VendorOrders } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

const ATTEMPT_COLUMNS = [
  'id',
  'customerId',
  'orderId',
  'vendorId',
  'isLatest',
  'turn',
  'reference',
  'ending',
  'failedAttempts',
  'startedAt',
  'calledAt',
  'acceptedAt',
  'delayedAt',
  'pollAt',
  'endedAt',
  'dueOn',
  'firstDueOn',
  'quotedCents',
  'costCents',
] as const;

type Plain = Pick<Selectable<VendorOrders>, (typeof ATTEMPT_COLUMNS)[number]>;

/** One supplier's attempt at an order. Only the latest can be open. */
export type AttemptRow = Plain & { readonly sealedReply: Buffer | null };

/** What every step of an order's work needs to know of it, read in one statement. */
export interface OrderFile {
  readonly order: OrderRow;
  readonly serviceId: number;
  readonly hasUnansweredFee: boolean;
  /** Of the result that was last entered, whatever became of it. */
  readonly enteredOutcome: ResultOutcome | null;
  /** The member of staff who entered that result. */
  readonly enteredBy: number | null;
  /** As it was certified for this order. A draft has none. */
  readonly sealedSubject: Buffer | null;
  /** The oldest first. */
  readonly attempts: readonly AttemptRow[];
}

type Row = OrderRow &
  Omit<OrderFile, 'order' | 'attempts'> & {
    wrappedKey: Buffer | null;
    attempts: (Plain & { reply: string | null })[];
  };

const ATTEMPTS = jsonRows(
  `select ${jsonFields(ATTEMPT_COLUMNS, { reply: "encode(sealed_reply, 'hex')" })}
  from vendor_orders where order_id = orders.id order by id`,
);

const selectFile: Build<[id: number], Row> = (db, id) =>
  db
    .selectFrom('orders')
    .innerJoin('orderedServices', 'orderedServices.id', 'orders.orderedServiceId')
    .leftJoin('orderEntries', 'orderEntries.orderId', 'orders.id')
    .leftJoin('profileKeys', 'profileKeys.profileId', 'orders.profileId')
    .leftJoin('orderWork', 'orderWork.orderId', 'orders.id')
    .leftJoin('transmissions', 'transmissions.id', 'orders.transmissionId')
    .selectAll('orders')
    .select(['profileKeys.wrappedKey', 'orderWork.enteredBy', 'transmissions.sealedSubject'])
    .select(['orderedServices.serviceId', 'orderEntries.outcome as enteredOutcome'])
    .select([
      HAS_UNANSWERED_FEE.as('hasUnansweredFee'),
      sql.raw<Row['attempts']>(ATTEMPTS).as('attempts'),
    ])
    .where('orders.id', '=', id);

const byOrder = remember<[id: number]>()(selectFile);

const byAttempt = prepare<[id: number]>()((db, id) =>
  selectFile(db, sql`(select order_id from vendor_orders where id = ${id})`),
);

function fileOf([row]: Row[]): OrderFile {
  const {
    serviceId,
    hasUnansweredFee,
    enteredOutcome,
    enteredBy,
    sealedSubject,
    attempts,
    wrappedKey: _,
    ...order
  } = found(row, 'Order');
  return {
    order,
    serviceId,
    hasUnansweredFee,
    enteredOutcome,
    enteredBy,
    sealedSubject,
    attempts: attempts.map(({ reply, ...attempt }) => ({
      ...attempt,
      sealedReply: reply === null ? null : Buffer.from(reply, 'hex'),
    })),
  };
}

export const orderFileOf = async (db: Db, orderId: number): Promise<OrderFile> =>
  fileOf(await withKeys(db, byOrder(db, orderId)));

export const orderFileOfAttempt = async (db: Db, attemptId: number): Promise<OrderFile> =>
  fileOf(await byOrder.learn(db, byAttempt(db, attemptId)));

/**
 * Holds the order's profile, so that a supplier's messages, the jobs and the researchers take turns.
 * `profileId` is a guess at that profile, which saves locking it again.
 */
export async function holdOrderFile(
  db: Db,
  orderId: number,
  profileId?: number,
): Promise<OrderFile> {
  const file = profileId && isHeld(db, profileId) ? await orderFileOf(db, orderId) : undefined;
  if (file && file.order.profileId === profileId) return file;
  return (await Promise.all([holdProfileOfOrder(db, orderId), orderFileOf(db, orderId)]))[1];
}
