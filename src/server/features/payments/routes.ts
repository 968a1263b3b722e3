import { sql } from 'kysely';
import * as calls from '../../../contract/card-payments.ts';
import { toDollars } from '../../../contract/fields.ts';
import { offsetOf, paged } from '../../../contract/paging.ts';
import { CARD_FORM_PATH } from '../../adapters/cards/gateway.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict } from '../../platform/problems.ts';
import { lockAccount, requireInvoiceToChange } from '../invoices/index.ts';
import { feePercentFor } from './card-fee.ts';
import { isOpen, recordOutcome, requirePayment } from './outcomes.ts';
import { payByCard } from './pay.ts';
import { isAbandoned } from './settle.ts';

const NEEDS_ATTENTION = sql`status in ('Started', 'Held', 'Unknown')
  or (status = 'Approved' and invoice_id is null)`;

export const routes: Route[] = [
  handle(calls.getCardConfig, async ({ db, adapters: { cards } }, { query }) => ({
    gateway: cards && { ...cards.form, formUrl: cards.form.origin + CARD_FORM_PATH },
    feePercent: await feePercentFor(db, query.customerId),
  })),

  handleInSteps(calls.payInvoice, (caller, { params: { id: invoiceId }, body }) =>
    payByCard(caller, body, async ({ db }) => {
      const { customerId, balance, invoiceNumber } = await requireInvoiceToChange(db, invoiceId);
      const description = `Invoice ${invoiceNumber}`;
      return { customerId, of: { invoiceId }, cents: balance, description };
    }),
  ),

  handle(calls.listCardPayments, async ({ db }, { query }) => {
    const { count } = await db
      .selectFrom('cardPayments')
      .select(sql<number>`count(*)`.as('count'))
      .executeTakeFirstOrThrow();
    const rows = await db
      .selectFrom('cardPayments')
      .innerJoin('customers', 'customers.id', 'cardPayments.customerId')
      .leftJoin('invoices', 'invoices.id', 'cardPayments.invoiceId')
      .selectAll('cardPayments')
      .select('shortName as customerName')
      .select(sql<string | null>`invoice_number::text`.as('invoiceNumber'))
      .orderBy(sql`(${NEEDS_ATTENTION})`, 'desc')
      .orderBy('startedAt', 'desc')
      .orderBy('cardPayments.id', 'desc')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    const items = rows.map((row) => ({
      ...row,
      amount: toDollars(row.amountCents),
      fee: toDollars(row.feeCents),
    }));
    return paged(query, items, count);
  }),

  handle(calls.resolveCardPayment, async (ctx, { params: { id }, body: { status, gatewayId } }) => {
    const { customerId } = await requirePayment(ctx.db, id);
    await lockAccount(ctx.db, customerId);
    const payment = await requirePayment(ctx.db, id);
    if (status === 'Refunded') {
      if (payment.status !== 'Approved' || payment.invoiceId)
        throw conflict('Only a payment that no transmit has used can be marked as refunded');
      await ctx.db.updateTable('cardPayments').set({ status }).where('id', '=', id).execute();
      await ctx.audit('payment.refunded', { customerId, details: { paymentId: id } });
      return;
    }
    if (!isOpen(payment)) throw conflict('This payment is already settled');
    if (payment.status === 'Started' && !isAbandoned(payment, ctx.now))
      throw conflict('The gateway may still answer. Wait two minutes');
    const outcome = { status, gatewayId: gatewayId ?? undefined, gatewayWord: 'entered by hand' };
    await recordOutcome(ctx, payment, outcome);
  }),
];
