import { type Expression, sql, type SqlBool } from 'kysely';
import type { Db } from './database.ts';

/** While this holds, no file may leave storage: the backup may have listed it and not yet copied it. */
export const BACKUP_IS_RUNNING: Expression<SqlBool> = sql`exists (
  select from backups where finished_at is null and started_at > now() - interval '1 day')`;

/** Runs a backup, and records it once it is whole. */
export async function asBackup<T>(db: Db, work: () => Promise<T>): Promise<T> {
  const { id } = await db
    .insertInto('backups')
    .defaultValues()
    .returning('id')
    .executeTakeFirstOrThrow();
  try {
    const result = await work();
    await db
      .updateTable('backups')
      .set({ finishedAt: sql`now()` })
      .where('id', '=', id)
      .execute();
    return result;
  } catch (error) {
    await db.deleteFrom('backups').where('id', '=', id).execute();
    throw error;
  }
}

export async function lastBackupAt(db: Db): Promise<string | undefined> {
  const last = await db
    .selectFrom('backups')
    .select('startedAt')
    .where('finishedAt', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.startedAt;
}
