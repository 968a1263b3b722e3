import { getTask, listTaskItems } from '../../src/contract/accounts/tasks/tasks.ts';
import type { Client } from './client.ts';
import type { Portal } from './portal.ts';

/** Runs the jobs of these steps of a task, as a worker would, or would again. */
export async function takeSteps(portal: Portal, { id }: { id: number }, ...steps: number[]) {
  for (const step of steps) await portal.runWorker('task-step', { taskId: id, step });
}

export const taskOf = ({ call }: Client, { id }: { id: number }) =>
  call(getTask, { params: { id } });

export const itemsOf = async ({ call }: Client, { id }: { id: number }) =>
  (await call(listTaskItems, { params: { id }, query: {} })).items;

/** Makes each write to a table fail while the condition holds of its new row. Gives the undoing. */
export async function breakWrites({ database: { pool } }: Portal, table: string, when: string) {
  await pool.query(`
    create or replace function broken() returns trigger language plpgsql as $$
      begin raise exception 'The disk is full'; end $$;
    create trigger broken before insert or update on ${table} for each row when (${when})
      execute function broken()`);
  return async () => {
    await pool.query('drop function if exists broken cascade');
  };
}

/** A user's audit rows, without what must differ between two calls. */
export const auditOf = async ({ db }: Portal, { id }: { id: number }) =>
  (
    await db
      .selectFrom('auditEvents')
      .select(['action', 'profileId', 'customerId', 'audience', 'ipAddress', 'details'])
      .where('actorId', '=', id)
      .where('action', 'not like', 'api-key%')
      .orderBy('id')
      .execute()
  ).map((row) => ({ ...row }));
