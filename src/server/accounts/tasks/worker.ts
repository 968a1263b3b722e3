import type { Caller } from '../../platform/context.ts';
import { perform, type Worker } from '../../platform/jobs/job.ts';
import { Refusal } from '../../platform/problems.ts';
import { takeActingStep } from './acting-step.ts';
import type { Definitions, TaskDefinition } from './definition.ts';
import { endEarly } from './end.ts';
import { takeFileStep } from './file-step.ts';
import {
  COLUMNS,
  enqueueStep,
  findTask,
  isAtStep,
  lockTask,
  MOST_FAILURES,
  nextProfileIds,
  type TaskRow,
  taskStep,
  updateTask,
} from './queries.ts';

/** Notes that a step threw, and gives whether its job should be tried again. */
function noteFailure(
  caller: Caller<null>,
  definition: TaskDefinition,
  { id, step }: TaskRow,
  error: unknown,
): Promise<boolean> {
  return caller.transaction(async (ctx) => {
    const task = await lockTask(ctx.db, id);
    if (!isAtStep(task, step)) return false;
    const isRefusal = error instanceof Refusal;
    if (!isRefusal && task.failures < MOST_FAILURES) {
      await updateTask(ctx.db, id, { failures: task.failures + 1 });
      return true;
    }
    if (!isRefusal) ctx.log.error({ err: error, taskId: id }, 'a task was given up');
    const problem = isRefusal ? error.title : 'Something went wrong on the server. Try again';
    await endEarly(ctx, definition, task, 'Failed', problem);
    return false;
  });
}

export const stepWorker = (definitions: Definitions): Worker =>
  perform(taskStep, async (caller, { taskId, step }) => {
    const due = await caller.transaction(async ({ db }) => {
      const task = await findTask(db, taskId);
      if (!isAtStep(task, step)) return undefined;
      return { task, ids: await nextProfileIds(db, taskId, definitions[task.kind].perStep) };
    });
    if (!due) return;
    const definition = definitions[due.task.kind];
    try {
      if ('act' in definition) await takeActingStep(caller, definition, due.task, due.ids);
      else await takeFileStep(caller, definition, due.task, due.ids);
    } catch (error) {
      // The renderer is busy, which passes.
      if (error instanceof Refusal && error.status === 429) throw error;
      if (await noteFailure(caller, definition, due.task, error)) throw error;
    }
  });

/** Gives a job to each task that a migration made, which SQL alone cannot do. */
export const resumeMoved = (caller: Caller<null>): Promise<void> =>
  caller.transaction(async (ctx) => {
    const moved = ctx.db.updateTable('tasks').set({ step: 1 }).where('step', '=', 0);
    for (const task of await moved.returning(COLUMNS).execute()) await enqueueStep(ctx, task);
  });
