import { onTestFinished } from 'vitest';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { Runner, type Taken } from './runner.ts';

const QUEUE = 'deliver-to-vendor';

test('each lane runs up to its width, the most urgent first, and every job is completed', async ({
  portal,
}) => {
  await portal.discardJobs();
  const { pool } = portal.database;
  // Lane 1 is two wide and lane 2 three. Later jobs are the more urgent.
  const { rows: jobs } = await pool.query<{ id: string }>(
    `insert into pgboss.job (name, priority, data)
      select $1, n, jsonb_build_object('n', n, 'lane', 1 + n % 2, 'laneWidth', 2 + n % 2)
      from generate_series(1, 12) as n returning id`,
    [QUEUE],
  );
  const running = new Map<number, () => void>();
  let isHeld = true;
  async function run({ data }: Taken) {
    const { n } = data as { n: number };
    if (isHeld) await new Promise<void>((finish) => running.set(n, finish));
    running.delete(n);
    return true;
  }
  const runner = new Runner(QUEUE, pool, run, portal.system.log);
  onTestFinished(() => runner.stop());
  const numbers = () => [...running.keys()].toSorted((one, other) => other - one);

  runner.wake();
  await expect.poll(numbers).toEqual([12, 11, 10, 9, 7]);
  running.get(12)!();
  await expect.poll(numbers).toEqual([11, 10, 9, 8, 7]);

  isHeld = false;
  for (const finish of running.values()) finish();
  await expect.poll(() => runner.isIdle).toBe(true);
  const states = await pool.query('select distinct state from pgboss.job where id = any($1)', [
    jobs.map(({ id }) => id),
  ]);
  expect(states.rows).toEqual([{ state: 'completed' }]);
});
