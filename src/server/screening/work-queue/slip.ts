import type * as z from 'zod';
import { USUAL_YEARS } from '../../../contract/orders/checks/court.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { OrderField } from '../../../contract/orders/orders/orders.ts';
import { isItin } from '../../../contract/platform/fields.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { OpenedOrder } from '../../../contract/screening/outside-research/research.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { placeName, placeOfKey } from '../../catalog/services/index.ts';
import { workingPeopleOf } from '../../catalog/vendors/index.ts';
import {
  addNote,
  isOpen,
  openAlias,
  openValues,
  type OrderRow,
  setOrderStatus,
} from '../../orders/orders/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import type { Context } from '../../platform/context.ts';
import { Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { withoutSsns } from '../../platform/log.ts';
import { anonymously } from '../drug-tests/index.ts';
import { leadsFor, maskRecord } from '../release-gate/index.ts';
import { loadOrderContext, type OrderContext } from './order-context.ts';
import type { AttemptRow } from './order-file.ts';
import { attemptsOf } from './vendor-order.ts';

// A slip is all that an outside researcher is told of an order. It is written when they get the
// order, so that their own transactions never need to read the subject.

const Slip = OpenedOrder.omit({ id: true, orderNumber: true, dueOn: true });
export type Slip = z.infer<typeof Slip>;
export const SealedSlip = sealable('researcher slip', Slip);

const DAYS_TO_MEND = 2;

/** As a court's index files it. */
export function filingName({ subject, cipher, order }: OrderContext): string {
  if (subject.isBusiness) return subject.name;
  const person = openAlias(cipher, order) ?? subject.primaryName;
  const given = [person.firstName, person.middleName, person.suffix].filter(Boolean).join(' ');
  return [person.lastName, given].filter(Boolean).join(', ');
}

/** A firm names the depth of a search in a field of its order, or in the name of its service. */
function yearsOf(serviceName: string, fields: readonly OrderField[]): number {
  const asked = fields.find(({ label }) => /\byears\b/i.test(label))?.value ?? '';
  const years = /^(\d\d?)( years?)?$/i.exec(asked) ?? /\b(\d\d?)[- ]y(ea)?r/i.exec(serviceName);
  return Number(years?.[1]) || USUAL_YEARS;
}

export async function storeSlip(
  { db }: Context,
  cipher: Cipher,
  attemptId: number,
  slip: Slip,
): Promise<void> {
  await db
    .updateTable('vendorOrders')
    .set({ sealedSlip: cipher.seal(SealedSlip, slip) })
    .where('id', '=', attemptId)
    .execute();
}

export async function writeSlip(ctx: Context, order: OrderRow, attemptId: number): Promise<void> {
  const work = await loadOrderContext(ctx, order);
  const { cipher, subject, serviceName } = work;
  const { ssn, birthDate } = subject.identifiers;
  const alias = openAlias(cipher, order);
  const fields = openValues(cipher, order).filter(
    ({ type }) => type !== 'State' && type !== 'County',
  );
  const { state, county } = placeOfKey(order.jurisdiction ?? '');
  const leads = (await leadsFor(ctx, cipher, order)).map(({ record }) =>
    maskRecord(record, subject),
  );
  const attempts = await attemptsOf(ctx, order, cipher);
  const supplierLeads = attempts.flatMap((attempt) => attempt.leads);
  const supplierNotes = attempts.flatMap(
    ({ ending, note }) => (ending === 'Assisted' && note) || [],
  );
  const own = attempts.find(({ id }) => id === attemptId);
  const isRepeat = attempts.some(
    (other) =>
      other !== own && (other.vendorName === own?.vendorName || other.ending === 'Answered'),
  );
  const entry = await ctx.db
    .selectFrom('orderEntries')
    .select('state')
    .where('orderId', '=', order.id)
    .executeTakeFirst();
  const hasLeads = leads.length + supplierLeads.length + supplierNotes.length > 0;
  await storeSlip(ctx, cipher, attemptId, {
    serviceName,
    name: filingName(work),
    searchedName: alias ? fullName(alias) : subject.name,
    birthDate,
    ssnLastFour: ssn && !subject.isBusiness && !isItin(ssn) ? ssn.slice(-4) : null,
    place: order.jurisdiction && placeName(order.jurisdiction),
    state: state || null,
    county,
    years: yearsOf(serviceName, fields),
    instructions: fields.map(({ label, value }) => `${label}: ${withoutSsns(value)}`),
    caution: hasLeads ? 'Leads' : isRepeat || entry ? 'Repeat' : null,
    leads,
    supplierLeads,
    supplierNotes,
    reviewNote: null,
    earlier: null,
  });
}

/** The attempt of the outside researcher who gave an open order's result, if they can still mend it. */
export async function attemptToMend(
  { db }: Context,
  order: OrderRow,
): Promise<(AttemptRow & { sealedSlip: Buffer; vendorName: string }) | undefined> {
  if (!isOpen(order)) return undefined;
  const attempt = await db
    .selectFrom('vendorOrders')
    .innerJoin('vendors', 'vendors.id', 'vendorId')
    .leftJoin('orderWork', 'orderWork.orderId', 'vendorOrders.orderId')
    .selectAll('vendorOrders')
    .select('vendors.name as vendorName')
    .where('vendorOrders.orderId', '=', order.id)
    .where((row) => row.and({ isLatest: true, ending: 'Answered' }))
    .where('sealedSlip', 'is not', null)
    .where('enteredBy', 'is', null)
    .where('assigneeId', 'is', null)
    .$narrowType<{ sealedSlip: Buffer }>()
    .executeTakeFirst();
  return attempt && (await workingPeopleOf(db, attempt.vendorId)).length > 0 ? attempt : undefined;
}

/** Reopens the same attempt, whose cost stands, so that the search is paid for once. */
export async function returnToResearcher(
  ctx: Context,
  { order, cipher }: Pick<OrderContext, 'order' | 'cipher'>,
  note: string,
): Promise<boolean> {
  const attempt = await attemptToMend(ctx, order);
  if (!attempt) return false;
  const fresh = addBusinessDays(await firmToday(ctx), DAYS_TO_MEND);
  const standing = attempt.dueOn ?? order.expectedOn ?? '';
  const dueOn = standing > fresh ? standing : fresh;
  await ctx.db
    .updateTable('vendorOrders')
    .set({ ending: null, endedAt: null, dueOn })
    .where('id', '=', attempt.id)
    .execute();
  await storeSlip(ctx, cipher, attempt.id, {
    ...cipher.open(SealedSlip, attempt.sealedSlip),
    caution: 'SentBack',
    reviewNote: withoutSsns(note),
  });
  await setOrderStatus(ctx.db, order, ORDER_STATUS.InProgress);
  // With the reviewer's name on it, the delay would tell the customer that something was found.
  if (dueOn > (order.expectedOn ?? ''))
    await addNote(anonymously(ctx), order, {
      kind: 'Delay',
      delayReason: 'SourceSlow',
      expectedOn: dueOn,
    });
  return true;
}
