import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import PgBoss from 'pg-boss';
import { onTestFinished } from 'vitest';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { unique } from '../../../../test/support/given.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import {
  listQueues,
  listTroubledJobs,
  retryJob,
  retryJobs,
} from '../../../contract/platform/job-admin/jobs.ts';
import { UNFINISHED_JOBS } from '../../backup/contents.ts';
import { backlogOf } from '../jobs/backlog.ts';

/** A queue of the test's own, whose jobs pg-boss itself takes, fails and archives. */
async function newQueue({ database: { pool } }: Portal, options: object) {
  const name = `test-${unique()}`;
  const db = { executeSql: (text: string, values: unknown[]) => pool.query(text, values) };
  const boss = new PgBoss({ db, migrate: false, supervise: false, schedule: false });
  await boss.start();
  await boss.createQueue(name, { name, ...options });
  onTestFinished(async () => {
    await pool.query('delete from pgboss.job where name = $1', [name]);
    await pool.query('delete from failed_jobs where queue = $1', [name]);
    await boss.deleteQueue(name);
    await boss.stop({ graceful: false });
  });
  // pg-boss takes only jobs from before now, and the embedded database's clock counts whole milliseconds.
  const take = () => sleep(2).then(() => boss.fetch(name));
  return {
    name,
    query: { 'Filter.Queue': name },
    send: (data = {}) => boss.send(name, data),
    take,
    async failNext(message = 'The mail server is away') {
      const [job] = await take();
      await boss.fail(name, job!.id, new Error(message));
      return job!;
    },
    async age(days: number) {
      const back = `interval '${days} days'`;
      await pool.query(
        `update pgboss.job set completed_on = completed_on - ${back}, keep_until = keep_until - ${back},
           start_after = start_after - ${back} where name = $1`,
        [name],
      );
      await pool.query(`update failed_jobs set failed_at = failed_at - ${back} where queue = $1`, [
        name,
      ]);
      await boss.archive();
    },
  };
}

test('a job is counted in each state, and a retry runs it at once and is audited', async ({
  portal,
  given,
}) => {
  const staff = await given.staff();
  const queue = await newQueue(portal, { retryLimit: 1, retryDelay: 3600 });
  const counts = async () =>
    (await staff.call(listQueues)).items.find(({ id }) => id === queue.name);
  const troubled = async () => (await staff.call(listTroubledJobs, { query: queue.query })).items;
  await queue.send({ outboxId: 7 });
  await queue.age(1);
  expect(await counts()).toMatchObject({ waiting: 1, running: 0, retrying: 0, failed: 0 });
  expect((await counts())!.waitedSeconds).toBeGreaterThanOrEqual(23 * 3600);

  const params = { id: (await queue.failNext()).id };
  expect(await counts()).toMatchObject({ waiting: 0, retrying: 1, waitedSeconds: null });
  expect(await troubled()).toMatchObject([
    { ...params, attempts: 1, retriesAt: expect.any(String) },
  ]);

  await staff.call(retryJob, { params });
  await queue.failNext('Still away');
  expect(await counts()).toMatchObject({ retrying: 0, failed: 1 });
  expect(await troubled()).toMatchObject([
    { ...params, data: { outboxId: 7 }, error: 'Still away', attempts: 2, retriesAt: null },
  ]);

  await staff.call(retryJob, { params });
  await expect(staff.call(retryJob, { params })).rejects.toMatchObject({ status: 409 });
  expect(await queue.take()).toMatchObject([{ data: { outboxId: 7 } }]);
  expect(await counts()).toMatchObject({ waiting: 0, running: 1, failed: 0 });
  const audited = portal.db.selectFrom('auditEvents').select(['action', 'details']);
  expect(await audited.where('actorId', '=', staff.id).execute()).toMatchObject([
    { action: 'job.retried', details: { jobId: params.id } },
    { action: 'job.retried', details: { queue: queue.name } },
  ]);
});

test('a failed job outlives the archive for 30 days, as does one that nobody took', async ({
  portal,
  given,
}) => {
  const staff = await given.staff();
  const queue = await newQueue(portal, { retryLimit: 0 });
  async function errorsAfter(days: number) {
    await queue.age(days);
    await portal.runWorker('forget-failed-jobs');
    const { items } = await staff.call(listTroubledJobs, { query: queue.query });
    return items.map(({ error }) => error);
  }
  await queue.send({ profileId: 1 });
  await queue.failNext('Broken');
  await queue.send({ profileId: 2 });

  expect(await errorsAfter(29)).toEqual(['No worker took it', 'Broken']);
  expect(await errorsAfter(2)).toEqual(['No worker took it']);
  expect(await staff.call(retryJobs, { body: { queue: queue.name } })).toEqual({ count: 1 });
  expect(await queue.take()).toMatchObject([{ data: { profileId: 2 } }]);
});

test('metrics, doctor and backups count a failed job once, for as long as it is listed', async ({
  portal,
}) => {
  const { pool } = portal.database;
  const queue = await newQueue(portal, { retryLimit: 0 });
  const { failed } = await backlogOf(pool);
  await queue.send();
  await queue.failNext();

  expect((await backlogOf(pool)).failed).toBe(failed + 1);
  expect(JSON.stringify((await pool.query(UNFINISHED_JOBS)).rows)).not.toContain(queue.name);
  await queue.age(1);
  expect((await backlogOf(pool)).failed).toBe(failed + 1);
});

test("a scheduled job's failures are retried as one run, and other queues are left", async ({
  portal,
  given,
}) => {
  const staff = await given.staff();
  const scheduled = await newQueue(portal, { policy: 'short', retryLimit: 0 });
  const other = await newQueue(portal, { retryLimit: 0 });
  for (const queue of [scheduled, scheduled, other]) {
    await queue.send();
    await queue.failNext();
  }

  expect(await staff.call(retryJobs, { body: { queue: scheduled.name } })).toEqual({ count: 2 });
  expect([(await scheduled.take()).length, (await scheduled.take()).length]).toEqual([1, 0]);
  expect((await staff.call(listTroubledJobs, { query: other.query })).totalCount).toBe(1);
});

test("the database refuses the job functions to any audience but the firm's", async ({
  portal,
}) => {
  const scope = { audience: 'Customer', customerIds: [] } as const;
  const { transaction } = portal.callerFor({ ...portal.system, scope });
  for (const call of [
    'job_queues()',
    'troubled_jobs()',
    'retry_jobs(null, null)',
    'forget_failed_jobs()',
  ]) {
    await expect(
      transaction(({ db }) => sql.raw(`select * from ${call}`).execute(db)),
    ).rejects.toThrow('Only the firm');
  }
});
