import type { CheckrWebhook } from '../../../contract/integrations/checkr/definition.ts';
import { ListQuery, NewCheckrWebhook } from '../../../contract/integrations/checkr/requests.ts';
import type { NoticeIds } from '../../../contract/integrations/connections/connections.ts';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import type { Context, Environment } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { changeOwnSettings, type Notice, serve } from '../connections/index.ts';
import { requireTarget } from '../sending/index.ts';
import { type Checkr, envelopeOfAll, headOf, idOf, timeOf, timeOrNull } from './objects.ts';

// They are settings of the connection, so that its page shows where its messages go.

export const webhookIdOf = ({ keys }: Environment, { url }: CheckrWebhook): number =>
  keys.lookupHash('Checkr webhook', url).readUInt32BE();

/** Each type once for each of the connection's addresses. */
export const noticesFor = (
  environment: Environment,
  { settings }: Checkr,
  types: readonly string[],
  ids: NoticeIds = {},
): Notice[] =>
  types.flatMap((type) =>
    settings.webhooks.map((webhook) => ({
      type,
      ids: { ...ids, webhookId: webhookIdOf(environment, webhook) },
    })),
  );

const presentWebhook = (ctx: Context, { customerId }: Checkr, webhook: CheckrWebhook): object => ({
  ...headOf('webhook', webhookIdOf(ctx, webhook)),
  account_id: idOf('account', customerId),
  application_id: null,
  webhook_url: webhook.url,
  include_object: webhook.includesObject,
  created_at: timeOrNull(webhook.createdAt),
  deleted_at: null,
});

const requireCheckrWebhook = (ctx: Context, { settings }: Checkr, id: string): CheckrWebhook =>
  found(
    settings.webhooks.find((one) => idOf('webhook', webhookIdOf(ctx, one)) === id),
    'Webhook',
  );

export const webhookRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    {
      method: 'POST',
      path: '/webhooks',
      access: WHOLE_REPORT,
      body: NewCheckrWebhook,
      status: 201,
    },
    async (ctx, { connection, body }) => {
      if (body.live === false && !ctx.isDemo)
        throw invalidField('live', 'This portal has no test environment, so every webhook is live');
      requireTarget(ctx, body.webhook_url, 'webhook_url');
      const webhook = {
        url: body.webhook_url,
        includesObject: body.include_object ?? false,
        createdAt: ctx.now,
      };
      await changeOwnSettings(ctx, connection, (settings) => {
        if (settings.webhooks.some(({ url }) => url === webhook.url))
          throw conflict('This address already has a webhook', 'Duplicate');
        return { ...settings, webhooks: [...settings.webhooks, webhook] };
      });
      return presentWebhook(ctx, connection, webhook);
    },
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/webhooks', access: WHOLE_REPORT, query: ListQuery },
    async (ctx, { connection, query }) =>
      envelopeOfAll(
        ctx,
        '/webhooks',
        query,
        connection.settings.webhooks.map((one) => presentWebhook(ctx, connection, one)),
      ),
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/webhooks/{id}', access: WHOLE_REPORT },
    async (ctx, { connection, params }) =>
      presentWebhook(ctx, connection, requireCheckrWebhook(ctx, connection, params.id)),
  ),

  serve(
    'Checkr',
    { method: 'DELETE', path: '/webhooks/{id}', access: WHOLE_REPORT },
    async (ctx, { connection, params }) => {
      const webhook = requireCheckrWebhook(ctx, connection, params.id);
      await changeOwnSettings(ctx, connection, (settings) => ({
        ...settings,
        webhooks: settings.webhooks.filter(({ url }) => url !== webhook.url),
      }));
      return { ...presentWebhook(ctx, connection, webhook), deleted_at: timeOf(ctx.now) };
    },
  ),
];
