// @module-tag slow
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { getMe } from '../../src/contract/accounts/auth/sign-in.ts';
import { startTransmit } from '../../src/contract/profiles/profiles/bulk.ts';
import { lockProfile } from '../../src/contract/profiles/profiles/edit.ts';
import { clientOf } from '../support/client.ts';
import { runCommand } from '../support/command.ts';
import { givenOf, PASSWORD } from '../support/given.ts';
import { isOnPostgres } from '../support/new-installation.ts';
import { type Portal, startPortal } from '../support/portal.ts';
import { browserOf } from '../support/sign-in.ts';
import { auditOf, taskOf } from '../support/tasks.ts';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const PATIENCE = { timeout: 90_000, interval: 200 };

describe.runIf(isOnPostgres)('two servers and a worker on one PostgreSQL', () => {
  let [one, other]: Portal[] = [];

  beforeAll(async () => {
    one = await startPortal();
    other = await startPortal({ environment: { ...one.variables, RATE_LIMIT_PER_MINUTE: '500' } });
  });
  afterAll(() => Promise.all([one!.close(), other!.close()]));

  test('a sign-in begun on one ends on the other, and a lock holds on both', async () => {
    const given = givenOf(one!);
    const customer = await given.customer();
    const [first, second] = [await given.user(customer), await given.user(customer)];
    const params = await given.profile(customer);
    let turn = 0;
    const balanced = { inject: (request) => [one, other][turn++ % 2]!.http.inject(request) };

    const tokens = await browserOf({ http: balanced } as never).signIn(first.email, PASSWORD);
    await clientOf(other!, tokens.access_token).call(lockProfile, { params });

    await expect(second.call(lockProfile, { params })).rejects.toMatchObject({ code: 'Locked' });
  });

  test("calls to one count against a user's limit on the other", async () => {
    const busy = await givenOf(one!).staff();
    for (let call = 0; call < 500; call += 1) await busy.call(getMe);

    // Alone, the other server would take 500 more.
    const probe = async () => (await clientOf(other!, busy.token).send(getMe)).statusCode;
    await expect.poll(probe, { timeout: 20_000, interval: 200 }).toBe(429);
  });

  test('a task whose worker is killed goes on with the next, and transmits each profile once', async () => {
    const given = givenOf(one!);
    const customer = await given.customer();
    const user = await given.user(customer);
    const profileIds = [];
    for (let made = 0; made < 6; made += 1) profileIds.push((await given.draft(customer)).id);
    const task = await user.call(startTransmit, { body: { profileIds, disclaimerAccepted: true } });
    const { pool } = one!.database;
    const startWorker = () => {
      const worker = runCommand(['worker', '--port', '0'], one!.variables);
      onTestFinished(() => void worker.stop('SIGKILL'));
      return worker;
    };

    // The worker dies within its fourth step, which waits here for that profile.
    const holder = await pool.connect();
    await holder.query(`begin; select from profiles where id = ${profileIds[3]} for update`);
    const killed = startWorker();
    const waiting =
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await vi.waitFor(async () => expect((await pool.query(waiting)).rowCount).toBe(1), PATIENCE);
    await killed.stop('SIGKILL');
    await holder.query('rollback').finally(() => holder.release());
    expect(await taskOf(user, task)).toMatchObject({ state: 'Running', done: 3 });

    await pool.query(
      "update pgboss.job set started_on = now() - interval '1 minute', retry_delay = 0 where state = 'active'",
    );
    const next = startWorker();
    await expect
      .poll(() => taskOf(user, task), PATIENCE)
      .toMatchObject({ state: 'Done', refused: 0 });
    await next.stop();
    const transmits = (await auditOf(one!, user)).filter(
      ({ action }) => action === 'profile.transmitted',
    );
    expect(transmits.map(({ profileId }) => profileId)).toEqual(profileIds);
  });

  test("a worker runs the servers' jobs, takes over a dead one's, and serves no API", async () => {
    const given = givenOf(one!);
    const { id } = await given.transmitted(await given.customer());
    await one!.database.pool.query(
      "update pgboss.job set state = 'active', started_on = now() - interval '1 minute', retry_delay = 0",
    );

    const worker = runCommand(['worker', '--port', '0'], { ...one!.variables, METRICS_TOKEN });
    onTestFinished(() => void worker.stop('SIGKILL'));
    const [, url] = await worker.printed(/ready at (http\S+)\n/);

    const charges = one!.db.selectFrom('charges').select('kind').where('profileId', '=', id);
    await vi.waitFor(async () => expect(await charges.execute()).toHaveLength(1), PATIENCE);
    const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
    await vi.waitFor(async () => {
      const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
      expect(metrics).toMatch(/portal_job_seconds_count\{job="[\w-]+",outcome="done"\} \d/);
    }, PATIENCE);
    const statusOf = async (path: string) => (await fetch(url + path)).status;
    expect([await statusOf('/health/ready'), await statusOf(getMe.path)]).toEqual([200, 404]);
    expect((await worker.stop()).code).toBe(0);
  });
});
