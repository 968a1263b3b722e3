import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { type Feed, loggedEventsOf } from '../../platform/event-log.ts';
import { job, perform, type Worker } from '../../platform/jobs/job.ts';
import type { Connector, Connectors, Notice, OpenConnection } from './connector.ts';
import { asConnection, requireConnection } from './queries.ts';
import { sendDeliveries, unlessRefused } from './send.ts';

type Ref = Pick<OpenConnection, 'id' | 'customerId'>;

/** Has the connection hear of the profile's events, from the start of this transaction on. */
export async function followProfile(
  { db, now }: Context,
  { id, customerId }: Ref,
  profileId: number,
): Promise<void> {
  await db
    .insertInto('connectionProfiles')
    .values({ customerId, connectionId: id, profileId, since: now })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

/** Queues messages. A connector calls this itself only for what is no event of a profile. */
export async function queueNotices(
  ctx: Context,
  { id: connectionId, customerId }: Ref,
  notices: readonly Notice[],
  { profileId = null as number | null, createdAt = ctx.now } = {},
): Promise<void> {
  if (notices.length === 0) return;
  const waiting = {
    customerId,
    connectionId,
    profileId,
    state: 'Pending' as const,
    nextAttemptAt: ctx.now,
    createdAt,
  };
  await ctx.db
    .insertInto('connectionDeliveries')
    .values(notices.map(({ type, ids = {} }) => ({ ...waiting, type, ids: JSON.stringify(ids) })))
    .execute();
  await ctx.enqueue(sendDeliveries, {});
}

/** Gives each connection the events that it has not had, so a job that runs twice tells nothing twice. */
async function catchUp(ctx: Context, connectors: Connectors, profileId: number): Promise<void> {
  const followers = await ctx.db
    .selectFrom('connectionProfiles')
    // The driver gives the members of a bigint array as text.
    .select(['connectionId', 'since', sql<number[]>`to_json(told_event_ids)`.as('told')])
    .where('profileId', '=', profileId)
    .orderBy('connectionId')
    .forUpdate()
    .execute();
  for (const { connectionId, since, told } of followers) {
    const row = await requireConnection(ctx.db, connectionId);
    const { outbound }: Connector = connectors[row.kind];
    const logged = await loggedEventsOf(ctx, profileId, outbound?.events ?? [], since);
    const events = logged.filter(({ id }) => !told.includes(id));
    if (!outbound || events.length === 0) continue;
    await asConnection(ctx, row, async (acting, connection) => {
      for (const event of events) {
        const notices = await unlessRefused(outbound.noticesOf(acting, connection, event));
        await queueNotices(acting, connection, notices ?? [], {
          profileId,
          createdAt: event.occurredAt,
        });
      }
    });
    await ctx.db
      .updateTable('connectionProfiles')
      .set({ toldEventIds: [...told, ...events.map(({ id }) => id)] })
      .where((one) => one.and({ connectionId, profileId }))
      .execute();
  }
}

const readEvents = job<{ profileId: number }>('read-events-for-connections');

export const feedOf = (connectors: Connectors): Feed => ({
  job: readEvents,
  listeners: new Map(
    Object.entries(connectors).map(([kind, { outbound }]) => [
      `connector ${kind}`,
      outbound?.events ?? [],
    ]),
  ),
});

export const feedWorker = (connectors: Connectors): Worker =>
  perform(readEvents, (caller, { profileId }) =>
    caller.transaction((ctx) => catchUp(ctx, connectors, profileId)),
  );
