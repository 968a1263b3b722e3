import { type Selectable, sql, type Updateable } from 'kysely';
import {
  isUnderWay,
  type Task,
  TaskKind,
  type TaskState,
} from '../../../contract/accounts/tasks/tasks.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Tasks } from '../../platform/db/schema.gen.ts';
import { type InLane, job } from '../../platform/jobs/job.ts';

// The tasks' tables are the firm's alone, so everything here needs the firm's scope.

/** All but the list of profiles, which can be long. */
export const COLUMNS = [
  'id',
  'kind',
  'label',
  'userId',
  'impersonatorId',
  'ipAddress',
  'sealedRequest',
  'state',
  'step',
  'failures',
  'total',
  'done',
  'refused',
  'problem',
  'rights',
  'fileBytes',
  'fileExpiresAt',
  'createdAt',
  'endedAt',
] as const;

export type TaskRow = Pick<Selectable<Tasks>, (typeof COLUMNS)[number]>;

export const UNDER_WAY: TaskState[] = ['Queued', 'Running'];

/** A step that has thrown this often in a row is given up. */
export const MOST_FAILURES = 3;

export const findTask = (db: Db, id: number): Promise<TaskRow | undefined> =>
  db.selectFrom('tasks').select(COLUMNS).where('id', '=', id).executeTakeFirst();

/** Every change to a task holds its row first, so that a step and a stop take turns. */
export const lockTask = (db: Db, id: number): Promise<TaskRow | undefined> =>
  db.selectFrom('tasks').select(COLUMNS).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();

export const updateTask = (db: Db, id: number, change: Updateable<Tasks>): Promise<TaskRow> =>
  db
    .updateTable('tasks')
    .set(change)
    .where('id', '=', id)
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();

export async function nextProfileIds(db: Db, id: number, count: number): Promise<number[]> {
  const { ids } = await db
    .selectFrom('tasks')
    .select(sql<number[]>`profile_ids[done + 1 : done + ${count}]`.as('ids'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return ids;
}

export const taskStep = job<InLane & { taskId: number; step: number }>('task-step');

/** Each kind has a lane, so a transmit never waits for a print. Tasks of one kind take turns by steps. */
export const enqueueStep = (ctx: Context, { id, kind, step }: TaskRow): Promise<void> =>
  ctx.enqueue(
    taskStep,
    { taskId: id, step, lane: TaskKind.options.indexOf(kind) + 1, laneWidth: 1 },
    { isBulk: true },
  );

export function presentTask(task: TaskRow, now: string): Task {
  const { state, fileBytes: bytes, fileExpiresAt: expiresAt } = task;
  const hasFile = state === 'Done' && bytes > 0 && expiresAt !== null && expiresAt > now;
  return { ...task, file: hasFile ? { bytes, expiresAt } : null };
}

export const isAtStep = (task: TaskRow | undefined, step: number): task is TaskRow =>
  task !== undefined && isUnderWay(task) && task.step === step;
