import { toCents, toDollars } from '../../../contract/fields.ts';
import type { Invoice, InvoiceLine, InvoiceTransaction } from '../../../contract/invoices.ts';
import type { Permission } from '../../../contract/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { seesOrder } from '../orders/index.ts';
import { requireSummary } from './list.ts';
import { paymentInstructions } from './terms.ts';
import { findOpenPayment } from './transactions.ts';

const NO_ORDER = { serviceId: null, orderId: null, orderNumber: null };

const sumOf = (lines: readonly InvoiceLine[]): number =>
  toDollars(lines.reduce((cents, { amount }) => cents + toCents(amount), 0));

function groupsOf<Key>(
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
    .select(['entry.id', 'kind', 'entry.amountCents', 'feeCents', 'madeOn', 'note'])
    .where('entry.invoiceId', '=', invoiceId)
    .orderBy('madeOn')
    .orderBy('entry.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    amount: toDollars(row.amountCents),
    cardFee: toDollars(row.feeCents ?? 0),
  }));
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
    paymentInstructions: await paymentInstructions(ctx.db),
  };
}
