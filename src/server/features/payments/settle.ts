import { OpenPaymentStatus } from '../../../contract/invoices.ts';
import type { CardGateway } from '../../adapters/cards/gateway.ts';
import { before } from '../../platform/clock.ts';
import type { Caller } from '../../platform/context.ts';
import { every } from '../../platform/jobs/job.ts';
import { type PaymentRow, recordOutcome } from './outcomes.ts';

/** Longer than any call to the gateway lasts, so an attempt still 'Started' has lost its process. */
const ABANDONED_AFTER = { minutes: 2 };

/** The gateway's lists can lag, so absence counts only after this many searches and this long. */
const EMPTY_SEARCHES = 3;
const PATIENCE = { minutes: 30 };

async function settle(caller: Caller, cards: CardGateway, payment: PaymentRow): Promise<void> {
  const outcome = await cards.find(payment);
  await caller.transaction(async (ctx) => {
    if (outcome) return recordOutcome(ctx, payment, outcome);
    const emptySearches = payment.emptySearches + 1;
    const isLost = emptySearches >= EMPTY_SEARCHES && payment.startedAt < before(ctx.now, PATIENCE);
    const status = isLost ? 'Failed' : 'Unknown';
    await recordOutcome(ctx, payment, { status, gatewayWord: 'not found' });
    return ctx.db
      .updateTable('cardPayments')
      .set({ emptySearches })
      .where('id', '=', payment.id)
      .execute();
  });
}

/** Only ever asks the gateway. It never sends a charge again. */
export const settlePayments = every('* * * * *', 'settle-card-payments', async (caller) => {
  const { cards } = caller.adapters;
  if (!cards) return;
  const open = await caller.transaction(({ db, now }) =>
    db
      .selectFrom('cardPayments')
      .selectAll()
      .where('status', 'in', OpenPaymentStatus.options)
      .where((row) =>
        row('status', '<>', 'Started').or('startedAt', '<', before(now, ABANDONED_AFTER)),
      )
      .orderBy('id')
      .execute(),
  );
  for (const payment of open) {
    await settle(caller, cards, payment).catch((err: unknown) =>
      caller.log.error({ err, paymentId: payment.id }, 'could not look up a card payment'),
    );
  }
});

export const isAbandoned = ({ startedAt }: PaymentRow, now: string): boolean =>
  startedAt < before(now, ABANDONED_AFTER);
