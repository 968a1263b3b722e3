import { LEASE, type Line, startSenders } from '../sending/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { every, job, perform, type Worker } from '../../platform/jobs/job.ts';
import { type DeliveryRow, post, settle } from './attempt.ts';
import { lockWebhook, updateRow, type WebhookRow } from './queries.ts';

export const sendWebhooks = job('send-webhooks');

interface Claim {
  readonly webhook: WebhookRow;
  readonly delivery: DeliveryRow;
}

async function claimNext({ db, now }: Context, webhookId: number): Promise<Claim | undefined> {
  const webhook = await lockWebhook(db, webhookId);
  if (!webhook || webhook.offBecause || (webhook.busyUntil ?? '') > now) return undefined;
  const delivery = await db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where('webhookId', '=', webhookId)
    .where('nextAttemptAt', '<=', now)
    .orderBy('nextAttemptAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!delivery) return undefined;
  await updateRow(db, webhookId, { busyUntil: after(now, LEASE) });
  return { webhook, delivery };
}

async function dueIds({ db, now }: Context, limit: number): Promise<number[]> {
  const due = await db
    .selectFrom('webhooks')
    .select('id')
    .where('offBecause', 'is', null)
    .where((webhook) =>
      webhook.or([webhook('busyUntil', 'is', null), webhook('busyUntil', '<=', now)]),
    )
    .where((webhook) =>
      webhook.exists(
        webhook
          .selectFrom('webhookDeliveries')
          .select('id')
          .whereRef('webhookId', '=', 'webhooks.id')
          .where('nextAttemptAt', '<=', now),
      ),
    )
    .orderBy('id')
    .limit(limit)
    .execute();
  return due.map(({ id }) => id);
}

const LINE: Line<Claim> = {
  job: sendWebhooks,
  dueIds,
  claimNext,
  async deliver(caller, { webhook, delivery }) {
    const outcome = await post(caller, webhook, delivery);
    await caller.transaction((ctx) => settle(ctx, delivery, outcome));
  },
};

export const sendWorkers: Worker[] = [
  perform(sendWebhooks, (caller) => startSenders(caller, LINE)),
  every('* * * * *', 'retry-webhooks', (caller) => startSenders(caller, LINE)),
];
