import type { Selectable, Updateable } from 'kysely';
import { NotificationKind } from '../../../contract/activity/notifications/notifications.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { NotificationSettings } from '../../platform/db/schema.gen.ts';

export type Preferences = Omit<Selectable<NotificationSettings>, 'userId'>;

/** What is left out is stored, so that a new kind reaches everyone. */
const DEFAULTS: Preferences = {
  mutedKinds: [],
  reminderDays: 1,
  emailMode: 'EveryNotification',
  unmailedKinds: ['OrderCompleted', 'DueSoon'],
};

export const allBut = (kinds: readonly NotificationKind[]): NotificationKind[] =>
  NotificationKind.options.filter((kind) => !kinds.includes(kind));

const settingRows = share<[userId: number]>()((db, userId) =>
  db.selectFrom('notificationSettings').selectAll().where('userId', '=', userId),
);

export async function preferencesOf(db: Db, userId: number): Promise<Preferences> {
  return (await settingRows(db, userId))[0] ?? DEFAULTS;
}

export async function savePreferences(
  db: Db,
  userId: number,
  change: Updateable<Preferences>,
): Promise<void> {
  await db
    .insertInto('notificationSettings')
    .values({ ...DEFAULTS, ...change, userId })
    .onConflict((clash) => clash.column('userId').doUpdateSet(change))
    .execute();
}
