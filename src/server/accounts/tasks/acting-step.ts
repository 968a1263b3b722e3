import type { Caller, Context } from '../../platform/context.ts';
import { reasonsOf, Refusal } from '../../platform/problems.ts';
import { asAsker, requireAsker } from './asker.ts';
import type { ActingTask, Outcome } from './definition.ts';
import { addItems } from './items.ts';
import {
  enqueueStep,
  isAtStep,
  lockTask,
  MOST_FAILURES,
  type TaskRow,
  updateTask,
} from './queries.ts';

type Definition = ActingTask<unknown, Context['actor']>;

async function outcomeOf(
  ctx: Context,
  definition: Definition,
  task: TaskRow,
  profileId: number,
): Promise<Outcome> {
  const actor = await requireAsker(ctx, definition, task);
  // One profile that always fails must not hold up those after it.
  if (task.failures >= MOST_FAILURES)
    return { profileId, isRefused: true, notes: ['Something went wrong on the server'] };
  const request = ctx.keys.system.open(definition.request, task.sealedRequest);
  const act = (own: Context): Promise<string[]> =>
    own.step(() => definition.act(own, profileId, request));
  try {
    const notes = await (actor ? asAsker(ctx, task, actor, act) : act(ctx));
    return { profileId, isRefused: false, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { profileId, isRefused: true, notes: reasonsOf(error) };
  }
}

/**
 * Acts on the next profiles. Each commits with the task's count, so none is lost or done twice,
 * and by itself, so that two tasks cannot deadlock.
 */
export async function takeActingStep(
  caller: Caller<null>,
  definition: Definition,
  { id, step, done: doneBefore }: TaskRow,
  profileIds: readonly number[],
): Promise<void> {
  for (const [index, profileId] of profileIds.entries()) {
    const goesOn = await caller.transaction(async (ctx) => {
      const task = await lockTask(ctx.db, id);
      if (!isAtStep(task, step) || task.done !== doneBefore + index) return false;
      const outcome = await outcomeOf(ctx, definition, task, profileId);
      if (!definition.isQuiet || outcome.notes.length > 0) await addItems(ctx, task, [outcome]);
      const isLast = task.done + 1 === task.total;
      const endsStep = index === profileIds.length - 1;
      const next = await updateTask(ctx.db, id, {
        state: 'Running',
        done: task.done + 1,
        refused: task.refused + Number(outcome.isRefused),
        failures: 0,
        step: step + Number(endsStep),
        ...(isLast && { state: 'Done', endedAt: ctx.now }),
      });
      // After the last profile that job has nothing to do, but it ranks what this step set off.
      if (endsStep) await enqueueStep(ctx, next);
      return true;
    });
    if (!goesOn) return;
  }
}
