import { sql } from 'kysely';
import type {
  Invoice,
  InvoiceLine,
  InvoiceTransaction,
} from '../../../contract/billing/invoices/invoices.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import type { Permission } from '../../../contract/platform/permissions.ts';
import { seesOrder } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { IS_REVERSIBLE } from './by-hand.ts';
import { requireSummary } from './list.ts';
import { paymentInstructions } from './terms.ts';
import { findOpenPayment, hasOpenRefund, IS_REVERSED, sumsOf } from './transactions.ts';

const NO_ORDER = { serviceId: null, orderId: null, orderNumber: null };

const sumOf = (lines: readonly InvoiceLine[]): number =>
  toDollars(lines.reduce((cents, { amount }) => cents + toCents(amount), 0));

export function groupsOf<Key>(
  lines: readonly InvoiceLine[],
  keyOf: (line: InvoiceLine) => Key,
): Map<Key, InvoiceLine[]> {
  const groups = new Map<Key, InvoiceLine[]>();
  for (const line of lines) {
    const key = keyOf(line);
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  }
  return groups;
}

/** As in the quote, a profile's orders that the reader may not see are one line that names nothing. */
async function linesOf(ctx: Context, invoiceId: number): Promise<InvoiceLine[]> {
  const may = (permission: Permission): boolean =>
    ctx.actor?.permissions.includes(permission) ?? true;
  const rows = await ctx.db
    .selectFrom('charges')
    .leftJoin('profiles', 'profiles.id', 'charges.profileId')
    .leftJoin('orders', 'orders.id', 'charges.orderId')
    .select(['charges.id', 'kind', 'description', 'amountCents', 'chargedOn', 'orderId'])
    .select(['charges.accountingCode', 'charges.profileId', 'profileNumber', 'profiles.name'])
    .select(['charges.orderedServiceId as serviceId', 'orderNumber', 'sealedAlias'])
    .select('isSuppressed as isCredited')
    .where('invoiceId', '=', invoiceId)
    .orderBy('charges.id')
    .execute();
  const lineOf = ({ name, amountCents, ...row }: (typeof rows)[number]): InvoiceLine => ({
    ...row,
    amount: toDollars(amountCents),
    profileName: may('Profiles.View') ? name : null,
    ...(!may('Orders.View') && NO_ORDER),
  });
  const hidden = rows.filter((row) => !seesOrder(ctx, row) && row.amountCents > 0).map(lineOf);
  const others = [...groupsOf(hidden, ({ profileId }) => profileId).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      ...first,
      ...NO_ORDER,
      kind: 'Order' as const,
      description: 'Other searches',
      amount: sumOf(group),
    })),
  );
  return [...rows.filter((row) => seesOrder(ctx, row)).map(lineOf), ...others].toSorted(
    (one, other) => (one.profileId ?? 0) - (other.profileId ?? 0),
  );
}

async function transactionsOf({ db }: Context, invoiceId: number): Promise<InvoiceTransaction[]> {
  const rows = await db
    .selectFrom('invoiceTransactions as entry')
    .leftJoin('cardPayments', 'cardPayments.id', 'entry.cardPaymentId')
    .leftJoin('cardRefunds', 'cardRefunds.id', 'entry.cardRefundId')
    .select(['entry.id', 'kind', 'entry.amountCents', 'madeOn', 'entry.note', 'reversesId'])
    .select([IS_REVERSED.as('isReversed'), IS_REVERSIBLE.as('isReversible')])
    .select(
      sql<number>`coalesce(card_payments.fee_cents, -card_refunds.fee_cents, 0)`.as('feeCents'),
    )
    .where('entry.invoiceId', '=', invoiceId)
    .orderBy('madeOn')
    .orderBy('entry.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    amount: toDollars(row.amountCents),
    cardFee: toDollars(row.feeCents),
  }));
}

/** How much has been refunded, counting a refund that is under way. Select it from `card_payments`. */
export const REFUNDED_CENTS = sql<number>`(
  select coalesce(sum(refund.amount_cents), 0)::bigint from card_refunds refund
  where refund.card_payment_id = card_payments.id and refund.status <> 'Failed')`;

async function refundableCards(
  { db, adapters }: Context,
  invoiceId: number,
): Promise<Invoice['refundableCards']> {
  if (!adapters.cards) return [];
  const rows = await db
    .selectFrom('cardPayments')
    .select(['id', 'card', sql<number>`amount_cents - ${REFUNDED_CENTS}`.as('cents')])
    .where((payment) => payment.and({ invoiceId, status: 'Approved' }))
    .orderBy('id', 'desc')
    .execute();
  return rows
    .filter(({ cents }) => cents > 0)
    .map((row) => ({ ...row, amount: toDollars(row.cents) }));
}

export async function requireInvoice(ctx: Context, id: number): Promise<Invoice> {
  const summary = await requireSummary(ctx, id);
  const heading = await ctx.db
    .selectFrom('invoices')
    .select(['periodStart', 'periodEnd', 'billedTo', 'billedAddress'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const lines = await linesOf(ctx, id);
  const accountingCodes = [...groupsOf(lines, ({ accountingCode }) => accountingCode)]
    .map(([code, group]) => ({ code, amount: sumOf(group) }))
    .toSorted((one, other) => other.amount - one.amount);
  return {
    ...summary,
    ...heading,
    lines,
    accountingCodes,
    transactionList: await transactionsOf(ctx, id),
    openPayment: await findOpenPayment(ctx.db, { invoiceId: id }),
    hasOpenRefund: await hasOpenRefund(ctx.db, id),
    refundable: toDollars((await sumsOf(ctx.db, id)).refundable),
    refundableCards: await refundableCards(ctx, id),
    paymentInstructions: await paymentInstructions(ctx.db),
  };
}
