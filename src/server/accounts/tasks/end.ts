import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { TaskDefinition } from './definition.ts';
import { type TaskRow, updateTask } from './queries.ts';

/** Ends a task that is held and under way. Its summary then says what it never reached. */
export async function endEarly(
  { db, now }: Context,
  definition: TaskDefinition,
  { id }: TaskRow,
  state: 'Stopped' | 'Failed',
  problem: string | null,
): Promise<TaskRow> {
  if (!('act' in definition)) {
    await db.deleteFrom('taskParts').where('taskId', '=', id).execute();
    await db
      .deleteFrom('taskItems')
      .where('taskId', '=', id)
      .where('outcome', '=', 'Done')
      .execute();
  } else if (!definition.isQuiet) {
    await sql`insert into task_items (task_id, place, profile_id, outcome)
      select id, place, profile_id, 'NotReached'
      from tasks, unnest(profile_ids) with ordinality as asked (profile_id, place)
      where id = ${id} and place > done`.execute(db);
  }
  return updateTask(db, id, { state, problem, fileBytes: 0, endedAt: now });
}
