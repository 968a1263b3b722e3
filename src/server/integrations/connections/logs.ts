import { sql } from 'kysely';
import {
  CONNECTION_LIMITS,
  type ConnectionCall,
  type ConnectionDelivery,
} from '../../../contract/integrations/connections/connections.ts';
import { DeliveryState } from '../../../contract/platform/choices.ts';
import type { Paged, PageQuery } from '../../../contract/platform/paging.ts';
import { isWorking } from '../../accounts/user-directory/index.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { pageOfLog } from '../../platform/db/log-page.ts';
import type { ServiceCall } from '../../platform/http/service-calls.ts';
import { every } from '../../platform/jobs/job.ts';
import { conflict, notFound } from '../../platform/problems.ts';
import { auditConnection } from './change.ts';
import { type ConnectionRow, serviceAccountOf } from './queries.ts';
import { sendDeliveries } from './send.ts';

export async function logCall({ db, now }: Context, call: ServiceCall): Promise<void> {
  const { accountId, method, route, status, code, milliseconds } = call;
  // A caller makes up the keys of its metadata, so they can be personal.
  const fields = [...new Set(call.fields.map((path) => path.replace(/^metadata\..*/, 'metadata')))];
  await sql`
    insert into connection_calls
      (customer_id, connection_id, method, route, status, code, fields, milliseconds, created_at)
    select customer_id, id, ${method}, ${route}, ${status}, ${code}, ${fields}, ${milliseconds}, ${now}
    from connections where account_id = ${accountId}`.execute(db);
}

export async function pageOfCalls(
  { db }: Context,
  connectionId: number,
  query: PageQuery & { 'Filter.IsRefused'?: boolean },
): Promise<Paged<ConnectionCall>> {
  const isRefused = query['Filter.IsRefused'];
  const log = db
    .selectFrom('connectionCalls')
    .where('connectionId', '=', connectionId)
    .$if(isRefused !== undefined, (all) => all.where('status', isRefused ? '>=' : '<', 400));
  return pageOfLog(log.selectAll(), query);
}

export async function pageOfNotices(
  { db }: Context,
  connectionId: number,
  query: PageQuery & { 'Filter.States': DeliveryState[] },
): Promise<Paged<ConnectionDelivery>> {
  const states = query['Filter.States'];
  const log = db
    .selectFrom('connectionDeliveries')
    .where('connectionId', '=', connectionId)
    .$if(states.length > 0, (all) => all.where('state', 'in', states));
  return pageOfLog(log.selectAll(), query);
}

/** Each message keeps its id, and gets all of its attempts again. */
export async function retryDeliveries(
  ctx: Context,
  row: ConnectionRow,
  deliveryId?: number,
): Promise<number> {
  if (!isWorking(await serviceAccountOf(ctx.db, row)))
    throw conflict('Resume the connection first');
  const { numUpdatedRows } = await ctx.db
    .updateTable('connectionDeliveries')
    .set({ state: 'Pending', failures: 0, nextAttemptAt: ctx.now })
    .where('connectionId', '=', row.id)
    .where((one) =>
      deliveryId
        ? one('id', '=', deliveryId)
        : one('state', 'in', ['Failed', 'Pending']).and('failures', '>', 0),
    )
    .executeTakeFirstOrThrow();
  const count = Number(numUpdatedRows);
  if (deliveryId && count === 0) throw notFound('Message');
  await auditConnection(ctx, 'connection.deliveries-retried', row, { count });
  await ctx.enqueue(sendDeliveries, {});
  return count;
}

export const trimLogs = every('27 * * * *', 'trim-connection-logs', (caller) =>
  caller.transaction(async ({ db, now }) => {
    const cutoff = before(now, { days: CONNECTION_LIMITS.logDays });
    await db
      .deleteFrom('connectionDeliveries')
      .where('createdAt', '<', cutoff)
      .where('nextAttemptAt', 'is', null)
      .execute();
    await sql`
      delete from connection_calls where id in (
        select id from (
          select id, created_at, row_number() over (partition by connection_id order by id desc) as place
          from connection_calls) as calls
        where place > ${CONNECTION_LIMITS.loggedCalls} or created_at < ${cutoff})`.execute(db);
  }),
);
