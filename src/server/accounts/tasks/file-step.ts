import { TASK_LIMITS } from '../../../contract/accounts/tasks/tasks.ts';
import type { AuditEntry } from '../../platform/audit.ts';
import { after } from '../../platform/clock.ts';
import type { Actor, Caller, Context } from '../../platform/context.ts';
import { conflict, found } from '../../platform/problems.ts';
import { asAsker, requireAsker, requireRights, rightsOf } from './asker.ts';
import type { FileTask, Reader } from './definition.ts';
import { addPart, partsOf } from './files.ts';
import { addItems } from './items.ts';
import { enqueueStep, isAtStep, lockTask, type TaskRow, updateTask } from './queries.ts';

type Definition = FileTask<unknown>;
type Audit = [action: string, entries: AuditEntry[]];

/** One step's view of its task. */
interface Step {
  readonly reader: Reader;
  readonly work: { readonly taskId: number; readonly request: unknown };
  /** Runs the work and writes the reader's audit rows, unless the task has moved on meanwhile. */
  readonly commit: (work: (ctx: Context, task: TaskRow) => Promise<void>) => Promise<void>;
}

async function requireEntitled(
  ctx: Context,
  definition: Definition,
  task: TaskRow,
): Promise<Actor> {
  const actor = found((await requireAsker(ctx, definition, task)) ?? undefined, 'User');
  requireRights(actor, task);
  return actor;
}

async function openStep(
  caller: Caller<null>,
  definition: Definition,
  task: TaskRow,
): Promise<Step> {
  const actor = await caller.transaction(async (ctx) => {
    await ctx.db
      .updateTable('tasks')
      .set({ state: 'Running' })
      .where((row) => row.and({ id: task.id, state: 'Queued' }))
      .execute();
    return requireEntitled(ctx, definition, task);
  });
  const audits: Audit[] = [];
  const reader: Reader = {
    ...caller,
    actor,
    async transaction(read) {
      const held: Audit[] = [];
      const audit: Context['audit'] = async (action, ...entries) => {
        held.push([action, entries]);
      };
      const answer = await caller.transaction((ctx) =>
        asAsker({ ...ctx, audit }, task, actor, read),
      );
      audits.push(...held);
      return answer;
    },
  };
  const commit: Step['commit'] = (work) =>
    caller.transaction(async (ctx) => {
      const held = await lockTask(ctx.db, task.id);
      if (!isAtStep(held, task.step)) return;
      await asAsker(ctx, task, actor, async (own) => {
        for (const [action, entries] of audits) await own.audit(action, ...entries);
      });
      const rights = definition.checksOwnRights ? [] : rightsOf(actor);
      await updateTask(ctx.db, task.id, { rights, failures: 0 });
      await work(ctx, held);
    });
  const request = caller.keys.system.open(definition.request, task.sealedRequest);
  return { reader, commit, work: { taskId: task.id, request } };
}

async function makePart(
  { reader, work, commit }: Step,
  definition: Definition,
  place: number,
  profileIds: number[],
): Promise<void> {
  const made = await definition.makePart?.(reader, { ...work, profileIds, place });
  const { part, outcomes = [] } = made ?? {};
  await commit(async (ctx, task) => {
    await addItems(ctx, task, outcomes);
    const next = await updateTask(ctx.db, task.id, {
      step: task.step + 1,
      done: task.done + (made?.outcomes ?? profileIds).length,
      refused: task.refused + outcomes.filter(({ isRefused }) => isRefused).length,
      fileBytes: part ? await addPart(ctx, task, part) : task.fileBytes,
    });
    await enqueueStep(ctx, next);
  });
}

async function finish(
  caller: Caller<null>,
  { reader, work, commit }: Step,
  definition: Definition,
): Promise<void> {
  const parts = definition.finish
    ? await caller.transaction((ctx) => partsOf(ctx, work.taskId))
    : [];
  const whole = await definition.finish?.(reader, {
    ...work,
    parts: parts.map(({ file }) => file),
  });
  await commit(async (ctx, task) => {
    const { id, fileExpiresAt } = task;
    let { fileBytes } = task;
    if (whole) {
      await ctx.db.deleteFrom('taskParts').where('taskId', '=', id).execute();
      const profileIds = [whole, ...parts].flatMap((part) => part.profileIds);
      fileBytes = await addPart(ctx, { ...task, fileBytes: 0 }, { ...whole, profileIds });
    }
    if (fileBytes === 0) throw conflict('Every profile was refused, so there is no file');
    const total = whole?.total ?? task.total;
    await updateTask(ctx.db, id, {
      state: 'Done',
      total,
      done: total,
      fileBytes,
      fileExpiresAt: fileExpiresAt ?? after(ctx.now, { hours: TASK_LIMITS.fileHours }),
      endedAt: ctx.now,
    });
    await whole?.onCommit?.(ctx);
  });
}

/** Reads and renders outside any long transaction, then commits the part with the task's count. */
export async function takeFileStep(
  caller: Caller<null>,
  definition: Definition,
  task: TaskRow,
  profileIds: number[],
): Promise<void> {
  const step = await openStep(caller, definition, task);
  if (profileIds.length > 0) await makePart(step, definition, task.step, profileIds);
  else await finish(caller, step, definition);
}
