import { sql } from 'kysely';
import { expect, test } from '../../../test/support/fixtures.ts';
import { unique } from '../../../test/support/given.ts';
import { requireCustomer } from '../accounts/customers/queries.ts';
import type { Context } from './context.ts';
import { prepare } from './db/prepared.ts';
import { statement, writeAhead } from './db/session.ts';
import { job } from './jobs/job.ts';
import { sendMail } from './outbox.ts';
import { spend } from './rate-limit.ts';

const messageTo = (to: string) => ({
  to,
  senderName: 'Firm',
  subject: 'Hello',
  text: 'Hello',
  html: 'Hello',
});

test('jobs and audit rows commit with their transaction, or not at all', async ({ portal }) => {
  const [kept, lost] = [unique(), unique()];
  const work = (name: string) =>
    portal.system.transaction(async (ctx) => {
      await sendMail(ctx, messageTo(name));
      await ctx.audit(name, {});
      if (name === lost) throw new Error('Changed my mind');
    });

  await work(kept);
  await expect(work(lost)).rejects.toThrow('Changed my mind');
  await portal.runJobs();

  expect(portal.mail.map(({ to }) => to).filter((to) => to === kept || to === lost)).toEqual([
    kept,
  ]);
  expect(
    await portal.db
      .selectFrom('auditEvents')
      .select('action')
      .where('action', 'in', [kept, lost])
      .execute(),
  ).toEqual([{ action: kept }]);
});

test('a mail job that runs twice sends once', async ({ portal }) => {
  const to = unique();
  await portal.system.transaction((ctx) => sendMail(ctx, messageTo(to)));
  const { id } = await portal.db
    .selectFrom('outbox')
    .select('id')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();

  await portal.runJobs();
  await portal.runWorker('deliver-mail', { outboxId: id });

  expect(portal.mail.filter((message) => message.to === to)).toHaveLength(1);
});

test('a job that nobody performs is an error, not a silent loss', async ({ portal }) => {
  await expect(
    portal.system.transaction((ctx) => ctx.enqueue(job('unheard-of'), {})),
  ).rejects.toThrow(/No worker/);
});

test('work that swallows a failed statement is not reported as committed', async ({ portal }) => {
  const work = portal.system.transaction(({ db }) =>
    sql`select 1 / 0`.execute(db).catch(() => 'swallowed'),
  );
  await expect(work).rejects.toThrow(/division by zero/);
  expect((await portal.http.inject('/health/ready')).statusCode).toBe(200);
});

test('reads that travel together fail together, with the cause, and leave no audit row', async ({
  portal,
}) => {
  const action = unique();
  const together = portal.system.reading((ctx) =>
    Promise.allSettled([ctx.audit(action, {}), sql`select 1 / 0`.execute(ctx.db)]),
  );

  expect(
    (await together).map((outcome) => outcome.status === 'rejected' && outcome.reason.message),
  ).toEqual(['division by zero', 'division by zero']);
  expect(
    await portal.db.selectFrom('auditEvents').select('id').where('action', '=', action).execute(),
  ).toEqual([]);
});

test('each round trip of a reader is under tenant isolation', async ({ portal, given }) => {
  const [own, other] = [await given.customer(), await given.customer()];
  const scope = { audience: 'Customer', customerIds: [own.id] } as const;
  const seen = ({ db }: Context) =>
    db
      .selectFrom('customers')
      .select('id')
      .where('id', 'in', [own.id, other.id])
      .orderBy('id')
      .execute();

  const sights = await portal
    .callerFor({ ...portal.system, scope })
    .reading(async (ctx) => [await seen(ctx), await ctx.unconfined(seen), await seen(ctx)]);

  expect(sights.map((rows) => rows.map(({ id }) => id))).toEqual([
    [own.id],
    [own.id, other.id],
    [own.id],
  ]);
});

test('a prepared statement works after the batch that first sent it has failed', async ({
  portal,
}) => {
  const [before, after] = ['before', 'after'].map((name) =>
    prepare<[divisor: number]>()((db, divisor) =>
      db.selectNoFrom(sql<number>`6 / ${divisor}::integer`.as(name)),
    ),
  );
  const both = (divisor: number) =>
    portal.system.reading(({ db }) => Promise.all([before(db, divisor), after(db, divisor)]));

  await expect(both(0)).rejects.toThrow('division by zero');

  expect(await both(2)).toEqual([[{ before: 3 }], [{ after: 3 }]]);
  expect(await both(3)).toEqual([[{ before: 2 }], [{ after: 2 }]]);
});

test("a reader's role and scope end with its round trip, whether or not it fails", async ({
  portal,
}) => {
  const state = sql`select current_user = session_user as is_owner,
    coalesce(current_setting('app.scope', true), '') as scope`;

  for (const divisor of [1, 0]) {
    await portal.system.reading(({ db }) => sql`select 1 / ${divisor}`.execute(db)).catch(() => {});
    expect((await state.execute(portal.database.lookups)).rows).toEqual([
      { isOwner: true, scope: '' },
    ]);
  }
});

