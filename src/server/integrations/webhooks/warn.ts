import { WEBHOOK_LIMITS } from '../../../contract/integrations/webhooks/webhooks.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { warnAdministrators } from '../sending/index.ts';
import { updateRow, urlOf, type WebhookRow } from './queries.ts';

const CAUSES = {
  Gone: 'answered "410 Gone", so we have turned it off',
  Failing: 'has accepted nothing for a day, so we have turned it off',
  GaveUp: `did not accept a message in ${WEBHOOK_LIMITS.attempts} attempts, although it accepted others`,
};

/** Tells the customer's administrators and primary contact. Of single messages, at most once a day. */
export async function warn(
  ctx: Context,
  webhook: WebhookRow,
  cause: keyof typeof CAUSES,
): Promise<void> {
  const isOn = cause === 'GaveUp';
  if (isOn && (webhook.warnedAt ?? '') > before(ctx.now, { hours: 24 })) return;
  await updateRow(ctx.db, webhook.id, { warnedAt: ctx.now });
  // The rest of an address can be a secret.
  const { host } = new URL(urlOf(ctx, webhook));
  await warnAdministrators(ctx, webhook.customerId, (customer) => ({
    subject: isOn
      ? `A webhook of ${customer} is missing messages`
      : `A webhook of ${customer} has been turned off`,
    paragraphs: [
      `The webhook "${webhook.name}" at ${host} ${CAUSES[cause]}.`,
      `Its messages stay in the log for ${WEBHOOK_LIMITS.logDays} days. Once the receiver works, ${isOn ? '' : 'turn the webhook on and '}replay what it missed.`,
    ],
    link: { label: 'Open the delivery log', path: `/admin/webhooks/${webhook.id}` },
  }));
}
