import { sql } from 'kysely';
import * as z from 'zod';
import { isUnderWay, TASK_LIMITS } from '../../../contract/accounts/tasks/tasks.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { before } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Download } from '../../platform/http/route.ts';
import { every, on, type Worker } from '../../platform/jobs/job.ts';
import { conflict, Refusal, tooLarge } from '../../platform/problems.ts';
import { zipOf } from '../../platform/rendering/zip.ts';
import { requireRights } from './asker.ts';
import type { FileTask, Part } from './definition.ts';
import { presentTask, type TaskRow, UNDER_WAY } from './queries.ts';

const SealedFile = sealable(
  'report file',
  z.object({
    fileName: z.string(),
    contentType: z.string(),
    content: z.string(),
    stamp: z.unknown().optional(),
  }),
);

export const fileIsGone = (reason: string): Refusal => new Refusal(410, 'FileGone', reason);

/** Stores a part with the task's step, and gives the size of all its parts. */
export async function addPart(
  { db, keys }: Context,
  { id, step, fileBytes, createdAt }: TaskRow,
  { file: { bytes, ...file }, profileIds, stamp }: Part,
): Promise<number> {
  const size = fileBytes + bytes.length;
  if (size > TASK_LIMITS.fileMb * 2 ** 20)
    throw tooLarge(`The file would be larger than ${TASK_LIMITS.fileMb} MB. Ask for less at once`);
  await db
    .insertInto('taskParts')
    .values({
      taskId: id,
      place: step,
      // A profile that was disposed of before is in a list only as a stub.
      profileIds: sql`array(select id from unnest(${profileIds}::integer[]) as told (id)
        except select id from profiles where id = any(${profileIds}) and disposed_at <= ${createdAt})`,
      sealedFile: keys.system.seal(SealedFile, {
        ...file,
        stamp,
        content: bytes.toString('base64'),
      }),
    })
    .execute();
  return size;
}

export async function partsOf({ db, keys }: Context, taskId: number): Promise<Part[]> {
  const rows = await db
    .selectFrom('taskParts')
    .select(['profileIds', 'sealedFile'])
    .where('taskId', '=', taskId)
    .orderBy('place')
    .execute();
  return rows.map(({ profileIds, sealedFile }) => {
    const { content, stamp, ...file } = keys.system.open(SealedFile, sealedFile);
    return { profileIds, stamp, file: { ...file, bytes: Buffer.from(content, 'base64') } };
  });
}

async function requireAllSeen(db: Db, parts: readonly Part[]): Promise<void> {
  const ids = [...new Set(parts.flatMap(({ profileIds }) => profileIds))];
  const { seen } = await db
    .selectFrom('profiles')
    .select(sql<number>`count(*)`.as('seen'))
    .where('id', '=', anyOf(ids))
    .where('disposedAt', 'is', null)
    .executeTakeFirstOrThrow();
  if (seen < ids.length)
    throw fileIsGone('This file holds a profile that is gone or no longer yours. Make it again');
}

/** A task's file, if its asker may still have all that it holds. */
export async function fileOfTask<R>(
  ctx: UserContext,
  definition: FileTask<R>,
  task: TaskRow,
): Promise<Download> {
  if (isUnderWay(task)) throw conflict('The file is not ready yet');
  if (!presentTask(task, ctx.now).file) {
    const reason = task.state === 'Done' ? 'has expired' : 'was never finished';
    throw fileIsGone(task.problem ?? `This file ${reason}. Make it again`);
  }
  if (!isPermitted(definition.access, ctx.actor))
    throw fileIsGone('You are no longer allowed to have this file');
  requireRights(ctx.actor, task);
  const parts = await ctx.unconfined((firm) => partsOf(firm, task.id));
  await requireAllSeen(ctx.db, parts);
  const request = ctx.keys.system.open(definition.request, task.sealedRequest);
  const stamps = parts.map(({ stamp }) => stamp);
  await definition.requireCurrent?.(ctx, { taskId: task.id, request, stamps });
  const files = parts.map(({ file }) => file);
  if (!files[0]) throw fileIsGone('This file has just been removed. Make it again');
  return definition.zipName ? zipOf(files, definition.zipName(request)) : files[0];
}

/** Erases the files of tasks, and fails those of them that are still making theirs. */
export async function withdrawFiles(
  { db, now }: Context,
  taskIds: readonly number[],
  problem: string,
): Promise<void> {
  await db
    .updateTable('tasks')
    .set({
      problem,
      fileBytes: 0,
      state: sql`case when state = any(${UNDER_WAY}) then 'Failed' else state end`,
      endedAt: sql`coalesce(ended_at, ${now})`,
    })
    .where('id', '=', anyOf(taskIds))
    .execute();
  await db.deleteFrom('taskParts').where('taskId', '=', anyOf(taskIds)).execute();
}

async function withdrawDisposed(ctx: Context): Promise<void> {
  const { rows } = await sql<{ taskId: number }>`select distinct task_id from task_parts
    where exists (select from profiles where id = any(profile_ids) and disposed_at is not null)`.execute(
    ctx.db,
  );
  const problem = 'Some of the data in this file has been disposed of. Make it again';
  await withdrawFiles(
    ctx,
    rows.map(({ taskId }) => taskId),
    problem,
  );
}

async function forgetExpired({ db, now }: Context): Promise<void> {
  const expired = db.selectFrom('tasks').select('id').where('fileExpiresAt', '<=', now);
  await db.deleteFrom('taskParts').where('taskId', 'in', expired).execute();
  await db
    .deleteFrom('tasks')
    .where('createdAt', '<', before(now, { days: TASK_LIMITS.keptDays }))
    .where((task) => task.or([task('fileExpiresAt', 'is', null), task('fileExpiresAt', '<=', now)]))
    .execute();
}

export const fileWorkers: Worker[] = [
  on('profiles.disposed', 'withdraw-task-files', (caller) => caller.transaction(withdrawDisposed)),
  every('33 * * * *', 'forget-tasks', (caller) => caller.transaction(forgetExpired)),
];