test('a connection that is dropped within a transaction leaves nothing to the next', async ({
  portal,
}) => {
  const { pool } = portal.database;
  const client = await pool.connect();
  await client.query(
    "begin; set app.scope = '1'; insert into positions (customer_id, name) select id, 'Dropped' from customers",
  );
  client.release(true);

  const { rows } = await pool.query(
    `select coalesce(current_setting('app.scope', true), '') as scope, (select count(*) from positions where name = 'Dropped') as count`,
  );

  expect(rows).toEqual([{ scope: '', count: 0 }]);
});

test('a stored limit refuses past its count, until its window ends', async ({ portal }) => {
  const limit = { name: unique(), max: 2, minutes: 15 };
  await spend(portal.system, limit, 'one');
  await spend(portal.system, limit, 'one');

  await expect(spend(portal.system, limit, 'one')).rejects.toMatchObject({
    status: 429,
    retryAfterSeconds: expect.any(Number),
  });
  await spend(portal.system, limit, 'another');
  portal.clock.advance({ minutes: 15 });
  await spend(portal.system, limit, 'one');
});

test('every scheduled job runs', async ({ portal }) => {
  const scheduled = portal.queue.workers.filter(({ cron }) => cron);
  expect(scheduled.length).toBeGreaterThan(0);
  for (const { name } of scheduled)
    await expect(portal.runWorker(name), name).resolves.toBeUndefined();
});

test('a write that travels ahead comes before the next read, and its failure undoes the transaction', async ({
  portal,
  given,
}) => {
  const { id } = await given.customer();
  const rename = (name: string) =>
    statement('update customers set name = $1 where id = $2', [name, id]);
  const nameIn = async (db: Db) => (await requireCustomer(db, id)).name;

  await portal.system.transaction(async ({ db }) => {
    await writeAhead(db, rename('First'));
    expect(await nameIn(db)).toBe('First');
  });
  const failing = portal.system.transaction(async ({ db }) => {
    await writeAhead(db, rename('Second'));
    await writeAhead(db, statement('select 1 / 0'));
  });

  await expect(failing).rejects.toThrow('division by zero');
  expect(await nameIn(portal.db)).toBe('First');
});

test('a step cannot undo the failure of a write that travelled ahead of it', async ({ portal }) => {
  const action = unique();
  const work = portal.system.transaction(async (ctx) => {
    await ctx.step(async () => {
      await ctx.audit(action, {});
      await writeAhead(ctx.db, statement('select 1 / 0'));
      await ctx.step(() => sql`select 1`.execute(ctx.db)).catch(() => {});
      await expect(sql`select 1`.execute(ctx.db)).rejects.toThrow('division by zero');
    });
  });

  await expect(work).rejects.toThrow('division by zero');
  expect(
    await portal.db.selectFrom('auditEvents').select('id').where('action', '=', action).execute(),
  ).toEqual([]);
});

test('a step that throws undoes its writes that had not yet travelled, and no others', async ({
  portal,
}) => {
  const [before, within, after] = [unique(), unique(), unique()];
  await portal.system.transaction(async (ctx) => {
    await ctx.audit(before, {});
    const step = ctx.step(async () => {
      await ctx.audit(within, {});
      throw new Error('Changed my mind');
    });
    await expect(step).rejects.toThrow('Changed my mind');
    await ctx.audit(after, {});
  });

  expect(
    await portal.db
      .selectFrom('auditEvents')
      .select('action')
      .where('action', 'in', [before, within, after])
      .orderBy('id')
      .execute(),
  ).toEqual([{ action: before }, { action: after }]);
});

test('steps in a row and within each other are each undone alone', async ({ portal }) => {
  const name = unique();
  await portal.system.transaction(async (ctx) => {
    const step = (mark: string, within?: () => Promise<unknown>) =>
      ctx
        .step(async () => {
          await ctx.audit(name, { details: { mark } });
          await within?.();
          if (mark.endsWith('!')) throw new Error('Changed my mind');
        })
        .catch(() => {});
    await step('a', () => step('a1').then(() => step('a2!').then(() => step('a3'))));
    await step('b!', () => step('b1'));
    await step('c', () => step('c1!'));
    await step('d!', () => step('d1!'));
    await step('e');
  });

  const kept = portal.db.selectFrom('auditEvents').select('details').where('action', '=', name);
  expect(await kept.orderBy('id').execute()).toEqual(
    ['a', 'a1', 'a3', 'c', 'e'].map((mark) => ({ details: { mark } })),
  );
});

test('a query after the end of its transaction is refused', async ({ portal }) => {
  const { db } = await portal.system.transaction(async (ctx) => ctx);
  await expect(sql`select 1`.execute(db)).rejects.toThrow(/after the end/);
});
