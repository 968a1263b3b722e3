import { type Selectable, sql } from 'kysely';
import { CONNECTION_LIMITS } from '../../../contract/integrations/connections/connections.ts';
import { isWorking } from '../../accounts/user-directory/index.ts';
import type { Post } from '../../adapters/outgoing-http/sender.ts';
import { after, before } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import type { ConnectionDeliveries } from '../../platform/db/schema.gen.ts';
import { every, job, perform, type Worker } from '../../platform/jobs/job.ts';
import { Refusal } from '../../platform/problems.ts';
import {
  LEASE,
  type Line,
  LOGGED_ATTEMPTS,
  nextTry,
  type Outcome,
  startSenders,
  tryPost,
  warnAdministrators,
} from '../sending/index.ts';
import type { Connector, Connectors } from './connector.ts';
import {
  asConnection,
  type ConnectionRow,
  lockConnection,
  serviceAccountOf,
  updateConnectionRow,
} from './queries.ts';

export const sendDeliveries = job('send-connection-deliveries');

interface Claim {
  readonly row: ConnectionRow;
  readonly delivery: Selectable<ConnectionDeliveries>;
}

/** Null for what the service account may not read, or what is gone. */
export const unlessRefused = <T>(work: Promise<T>): Promise<T | null> =>
  work.catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });

/** A paused connection's messages wait for it. */
async function dueIds({ db, now }: Context, limit: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select connections.id from connections join users on users.id = account_id
    where status = 'Active' and (busy_until is null or busy_until <= ${now})
      and exists (select from connection_deliveries
        where connection_id = connections.id and next_attempt_at <= ${now})
    order by 1 limit ${limit}`.execute(db);
  return rows.map(({ id }) => id);
}

async function claimNext({ db, now }: Context, connectionId: number): Promise<Claim | undefined> {
  const row = await lockConnection(db, connectionId);
  if (!row || (row.busyUntil ?? '') > now || !isWorking(await serviceAccountOf(db, row)))
    return undefined;
  const delivery = await db
    .selectFrom('connectionDeliveries')
    .selectAll()
    .where('connectionId', '=', connectionId)
    .where('nextAttemptAt', '<=', now)
    .orderBy('nextAttemptAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (delivery) await updateConnectionRow(db, connectionId, { busyUntil: after(now, LEASE) });
  return delivery && { row, delivery };
}

/** Null if there is nothing to send. */
async function attemptDelivery(
  caller: Caller,
  { outbound }: Connector,
  { row, delivery }: Claim,
): Promise<Outcome | null> {
  if (!outbound) return null;
  let request: Post | null;
  try {
    request = await unlessRefused(
      caller.transaction((ctx) =>
        asConnection(ctx, row, (acting, connection) =>
          outbound.requestOf(acting, connection, delivery),
        ),
      ),
    );
  } catch (err) {
    // It counts as a failure, or one message that cannot be made would hold up all behind it.
    caller.log.error({ err, deliveryId: delivery.id }, "could not make a connection's message");
    const attempt = { at: caller.clock.now(), status: 'Unreachable' as const, milliseconds: 0 };
    return { attempt, isDelivered: false, pausedUntil: null };
  }
  return request && tryPost(caller, request, outbound.isAccepted);
}

async function warnOfLoss(
  ctx: Context,
  { id, customerId, name, warnedAt }: ConnectionRow,
): Promise<void> {
  if ((warnedAt ?? '') > before(ctx.now, { hours: 24 })) return;
  await updateConnectionRow(ctx.db, id, { warnedAt: ctx.now });
  await warnAdministrators(ctx, customerId, (customer) => ({
    subject: `A connection of ${customer} is missing messages`,
    paragraphs: [
      `The system behind the connection "${name}" did not accept a message for a day, so it may show an old status.`,
      `The messages stay in the log for ${CONNECTION_LIMITS.logDays} days. Once the system works, retry them.`,
    ],
    link: { label: 'Open the connection', path: `/admin/connections/${id}?tab=deliveries` },
  }));
}

async function settle(ctx: Context, claim: Claim, outcome: Outcome | null): Promise<void> {
  const { db, now } = ctx;
  const row = await lockConnection(db, claim.row.id);
  if (!row) return;
  const { id } = claim.delivery;
  const change = db.updateTable('connectionDeliveries').where('id', '=', id);
  await updateConnectionRow(db, row.id, {
    busyUntil: outcome?.pausedUntil ?? null,
    ...(outcome && { failingSince: outcome.isDelivered ? null : (row.failingSince ?? now) }),
  });
  if (!outcome) {
    await change.set({ state: 'Skipped', nextAttemptAt: null }).execute();
    return;
  }

  // Someone can have retried it while the request was under way.
  const delivery = await db
    .selectFrom('connectionDeliveries')
    .select(['attempts', 'failures'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!delivery) return;
  const { attempt, isDelivered, pausedUntil } = outcome;
  const failures = delivery.failures + Number(!isDelivered);
  const nextAttemptAt = isDelivered ? null : nextTry(failures, now, pausedUntil);
  const unsent = nextAttemptAt ? 'Pending' : 'Failed';
  await change
    .set({
      attempts: JSON.stringify([...delivery.attempts, attempt].slice(-LOGGED_ATTEMPTS)),
      failures,
      state: isDelivered ? 'Delivered' : unsent,
      nextAttemptAt,
    })
    .execute();
  if (!isDelivered && !nextAttemptAt) await warnOfLoss(ctx, row);
}

export function deliveryWorkers(connectors: Connectors): Worker[] {
  const receivers: Line<Claim> = {
    job: sendDeliveries,
    dueIds,
    claimNext,
    async deliver(caller, claim) {
      const outcome = await attemptDelivery(caller, connectors[claim.row.kind], claim);
      await caller.transaction((ctx) => settle(ctx, claim, outcome));
    },
  };
  return [
    perform(sendDeliveries, (caller) => startSenders(caller, receivers)),
    every('* * * * *', 'retry-connection-deliveries', (caller) => startSenders(caller, receivers)),
  ];
}
