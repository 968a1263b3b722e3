import * as calls from '../../../contract/integrations/webhooks/webhooks.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { forbidden, found } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { requireTarget } from '../sending/index.ts';
import { pageOfDeliveries, replay, sendTest } from './deliveries.ts';
import {
  auditWebhook,
  changeWebhook,
  insertWebhook,
  lockWebhook,
  present,
  replaceSecret,
  requireWebhook,
  selectWebhooks,
  type WebhookRow,
} from './queries.ts';

const TESTS: Limit = { name: 'webhook tests', max: 30, minutes: 10 };

function requirePermissions({ actor }: UserContext): void {
  if (!isPermitted(calls.WEBHOOK_PERMISSIONS, actor)) throw forbidden();
}

function toRead(ctx: UserContext, id: number): Promise<WebhookRow> {
  requirePermissions(ctx);
  return requireWebhook(ctx.db, id);
}

async function toChange(ctx: UserContext, id: number): Promise<WebhookRow> {
  requirePermissions(ctx);
  return found(await lockWebhook(ctx.db, id), 'Webhook');
}

const shown = async (ctx: UserContext, id: number): Promise<calls.Webhook> =>
  present(ctx, await toRead(ctx, id));

export const routes: Route[] = [
  handle(calls.listWebhooks, async (ctx, { query }) => {
    requirePermissions(ctx);
    const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
    const theirs = selectWebhooks(ctx.db).$if(customerIds !== null, (all) =>
      all.where('customerId', '=', anyOf(customerIds ?? [])),
    );
    const { total } = await theirs
      .clearSelect()
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await theirs
      .orderBy('nameKey')
      .orderBy('webhooks.id')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    return paged(
      query,
      rows.map((row) => present(ctx, row)),
      total,
    );
  }),

  handle(calls.createWebhook, async (ctx, { body }) => {
    requirePermissions(ctx);
    requireTarget(ctx, body.url, 'url');
    const { id, secret } = await insertWebhook(ctx, body);
    return { ...(await shown(ctx, id)), secret };
  }),

  handle(calls.getWebhook, (ctx, { params }) => shown(ctx, params.id)),

  handle(calls.updateWebhook, async (ctx, { params, body }) => {
    const webhook = await toChange(ctx, params.id);
    if (body.url !== present(ctx, webhook).url) requireTarget(ctx, body.url, 'url');
    await changeWebhook(ctx, webhook, body);
    return shown(ctx, webhook.id);
  }),

  handle(calls.deleteWebhook, async (ctx, { params }) => {
    const webhook = await toChange(ctx, params.id);
    await ctx.db.deleteFrom('webhooks').where('id', '=', webhook.id).execute();
    await auditWebhook(ctx, 'webhook.deleted', webhook);
  }),

  handle(calls.replaceWebhookSecret, async (ctx, { params, body }) => {
    const secret = await replaceSecret(ctx, await toChange(ctx, params.id), body.keepsOldSecret);
    return { ...(await shown(ctx, params.id)), secret };
  }),

  handleInSteps(calls.testWebhook, async (caller, { params }) => {
    const webhook = await caller.transaction((ctx) => toRead(ctx, params.id));
    await spend(caller, TESTS, String(webhook.customerId));
    return sendTest(caller, webhook);
  }),

  handle(calls.listDeliveries, async (ctx, { params, query }) =>
    pageOfDeliveries(ctx, (await toRead(ctx, params.id)).id, query),
  ),

  handle(calls.replayDeliveries, async (ctx, { params, body }) => ({
    count: await replay(ctx, await toChange(ctx, params.id), body.deliveryId),
  })),
];
