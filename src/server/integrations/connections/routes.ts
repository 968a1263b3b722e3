import * as calls from '../../../contract/integrations/connections/connections.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { closeServiceAccount, requireMayManage } from '../../accounts/service-accounts/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { forbidden, found } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { auditConnection, changeConnection, insertConnection, replaceKey } from './change.ts';
import type { Connectors } from './connector.ts';
import { pageOfCalls, pageOfNotices, retryDeliveries } from './logs.ts';
import {
  type ConnectionRow,
  lockConnection,
  presentConnection,
  requireConnection,
  serviceAccountOf,
} from './queries.ts';

async function toChange(ctx: UserContext, id: number): Promise<ConnectionRow> {
  const row = found(await lockConnection(ctx.db, id), 'Connection');
  requireMayManage(ctx, await serviceAccountOf(ctx.db, row));
  return row;
}

export const connectionRoutes = (connectors: Connectors): Route[] => [
  handle(calls.listConnections, async (ctx, { query }) => {
    const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
    const theirs = ctx.db
      .selectFrom('connections')
      .innerJoin('customers', 'customers.id', 'customerId')
      .$if(customerIds !== null, (all) => all.where('customerId', '=', anyOf(customerIds ?? [])));
    const { total } = await theirs
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await theirs
      .select('connections.id')
      .orderBy('nameKey')
      .orderBy('connections.id')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    const items = await Promise.all(rows.map(({ id }) => presentConnection(ctx, connectors, id)));
    return paged(query, items, total);
  }),

  handle(calls.createConnection, async (ctx, { body }) => {
    const { id, key } = await insertConnection(ctx, connectors[body.kind], body);
    return { ...(await presentConnection(ctx, connectors, id)), key };
  }),

  handle(calls.getConnection, (ctx, { params }) => presentConnection(ctx, connectors, params.id)),

  handle(calls.updateConnection, async (ctx, { params, body }) => {
    const row = await toChange(ctx, params.id);
    await changeConnection(ctx, connectors[row.kind], row, body);
    return presentConnection(ctx, connectors, row.id);
  }),

  handle(calls.deleteConnection, async (ctx, { params }) => {
    const row = await toChange(ctx, params.id);
    await ctx.db.deleteFrom('connections').where('id', '=', row.id).execute();
    await closeServiceAccount(ctx, row.accountId);
    await auditConnection(ctx, 'connection.deleted', row);
  }),

  handle(calls.replaceConnectionKey, async (ctx, { params, body }) => {
    const row = await toChange(ctx, params.id);
    const key = await replaceKey(ctx, connectors[row.kind], row, body.keepsOldKey);
    return { ...(await presentConnection(ctx, connectors, row.id)), key };
  }),

  handle(calls.listConnectionCalls, async (ctx, { params, query }) =>
    pageOfCalls(ctx, (await requireConnection(ctx.db, params.id)).id, query),
  ),

  handle(calls.listConnectionDeliveries, async (ctx, { params, query }) => {
    const row = await requireConnection(ctx.db, params.id);
    // A message's type can tell of a result, such as that adverse action has begun.
    const { permissions } = await serviceAccountOf(ctx.db, row);
    if (permissions.includes('Orders.View') && !isPermitted('Orders.View', ctx.actor))
      throw forbidden();
    return pageOfNotices(ctx, row.id, query);
  }),

  handle(calls.retryConnectionDeliveries, async (ctx, { params, body }) => ({
    count: await retryDeliveries(ctx, await toChange(ctx, params.id), body.deliveryId),
  })),
];
