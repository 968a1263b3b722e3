import { CONNECTION_LIMITS } from '../../../contract/integrations/connections/connections.ts';
import type { Post } from '../../adapters/outgoing-http/sender.ts';
import { before } from '../../platform/clock.ts';
import type { UserContext } from '../../platform/context.ts';
import { CONSENT_REFUSALS, SIGNATURES } from '../../platform/event-log.ts';
import { every, on, type Worker } from '../../platform/jobs/job.ts';
import {
  asConnection,
  type Notice,
  type OpenConnection,
  type Outbound,
  queueNotices,
  requireConnection,
} from '../connections/index.ts';
import type { HiringKind } from './connection.ts';
import { type HiringRequest, REPORT_EVENTS, statusOf } from './status.ts';
/** A hiring system assumes this much once its request has been answered. */
export const FIRST_STATUS = 'Invited';

/** A notice for each of the connection's stages whose status is not the one that it was last told. */
async function newsOf(
  ctx: UserContext,
  connection: Pick<OpenConnection, 'id'>,
  profileId: number,
): Promise<Notice[]> {
  const requests = await ctx.db
    .selectFrom('hiringRequests')
    .selectAll()
    .where((row) => row.and({ connectionId: connection.id, profileId, isClosed: false }))
    .orderBy('id')
    .forUpdate()
    .execute();
  const notices: Notice[] = [];
  for (const request of requests) {
    const { state, phase, changedAt, words } = await statusOf(ctx, request);
    // A stage that has stopped need not stop again, as when an expired profile is deleted.
    const told = phase === 'Stopped' ? phase : state + (changedAt ?? '');
    const turn = request.turn + 1;
    if (told === request.told) continue;
    await ctx.db
      .updateTable('hiringRequests')
      .set({ told, turn })
      .where('id', '=', request.id)
      .execute();
    notices.push({ type: words, ids: { requestId: request.id, turn } });
  }
  return notices;
}

export async function tellNews(
  ctx: UserContext,
  connection: Pick<OpenConnection, 'id' | 'customerId'>,
  profileId: number,
): Promise<void> {
  await queueNotices(ctx, connection, await newsOf(ctx, connection, profileId), { profileId });
}

interface Teller<K extends HiringKind> extends Pick<Outbound<K>, 'isAccepted'> {
  /** The operator's setting that names another address for the system. */
  readonly setting: 'GREENHOUSE_URL' | 'ASHBY_URL';
  postOf(
    ctx: UserContext,
    connection: OpenConnection<K>,
    request: HiringRequest,
  ): Promise<Post | null>;
}

export const statusUpdates = <K extends HiringKind>(teller: Teller<K>): Outbound<K> => ({
  events: [
    'invitation.sent',
    'invitation.resent',
    'invitation.undelivered',
    'invitation.lapsed',
    ...CONSENT_REFUSALS,
    ...SIGNATURES,
    'profile.transmitted',
    'profile.cancelled',
    ...REPORT_EVENTS,
  ],
  noticesOf: (ctx, connection, { profileId }) => newsOf(ctx, connection, profileId),
  async requestOf(ctx, connection, { type, ids: { requestId = 0, turn = 0 } }) {
    // A notice that a later one has overtaken has nothing to add.
    const request = await ctx.db
      .selectFrom('hiringRequests')
      .selectAll()
      .where((row) => row.and({ id: requestId, turn, isClosed: false }))
      .executeTakeFirst();
    if (!request) return null;
    // The demo's sample data must never reach a real hiring system.
    if (ctx.isDemo && !ctx.settings[teller.setting])
      return {
        url: `${ctx.publicUrl}/demo-api/v1/hiring-system`,
        headers: {},
        body: JSON.stringify({ type }),
      };
    return teller.postOf(ctx, connection, request);
  },
  isAccepted: teller.isAccepted,
});

export const deletionWorkers: Worker[] = [
  on('profile.deleted', 'tell-hiring-systems-of-deletion', (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      const requests = await ctx.db
        .updateTable('hiringRequests')
        .set({ profileDeletedAt: ctx.now })
        .where('profileId', '=', profileId)
        .returning('connectionId')
        .execute();
      for (const id of new Set(requests.map(({ connectionId }) => connectionId)))
        await asConnection(ctx, await requireConnection(ctx.db, id), (acting, connection) =>
          tellNews(acting, connection, profileId),
        );
    }),
  ),

  every('33 7 * * *', 'forget-deleted-hiring-requests', (caller) =>
    caller.transaction(({ db, now }) =>
      db
        .deleteFrom('hiringRequests')
        .where('profileDeletedAt', '<', before(now, { days: CONNECTION_LIMITS.logDays }))
        .execute(),
    ),
  ),
];
