import { dayOf } from '../../../contract/dates.ts';
import type { ResultEntry } from '../../../contract/fulfilment.ts';
import type { ReportedRecord, ResultKind } from '../../../contract/records.ts';
import type { Context } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { requireCustomer } from '../customers/index.ts';
import { reportingRules } from '../legal-rules/index.ts';
import {
  completeOrder,
  type OrderRow,
  profileOfOrder,
  type Result,
  resultsOf,
} from '../orders/index.ts';
import type { Subject } from '../profiles/index.ts';
import { asCorrected } from './corrections.ts';
import { applyGate, type Ruling } from './gate.ts';
import { giveNotice } from './public-record-notice.ts';
import { issueReport } from './versions.ts';

/** An order, with what is needed to judge its result. */
export interface Matter {
  readonly order: OrderRow;
  readonly resultKind: ResultKind;
  readonly subject: Subject;
  readonly cipher: Cipher;
}

const DELETED: Ruling = {
  verdict: 'Withheld',
  reasons: [
    {
      text: 'Deleted after a dispute, and not certified by its source since',
      citation: 'FCRA §611(a)(5)',
    },
  ],
  reportable: null,
};

/** The gate's rulings on an entry, under today's rules and the outcomes of the subject's disputes. */
export async function ruleOn(
  ctx: Context,
  { order, subject, cipher }: Matter,
  { records }: ResultEntry,
): Promise<Ruling[]> {
  if (records.length === 0) return [];
  const results = await resultsOf(ctx.db, order.profileId, cipher);
  // Only this transmit's orders: a later screening must be able to report how a case has ended.
  const companions = await ctx.db
    .selectFrom('orders')
    .select('id')
    .where((other) =>
      other.and({ profileId: order.profileId, transmissionId: order.transmissionId }),
    )
    .where('id', '!=', order.id)
    .execute();
  const { timeZone } = await requireCustomer(ctx.db, order.customerId);
  const corrected = await asCorrected(ctx, subject, records);
  const rulings = applyGate(
    corrected.filter((record) => record !== null),
    {
      subject,
      rules: await reportingRules(ctx.db),
      today: dayOf(ctx.now, timeZone),
      alreadyReported: companions.flatMap(({ id }) => results.get(id)?.records ?? []),
    },
  );
  return corrected.map((record) => (record && rulings.shift()) ?? DELETED);
}

/**
 * Made only from what may be reported, in fixed words. A search whose records were all withheld
 * therefore reads exactly like one that found none.
 */
export function resultOfSearch(records: ReportedRecord[], wasAnswered = true): Result {
  const base = { records, items: [] };
  if (!wasAnswered)
    return { ...base, outcome: 'UnableToVerify', summary: 'The source could not be searched.' };
  if (records.length === 0) return { ...base, outcome: 'Clear', summary: 'No reportable records.' };
  const summary = `${records.length} reportable ${records.length === 1 ? 'record' : 'records'}.`;
  return { ...base, outcome: 'Finding', summary };
}

/** Completes an order with a result whose records have passed the gate. */
export async function deliver(ctx: Context, order: OrderRow, result: Result): Promise<void> {
  const isLast = await completeOrder(ctx, order, result);
  if (isLast) await issueReport(ctx, profileOfOrder(order), 'Completed');
  if (result.records.length > 0) await giveNotice(ctx, order);
}

/** Gives the customer an order's result. Only records whose ruling is 'Released' are in it. */
export async function release(
  ctx: Context,
  matter: Matter,
  entry: ResultEntry,
  rulings: readonly Ruling[],
): Promise<void> {
  const { outcome, summary, items } = entry;
  const records = rulings.flatMap(
    ({ verdict, reportable }) => (verdict === 'Released' && reportable) || [],
  );
  const result =
    matter.resultKind === 'Records'
      ? resultOfSearch(records, outcome !== 'UnableToVerify')
      : { outcome, summary: summary ?? '', items, records: [] };
  await deliver(ctx, matter.order, result);
}
