import { before } from '../../src/server/platform/clock.ts';
import type { Portal } from './portal.ts';

/** Makes one profile old. Moving the clock instead would dispose of every other test's too. */
export async function age(portal: Portal, { id }: { id: number }, years = 7, days = 1) {
  await portal.runJobs();
  const then = before(portal.clock.now(), { years, days });
  await portal.db
    .updateTable('profiles')
    .set({ enteredAt: then, touchedAt: then })
    .where('id', '=', id)
    .execute();
}

export async function disposeOfDue(portal: Portal) {
  await portal.runWorker('dispose-of-records');
  await portal.runJobs();
}
