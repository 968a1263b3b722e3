import { sql } from 'kysely';
import { type Task, TASK_LIMITS } from '../../../contract/accounts/tasks/tasks.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import type { TaskDefinition } from './definition.ts';
import { endEarly } from './end.ts';
import { COLUMNS, enqueueStep, presentTask, UNDER_WAY } from './queries.ts';

const START_LOCK = 7_311_150;

interface Order<R> {
  readonly request: R;
  readonly profileIds?: readonly number[];
  /** For a task without profiles, how many rows its file will have. */
  readonly total?: number;
  readonly label?: string;
  /** In place of the usual time after the task's end. */
  readonly fileExpiresAt?: string;
}

/** Starts take turns, so that two at the same moment cannot both find room. */
async function takeTurn({ db }: Context, userId: number | null): Promise<void> {
  await sql`select pg_advisory_xact_lock(${START_LOCK}, ${userId ?? 0})`.execute(db);
}

async function requireRoom(
  ctx: Context,
  definition: TaskDefinition,
  userId: number,
): Promise<void> {
  await takeTurn(ctx, userId);
  // Reports are limited by the hour instead, since a schedule starts many at once.
  const { running, bytes } = await ctx.db
    .selectFrom('tasks')
    .select([
      sql<number>`count(*) filter (where state = any(${UNDER_WAY}) and kind <> 'Report')`.as(
        'running',
      ),
      sql<number>`coalesce(sum(file_bytes) filter (where file_expires_at > ${ctx.now}), 0)`.as(
        'bytes',
      ),
    ])
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  const { atOnce, storedMb } = TASK_LIMITS;
  if (running >= atOnce) {
    throw conflict(
      `You have ${atOnce} tasks under way. Wait for one to end, or stop one under Background tasks`,
      'TooManyTasks',
    );
  }
  if (!('act' in definition) && bytes >= storedMb * 2 ** 20) {
    throw conflict(
      `The files of your tasks take more than ${storedMb} MB. Remove some under Background tasks`,
      'TooManyFiles',
    );
  }
}

/** Stores a task for a user, whatever else they have under way. It needs a limit of its own. */
export function addTask<R>(
  ctx: Context,
  definition: TaskDefinition<R>,
  userId: number | null,
  { request, profileIds: asked = [], total, ...rest }: Order<NoInfer<R>>,
): Promise<Task> {
  const profileIds = [...new Set(asked)];
  const isEmpty = 'act' in definition && profileIds.length === 0;
  return ctx.unconfined(async (firm) => {
    const task = await firm.db
      .insertInto('tasks')
      .values({
        ...rest,
        kind: definition.kind,
        userId,
        impersonatorId: ctx.actor?.impersonator?.id ?? null,
        ipAddress: userId === null ? null : ctx.client.ip,
        sealedRequest: ctx.keys.system.seal(definition.request, request),
        profileIds,
        total: total ?? profileIds.length,
        createdAt: ctx.now,
        ...(isEmpty && { state: 'Done', endedAt: ctx.now }),
      })
      .returning(COLUMNS)
      .executeTakeFirstOrThrow();
    await enqueueStep(firm, task);
    return presentTask(task, ctx.now);
  });
}

/** Starts a task for the signed-in user. */
export async function startTask<R>(
  ctx: UserContext,
  definition: TaskDefinition<R>,
  order: Order<NoInfer<R>>,
): Promise<Task> {
  await ctx.unconfined((firm) => requireRoom(firm, definition, ctx.actor.id));
  return addTask(ctx, definition, ctx.actor.id, order);
}

/** Starts work of the firm's own, in place of any of its kind that is still under way. */
export async function startFirmTask<R>(
  ctx: Context,
  definition: TaskDefinition<R>,
  order: Order<NoInfer<R>>,
): Promise<Task> {
  await takeTurn(ctx, null);
  const earlier = await ctx.db
    .selectFrom('tasks')
    .select(COLUMNS)
    .where('userId', 'is', null)
    .where('kind', '=', definition.kind)
    .where('state', 'in', UNDER_WAY)
    .forNoKeyUpdate()
    .execute();
  for (const task of earlier)
    await endEarly(ctx, definition, task, 'Stopped', 'A newer one took its place');
  return addTask(ctx, definition, null, order);
}
