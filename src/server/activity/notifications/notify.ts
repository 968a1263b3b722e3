import type { Insertable } from 'kysely';
import {
  ALWAYS_MAILED,
  type NotificationKind,
} from '../../../contract/activity/notifications/notifications.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import type { Permission } from '../../../contract/platform/permissions.ts';
import { isWorking, selectUsers, type User, userOf } from '../../accounts/user-directory/index.ts';
import { type OrderRow, requireOrderOf } from '../../orders/orders/index.ts';
import { before } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { answerTo, buildOnce } from '../../platform/db/prepared.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Notifications } from '../../platform/db/schema.gen.ts';
import { isWithinLimitOf } from '../../platform/user-scope.ts';
import { type ProfileRow, requireProfile } from '../../profiles/profiles/index.ts';
import { administratorIdsOf, followerIdsOf } from './followers.ts';
import { mailNotification } from './mail.ts';
import { type Preferences, preferencesOf } from './settings.ts';

export interface Occurrence {
  readonly kind: NotificationKind;
  readonly profileId: number;
  readonly orderId?: number;
  /** Tells this occurrence from others of its kind on the profile. Null if there is nothing to tell. */
  readonly occasion: (
    ctx: Context,
    profile: ProfileRow,
    order?: OrderRow,
  ) => Promise<string | null>;
  /** When it happened, where the record says. */
  readonly happenedAt?: (profile: ProfileRow, order?: OrderRow) => string | null | undefined;
  /** Who is told besides the followers. */
  readonly alsoFor?: (ctx: Context) => Promise<number[]>;
  readonly isFor?: (preferences: Preferences) => boolean;
}

const WITHOUT_RESULTS: readonly NotificationKind[] = [
  'ProfileCompleted',
  'DueSoon',
  'ConsentGiven',
  'ConsentRefused',
  'InvitationLapsed',
  'InvitationFailed',
  'CancellationAsked',
  'CancellationWithdrawn',
];

/** Jobs that catch up, after an outage or the demo's first start, fill the inbox without toasts. */
const PUSHED_FOR = { minutes: 15 };

function needsOf(kind: NotificationKind, order?: OrderRow): Permission[] {
  if (WITHOUT_RESULTS.includes(kind)) return ['Profiles.View'];
  return order?.sealedAlias ? ['Orders.View', 'Orders.ViewOtherNames'] : ['Orders.View'];
}

const userRows = share<[id: number]>()((db, id) => selectUsers(db).where('id', '=', id));

const findReader = async (db: Db, id: number): Promise<User | undefined> =>
  (await userRows(db, id)).map(userOf)[0];

export async function readersAmong(
  ctx: Context,
  ids: readonly number[],
  { id: profileId, customerId }: ProfileRow,
  needs: Permission[],
): Promise<User[]> {
  const { db } = ctx;
  const readers = [];
  for (const id of new Set(ids)) {
    const user = await findReader(db, id);
    const reaches = user?.role === 'BusinessOwner' || user?.customerIds.includes(customerId);
    if (!user || user.serviceKind || !reaches || !isWorking(user) || !isPermitted(needs, user))
      continue;
    if (await isWithinLimitOf(ctx, user, profileId)) readers.push(user);
  }
  return readers;
}

/** A connection tells its own system of these, and they ask nothing of anyone. */
const PROGRESS: readonly NotificationKind[] = [
  'ProfileCompleted',
  'OrderCompleted',
  'DueSoon',
  'DateChanged',
];

/**
 * Whether the administrators are told if none of the customer's people follows the profile. A
 * correction must be heard after all have left, and a connection cannot answer a fee or a question.
 */
async function mustBeHeard(
  { db }: Context,
  kind: NotificationKind,
  { enteredBy }: ProfileRow,
): Promise<boolean> {
  if (kind === 'ReportCorrected') return true;
  if (!enteredBy || PROGRESS.includes(kind)) return false;
  return Boolean((await findReader(db, enteredBy))?.serviceKind);
}

const insertOnce = buildOnce<Insertable<Notifications>>()((db, row) =>
  db
    .insertInto('notifications')
    .values(row)
    .onConflict((clash) => clash.doNothing())
    .returning('id'),
);

/** Tells a profile's followers, as far as they may see it and want to hear. */
export async function notifyWithin(ctx: Context, occurrence: Occurrence): Promise<void> {
  const { kind, profileId, orderId, isFor } = occurrence;
  const [profile, order] = await Promise.all([
    requireProfile(ctx.db, profileId),
    orderId ? requireOrderOf(ctx.db, profileId, orderId) : undefined,
  ]);
  const [occasion, followerIds] = await Promise.all([
    occurrence.occasion(ctx, profile, order),
    followerIdsOf(ctx.db, profile),
  ]);
  if (occasion === null) return;
  const needs = needsOf(kind, order);
  const isFresh =
    (occurrence.happenedAt?.(profile, order) ?? ctx.now) > before(ctx.now, PUSHED_FOR);
  const others = (await occurrence.alsoFor?.(ctx)) ?? [];
  const readers = await readersAmong(ctx, [...followerIds, ...others], profile, needs);
  if (
    readers.every(({ role }) => role === 'BusinessOwner') &&
    (await mustBeHeard(ctx, kind, profile))
  )
    readers.push(
      ...(await readersAmong(
        ctx,
        await administratorIdsOf(ctx.db, profile.customerId),
        profile,
        needs,
      )),
    );
  for (const user of readers) {
    const userId = user.id;
    const preferences = await preferencesOf(ctx.db, userId);
    if (isFor && !isFor(preferences)) continue;
    const isUrgent = ALWAYS_MAILED.includes(kind);
    const isMailed = isUrgent || !preferences.unmailedKinds.includes(kind);
    const awaitsSummary = isMailed && !isUrgent && preferences.emailMode === 'DailySummary';
    const inInbox = !preferences.mutedKinds.includes(kind);
    const insert = insertOnce(ctx.db, {
      customerId: profile.customerId,
      profileId,
      userId,
      orderId,
      kind,
      occasion,
      needs,
      status:
        order?.status ?? (profile.completedAt ? ORDER_STATUS.Completed : ORDER_STATUS.InProgress),
      dueOn: (order ?? profile).expectedOn,
      inInbox,
      awaitsSummary,
      createdAt: ctx.now,
    });
    const [added] = await answerTo(ctx.db, insert);
    if (!added) continue;
    if (isMailed && !awaitsSummary) await mailNotification(ctx, user, added.id);
    if (inInbox && isFresh)
      ctx.afterCommit(() => ctx.signals.send('push', `${userId} ${added.id}`));
  }
}

export const notify = (caller: Caller<null>, occurrence: Occurrence): Promise<void> =>
  caller.transaction((ctx) => notifyWithin(ctx, occurrence));
