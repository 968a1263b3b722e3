import { sql } from 'kysely';
import type { NotificationKind } from '../../../contract/activity/notifications/notifications.ts';
import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { addDays, before } from '../../platform/clock.ts';
import { CONSENT_REFUSALS, SIGNATURES } from '../../platform/event-log.ts';
import { atOnce, every, on, type Worker } from '../../platform/jobs/job.ts';
import { cancellationWorker } from './cancellation-requests.ts';
import { decisionWorkers } from './decision-workers.ts';
import { whoAskedToMonitor } from './followers.ts';
import { mailSummaries } from './mail.ts';
import { notify, notifyWithin } from './notify.ts';
import { isRosterRound, rosterWorkers } from './roster-workers.ts';

const KEPT = { days: 180 };

/** By where an invitation left its profile. A screening that started by itself needs nobody's attention. */
const INVITATION_ENDINGS: readonly (readonly [ProfileStatus, NotificationKind])[] = [
  ['Draft', 'ConsentGiven'],
  ['Cancelled', 'ConsentRefused'],
  ['Expired', 'InvitationLapsed'],
];

const remind = every('0 12 * * *', 'remind-of-due-dates', async (caller) => {
  const { today, due } = await caller.transaction(async (ctx) => {
    const day = await firmToday(ctx);
    const profiles = await ctx.db
      .selectFrom('profiles')
      .select(['id', 'expectedOn'])
      .where('stored', '=', false)
      .where('status', 'in', ['InProgress', 'InReview'])
      .where('expectedOn', '>', day)
      .where(
        sql<boolean>`expected_on <= ${day}::date + (select greatest(max(reminder_days), 1) from notification_settings)`,
      )
      .$narrowType<{ expectedOn: string }>()
      .execute();
    return { today: day, due: profiles };
  });
  for (const { id, expectedOn } of due) {
    await notify(caller, {
      kind: 'DueSoon',
      profileId: id,
      occasion: async (_, profile) => (profile.expectedOn === expectedOn ? expectedOn : null),
      isFor: ({ reminderDays }) => expectedOn <= addDays(today, reminderDays),
    });
  }
});

const forgetOld = every('40 7 * * *', 'forget-old-notifications', (caller) =>
  caller.transaction(({ db, now }) =>
    db
      .deleteFrom('notifications')
      .where('createdAt', '<', before(now, KEPT))
      .where((row) =>
        row.or([row('inInbox', '=', false), row.and({ isPinned: false, isFlagged: false })]),
      )
      .execute(),
  ),
);

export const workers: Worker[] = [
  remind,
  forgetOld,
  mailSummaries,
  ...decisionWorkers,
  ...rosterWorkers,
  cancellationWorker,

  atOnce('profile.completed', 'notify-of-completion', (firm, data) =>
    notifyWithin(firm, {
      ...data,
      kind: 'ProfileCompleted',
      occasion: async (ctx, profile) =>
        (await isRosterRound(ctx, profile)) ? null : profile.completedAt,
      happenedAt: ({ completedAt }) => completedAt,
    }),
  ),

  // The last order of a screening is told of as the screening's completion.
  atOnce('order.completed', 'notify-of-result', (firm, data) =>
    notifyWithin(firm, {
      ...data,
      kind: 'OrderCompleted',
      occasion: async (ctx, profile, order) =>
        profile.completedAt === order?.completedAt || (await isRosterRound(ctx, profile))
          ? null
          : String(data.orderId),
      happenedAt: (_, order) => order?.completedAt,
    }),
  ),

  on('order.delayed', 'notify-of-delay', (caller, data) =>
    notify(caller, { ...data, kind: 'DateChanged', occasion: async () => String(data.noteId) }),
  ),

  on('order.information-requested', 'notify-of-question', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'InformationRequested',
      occasion: async () => String(data.noteId),
    }),
  ),

  on('fee.raised', 'notify-of-fee', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'FeeRaised',
      async occasion({ db }) {
        const fee = await db
          .selectFrom('orderFees')
          .select(['status', 'amountCents'])
          .where('id', '=', data.feeId)
          .executeTakeFirst();
        return fee?.status === 'Pending' ? `${data.feeId} ${fee.amountCents}` : null;
      },
    }),
  ),

  on('invitation.undelivered', 'notify-of-failed-invitation', (caller, { profileId, messageId }) =>
    notify(caller, {
      profileId,
      kind: 'InvitationFailed',
      occasion: async () => String(messageId),
    }),
  ),

  on(
    [...SIGNATURES, ...CONSENT_REFUSALS, 'invitation.lapsed'],
    'notify-of-invitation-outcome',
    async (caller, { profileId }) => {
      const ended = await caller.transaction(({ db }) =>
        db
          .selectFrom('profiles')
          .innerJoin('invitations', 'invitations.profileId', 'profiles.id')
          .select(['status', 'expiresAt'])
          .where('profiles.id', '=', profileId)
          .executeTakeFirst(),
      );
      const [, kind] = INVITATION_ENDINGS.find(([status]) => status === ended?.status) ?? [];
      if (ended && kind)
        await notify(caller, { profileId, kind, occasion: async () => ended.expiresAt });
    },
  ),

  on('monitoring.alert-raised', 'notify-of-monitoring-alert', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'MonitoringAlert',
      occasion: async () => String(data.orderId),
      alsoFor: ({ db }) => whoAskedToMonitor(db, data.profileId),
    }),
  ),

  on('list-entry.removed', 'notify-of-list-removal', (caller, { profileId, editionId }) =>
    notify(caller, {
      profileId,
      kind: 'ListEntryRemoved',
      occasion: async () => String(editionId),
      alsoFor: ({ db }) => whoAskedToMonitor(db, profileId),
    }),
  ),

  on('monitoring.stopped', 'notify-of-monitoring-end', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'MonitoringEnded',
      async occasion({ db }) {
        const { stoppedBy } = await db
          .selectFrom('monitors')
          .select('stoppedBy')
          .where('id', '=', data.monitorId)
          .executeTakeFirstOrThrow();
        return stoppedBy === 'Customer' ? null : String(data.monitorId);
      },
      alsoFor: ({ db }) => whoAskedToMonitor(db, data.profileId),
    }),
  ),
];
