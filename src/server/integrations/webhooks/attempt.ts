import type { Selectable } from 'kysely';
import { WEBHOOK_LIMITS } from '../../../contract/integrations/webhooks/webhooks.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { sign } from '../../platform/crypto/signatures.ts';
import type { WebhookDeliveries } from '../../platform/db/schema.gen.ts';
import {
  auditWebhook,
  lockWebhook,
  secretsOf,
  turnOff,
  updateRow,
  urlOf,
  type WebhookRow,
} from './queries.ts';
import { LOGGED_ATTEMPTS, nextTry, type Outcome, tryPost } from '../sending/index.ts';
import { warn } from './warn.ts';

export type DeliveryRow = Selectable<WebhookDeliveries>;

export const post = (
  caller: Caller,
  webhook: WebhookRow,
  { messageId, body }: Pick<DeliveryRow, 'messageId' | 'body'>,
): Promise<Outcome> =>
  tryPost(caller, {
    url: urlOf(caller, webhook),
    headers: {
      ...sign(secretsOf(caller, webhook), messageId, body, caller.clock.now()),
      'user-agent': 'screening-portal',
    },
    body,
  });

/** Logs an attempt, frees the webhook for its next one, and acts on a lasting failure. */
export async function settle(ctx: Context, sent: DeliveryRow, outcome: Outcome): Promise<void> {
  const { db, now } = ctx;
  const { attempt, isDelivered, pausedUntil } = outcome;
  const webhook = await lockWebhook(db, sent.webhookId);
  if (!webhook) return;
  await updateRow(db, webhook.id, {
    busyUntil: pausedUntil,
    ...(isDelivered
      ? { deliveredAt: now, failingSince: null }
      : { failingSince: webhook.failingSince ?? now }),
  });

  // Read again: it can have been replayed or skipped while the post was under way.
  const delivery = await db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where('id', '=', sent.id)
    .executeTakeFirst();
  if (!delivery) return;
  const attempts = [...delivery.attempts, attempt].slice(-LOGGED_ATTEMPTS);
  const failures = delivery.failures + Number(!isDelivered);
  const isGone = attempt.status === 410;
  const retryAt =
    isDelivered || isGone || webhook.offBecause ? null : nextTry(failures, now, pausedUntil);
  const unsent = retryAt ? 'Pending' : 'Failed';
  await db
    .updateTable('webhookDeliveries')
    .set({
      attempts: JSON.stringify(attempts),
      failures,
      state: isDelivered ? 'Delivered' : unsent,
      nextAttemptAt: retryAt,
    })
    .where('id', '=', delivery.id)
    .execute();
  if (isDelivered || retryAt || webhook.offBecause) return;

  const firstTry = attempts.at(-WEBHOOK_LIMITS.attempts)?.at ?? now;
  if (!isGone && (webhook.deliveredAt ?? '') > firstTry) return warn(ctx, webhook, 'GaveUp');
  const reason = isGone ? 'Gone' : 'Failing';
  await turnOff(db, webhook.id, reason);
  await auditWebhook(ctx, 'webhook.turned-off', webhook, { reason });
  await warn(ctx, webhook, reason);
}
