import { randomUUID } from 'node:crypto';
import {
  type Delivery,
  TEST_EVENT,
  WEBHOOK_LIMITS,
} from '../../../contract/integrations/webhooks/webhooks.ts';
import type { DeliveryState } from '../../../contract/platform/choices.ts';
import type { Paged, PageQuery } from '../../../contract/platform/paging.ts';
import { before } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { pageOfLog } from '../../platform/db/log-page.ts';
import { every } from '../../platform/jobs/job.ts';
import { conflict, found, notFound } from '../../platform/problems.ts';
import { post } from './attempt.ts';
import { auditWebhook, lockWebhook, type WebhookRow } from './queries.ts';
import { sendWebhooks } from './send.ts';

export async function pageOfDeliveries(
  { db }: Context,
  webhookId: number,
  query: PageQuery & { 'Filter.States': DeliveryState[] },
): Promise<Paged<Delivery>> {
  const states = query['Filter.States'];
  const log = db
    .selectFrom('webhookDeliveries')
    .where('webhookId', '=', webhookId)
    .$if(states.length > 0, (all) => all.where('state', 'in', states));
  return pageOfLog(log.selectAll(), query);
}

/** Goes out even while the webhook is off, and never changes its status. */
export async function sendTest(caller: Caller, webhook: WebhookRow): Promise<Delivery> {
  const { id: webhookId, customerId } = webhook;
  const createdAt = caller.clock.now();
  const message = {
    messageId: randomUUID(),
    body: JSON.stringify({
      type: TEST_EVENT,
      timestamp: createdAt,
      data: { customerId, webhookId },
    }),
  };
  const { attempt, isDelivered } = await post(caller, webhook, message);
  return caller.transaction(async (ctx) => {
    await auditWebhook(
      ctx,
      'webhook.tested',
      found(await lockWebhook(ctx.db, webhookId), 'Webhook'),
    );
    return ctx.db
      .insertInto('webhookDeliveries')
      .values({
        ...message,
        customerId,
        webhookId,
        type: TEST_EVENT,
        state: isDelivered ? 'Delivered' : 'Failed',
        attempts: JSON.stringify([attempt]),
        createdAt,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Each message keeps its id and body, and gets all of its attempts again. */
export async function replay(
  ctx: Context,
  webhook: WebhookRow,
  deliveryId?: number,
): Promise<number> {
  if (webhook.offBecause) throw conflict('Turn the webhook on first');
  const { numUpdatedRows } = await ctx.db
    .updateTable('webhookDeliveries')
    .set({ state: 'Pending', failures: 0, nextAttemptAt: ctx.now })
    .where('webhookId', '=', webhook.id)
    .where('type', '<>', TEST_EVENT)
    .where((row) =>
      deliveryId ? row('id', '=', deliveryId) : row('state', 'in', ['Failed', 'Skipped']),
    )
    .executeTakeFirstOrThrow();
  const count = Number(numUpdatedRows);
  if (deliveryId && count === 0) throw notFound('Message');
  await auditWebhook(ctx, 'webhook.replayed', webhook, { count });
  await ctx.enqueue(sendWebhooks, {});
  return count;
}

export const forgetOldDeliveries = every('23 * * * *', 'forget-webhook-deliveries', (caller) =>
  caller.transaction(({ db, now }) =>
    db
      .deleteFrom('webhookDeliveries')
      .where('createdAt', '<', before(now, { days: WEBHOOK_LIMITS.logDays }))
      .where('nextAttemptAt', 'is', null)
      .execute(),
  ),
);
