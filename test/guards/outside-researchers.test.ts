import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { getMe } from '../../src/contract/accounts/auth/sign-in.ts';
import { listUsers } from '../../src/contract/accounts/users/users.ts';
import { PUSH_PATH, PUSH_UNAUTHORIZED } from '../../src/contract/activity/notifications/push.ts';
import { ORDER_STATUS } from '../../src/contract/orders/orders/order-status.ts';
import { getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import * as calls from '../../src/contract/screening/outside-research/research.ts';
import { getQueueChoices } from '../../src/contract/screening/work-queue/work-queue.ts';
import { findUser } from '../../src/server/accounts/user-directory/queries.ts';
import { after } from '../../src/server/platform/clock.ts';
import { profileCipher } from '../../src/server/platform/crypto/profile-keys.ts';
import { scopeOf } from '../../src/server/platform/user-scope.ts';
import { SealedSlip } from '../../src/server/screening/work-queue/slip.ts';
import { expect, test } from '../support/fixtures.ts';
import { researching } from '../support/outside-research.ts';
import { sheetRows } from '../support/workbooks.ts';
import { nameOf } from './cases/all-cases.ts';

/** Adding to this list is a decision: someone outside the firm and its customers can make these calls. */
const OPEN_TO_RESEARCHERS = [
  'GET /research-api/v1/orders',
  'GET /research-api/v1/orders/{id}',
  'PUT /research-api/v1/orders/{id}/result',
  'PUT /research-api/v1/orders/{id}/delay',
  'PUT /research-api/v1/orders/{id}/hand-back',
  'PUT /research-api/v1/no-record',
  'GET /research-api/v1/work-list',
  'PUT /research-api/v1/work-list',
  // Their own account.
  'GET /user-api/v1/users/me',
  'GET /user-api/v1/users/me/security',
  'GET /user-api/v1/users/me/factors/catalog',
  'POST /user-api/v1/users/me/factors/sms',
  'POST /user-api/v1/users/me/factors/sms/activate',
  'POST /user-api/v1/users/me/factors/totp',
  'POST /user-api/v1/users/me/factors/totp/activate',
  'POST /user-api/v1/users/me/factors/recovery-codes',
  'DELETE /user-api/v1/users/me/factors/{factorType}',
  'PUT /user-api/v1/users/me/change-password',
  'PUT /user-api/v1/users/me/activity',
  'DELETE /user-api/v1/users/me/sign-in',
];

test('an outside researcher is refused every call but the listed ones, and the push socket', async ({
  portal,
  given,
}) => {
  const { runner } = await researching(portal, given);
  const guarded = portal.endpoints.filter(({ access }) => access !== 'public');
  const closed = guarded.filter((endpoint) => !OPEN_TO_RESEARCHERS.includes(nameOf(endpoint)));
  expect(guarded.length - closed.length).toBe(OPEN_TO_RESEARCHERS.length);
  for (const endpoint of closed) {
    const params = Object.fromEntries(
      Object.keys(endpoint.params?.shape ?? {}).map((key) => [key, 1]),
    );
    expect((await runner.send(endpoint, { params })).statusCode, nameOf(endpoint)).toBe(403);
  }

  const server = createServer().on('upgrade', portal.push.upgrade.bind(portal.push));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const socket = new WebSocket(
    `ws://127.0.0.1:${(server.address() as AddressInfo).port}${PUSH_PATH}`,
  );
  await once(socket, 'open');
  socket.send(JSON.stringify({ token: runner.token }));
  expect((await once(socket, 'close'))[0]).toBe(PUSH_UNAUTHORIZED);
});

test("a researcher's database role has one view, and no other table, sequence or owner's function", async ({
  portal,
}) => {
  const { rows } = await portal.database.pool.query(`
    select relname || ' ' || privilege as held
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace,
      unnest(array['select', 'insert', 'update', 'delete', 'truncate']) as privilege
    where nspname !~ '^(pg_|information_schema)' and relkind in ('r', 'p', 'v', 'm', 'f', 'S')
      and (has_table_privilege(researcher_role(), pg_class.oid, privilege)
        or case when privilege in ('select', 'insert', 'update')
          then has_any_column_privilege(researcher_role(), pg_class.oid, privilege) end)
    union all
    select proname from pg_proc
    where prosecdef and has_function_privilege(researcher_role(), oid, 'execute')
    union all
    select roleid::regrole::text from pg_auth_members join pg_roles on pg_roles.oid = member
    where rolname = researcher_role()`);
  expect(rows).toEqual([{ held: 'researcher_orders select' }]);
});

test("a query with no condition sees only the supplier's open orders, and nothing in any other table", async ({
  portal,
  given,
}) => {
  const [ours, theirs] = [await researching(portal, given), await researching(portal, given, 'CO')];
  const [open, answered, canceled] = [
    await ours.search(),
    await ours.search(),
    await ours.search(),
  ];
  await theirs.search('Denver');
  await ours.runner.call(calls.clearAssignedOrders, { body: { ids: [answered.id] } });
  // No job has run, so the supplier's attempt at this one is still open.
  await portal.db
    .updateTable('orders')
    .set({ status: ORDER_STATUS.Cancelled })
    .where('id', '=', canceled.orderId)
    .execute();
  const caller = portal.callerFor({
    ...portal.system,
    scope: scopeOf((await findUser(portal.db, ours.runner.id))!),
  });
  const { rows: tables } = await portal.database.pool.query(`select relname as name from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v') and relname <> 'researcher_orders'`);

  for (const run of [caller.transaction, caller.reading]) {
    const seen = await run(async (ctx) => {
      await ctx.unconfined(({ db }) => db.selectFrom('firm').select('id').execute());
      return ctx.db.selectFrom('researcherOrders').select('orderId').execute();
    });
    expect(seen).toEqual([{ orderId: open.orderId }]);
  }
  expect(tables.length).toBeGreaterThan(100);
  for (const { name } of tables) {
    const reading = caller.transaction(({ db }) =>
      sql`select * from ${sql.table(name)}`.execute(db),
    );
    await expect(reading, name).rejects.toThrow(/permission denied/);
  }
});

test("another supplier's order looks missing to every call that names one", async ({
  portal,
  given,
}) => {
  const [ours, theirs] = [await researching(portal, given), await researching(portal, given, 'CO')];
  const order = await theirs.search('Denver');
  const body = {
    outcome: 'Clear',
    details: {},
    reason: 'Too far',
    delayReason: 'SourceSlow',
    expectedOn: after(order.dueOn, { days: 5 }).slice(0, 10),
  };
  const named = portal.endpoints.filter(
    ({ access, params }) => access === calls.RESEARCHERS && params,
  );

  expect(named).toHaveLength(4);
  for (const endpoint of named) {
    const ask = (id: number) =>
      ours.runner.send(endpoint, { params: { id }, body: endpoint.body && body });
    const [foreign, missing] = [await ask(order.id), await ask(2_000_000_000)];
    expect([404, 409], nameOf(endpoint)).toContain(foreign.statusCode);
    expect(foreign.json().title).toBe(missing.json().title);
  }
  const cleared = await ours.runner.call(calls.clearAssignedOrders, { body: { ids: [order.id] } });
  const file = new File(
    [`Order,Name,Result\n${order.orderNumber},"${order.name}",No record`],
    'a.csv',
  );
  const uploaded = await ours.runner.call(calls.uploadWorkList, { body: {}, file });
  expect(cleared.items[0]!.refusal).toBe('This order is no longer on your list');
  expect(uploaded.errors).toEqual([
    { row: 2, message: `You have no order “${order.orderNumber}”` },
  ]);
  expect(await theirs.list()).toMatchObject([{ id: order.id, dueOn: order.dueOn }]);
});

test('a researcher is told nothing of the customer, the job or the SSN, and a customer nothing of them', async ({
  portal,
  given,
}) => {
  const { runner, search, customer, admin, staff, vendor } = await researching(portal, given);
  const { params, profile, ssn, dueOn } = await search();
  const { content } = await runner.call(calls.downloadWorkList);
  const slip = await portal.system.transaction(async (ctx) => {
    const row = await ctx.db
      .selectFrom('vendorOrders')
      .select('sealedSlip')
      .where('id', '=', params.id)
      .executeTakeFirstOrThrow();
    return (await profileCipher(ctx, profile.id)).open(SealedSlip, row.sealedSlip!);
  });
  const told = JSON.stringify([
    await runner.call(calls.listAssignedOrders),
    await runner.call(calls.openAssignedOrder, { params }),
    await runner.call(getMe),
    sheetRows(content),
    slip,
  ]);
  for (const secret of [
    customer.shortName,
    'Night auditor',
    ssn,
    ssn.replaceAll('-', ''),
    profile.profileNumber,
    'ents"',
  ])
    expect(told).not.toContain(secret);

  const expectedOn = after(dueOn, { days: 9 }).slice(0, 10);
  await runner.call(calls.delayAssignedOrder, {
    params,
    body: { delayReason: 'SourceClosed', expectedOn },
  });
  await runner.call(calls.clearAssignedOrders, { body: { ids: [params.id] } });
  const events = await portal.db
    .selectFrom('auditEvents')
    .select(['action', 'actorId', 'ipAddress', 'audience'])
    .where('profileId', '=', profile.id)
    .execute();
  const shown = events.filter(
    ({ audience, actorId }) => audience !== 'Firm' && actorId !== admin.id,
  );
  expect(shown.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['order.delayed', 'order.completed']),
  );
  expect(shown.filter(({ actorId, ipAddress }) => actorId ?? ipAddress)).toEqual([]);

  for (const user of [admin, staff]) {
    const query = { 'Filter.Keyword': runner.lastName };
    expect((await user.call(listUsers, { query })).totalCount).toBe(0);
    for (const endpoint of portal.endpoints.filter(({ path }) =>
      path.startsWith('/user-api/v1/users/{id}'),
    )) {
      const { statusCode } = await user.send(endpoint, {
        params: { id: runner.id, action: 'suspend' },
        body: endpoint.body && {},
      });
      expect([404, 422], nameOf(endpoint)).toContain(statusCode);
    }
  }
  expect((await staff.call(getQueueChoices)).researchers.map(({ id }) => id)).not.toContain(
    runner.id,
  );
  expect(
    JSON.stringify(await admin.call(getProfile, { params: { id: profile.id } })),
  ).not.toContain(vendor.name);
});
